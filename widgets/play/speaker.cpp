#include "widgets/play/speaker.h"

#include "widgets/document/preview.h"

#include <SDL.h>

namespace twoshot {

Speaker::Speaker(const Preview& preview, QObject* parent) : QObject(parent), m_preview(preview) {
    constexpr int idleMilliseconds = 3000;
    m_idle.setSingleShot(true);
    m_idle.setInterval(idleMilliseconds);
    connect(&m_idle, &QTimer::timeout, this, &Speaker::close);
    connect(&preview, &Preview::changed, this, &Speaker::follow);
    connect(&preview, &Preview::subjectChanged, this, [this] { m_lastTime = m_preview.time(); });
}

Speaker::~Speaker() {
    close();
}

void Speaker::setMuted(bool isMuted) {
    m_isMuted = isMuted;
    follow();
}

void Speaker::follow() {
    // A slow frame must not empty the queue.
    constexpr double queueAhead = 0.6;
    constexpr double mostDrift = 0.08;
    constexpr double scrubLength = 0.07;
    const double time = m_preview.time();
    const double speed = m_preview.playhead().speed();
    const bool hasMoved = std::exchange(m_lastTime, time) != time;
    const bool changesSpeed = std::exchange(m_lastSpeed, speed) != speed;
    if (m_isMuted || m_preview.soundtrack().empty()) {
        close();
    } else if (speed == 0 && changesSpeed) {
        restartAt(time);
    } else if (speed == 0 && hasMoved && open()) {
        restartAt(time);
        queue(1, scrubLength);
    } else if (speed != 0 && open()) {
        if (changesSpeed || std::abs(m_queuedTo - speed * queuedSeconds() - time) > mostDrift * std::abs(speed)) {
            restartAt(time);
        }
        queue(speed, queueAhead - queuedSeconds());
    }
}

bool Speaker::open() {
    if (m_device == 0 && !m_hasNoDevice) {
        constexpr Uint16 bufferSamples = 512;
        SDL_AudioSpec format{};
        format.freq = mixingRate;
        format.format = AUDIO_S16SYS;
        format.channels = 2;
        format.samples = bufferSamples;
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // On Windows, opening a device that is not there waits for seconds.
        const bool mayHaveDevice = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && SDL_GetNumAudioDevices(0) != 0;
        m_device = mayHaveDevice ? SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0) : 0;
        m_hasNoDevice = m_device == 0;
        if (m_hasNoDevice) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
            Q_EMIT foundNoDevice(
                tr("There is no sound device, so nothing is heard here. Videos still have their sound."));
        } else {
            SDL_PauseAudioDevice(m_device, 0);
        }
    }
    if (m_device != 0) {
        m_idle.start();
    }
    return m_device != 0;
}

void Speaker::close() {
    if (m_device != 0) {
        SDL_CloseAudioDevice(std::exchange(m_device, 0));
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void Speaker::restartAt(double time) {
    if (m_device != 0) {
        SDL_ClearQueuedAudio(m_device);
    }
    m_queuedTo = time;
}

void Speaker::queue(double speed, double seconds) {
    const std::vector<StereoSample> samples =
        mix(m_preview.soundtrack(), m_queuedTo, speed, static_cast<std::size_t>(std::max(seconds, 0.0) * mixingRate));
    SDL_QueueAudio(m_device, samples.data(), static_cast<Uint32>(std::span(samples).size_bytes()));
    m_queuedTo += speed * static_cast<double>(samples.size()) / mixingRate;
}

double Speaker::queuedSeconds() const {
    return SDL_GetQueuedAudioSize(m_device) / static_cast<double>(sizeof(StereoSample) * mixingRate);
}

} // namespace twoshot
