#include "io/sound/sound_file.h"

#include "core/assets/shot/tracks.h"
#include "io/project/files.h"

#include <QFile>
#include <QFileInfo>

#include <sndfile.h>

namespace twoshot {
namespace {

class SoundDecoder {
public:
    explicit SoundDecoder(const QString& path) : m_file(path) {
        if (QFileInfo(path).isFile() && m_file.open(QIODevice::ReadOnly)) {
            m_handle.reset(sf_open_fd(m_file.handle(), SFM_READ, &m_info, SF_FALSE));
        }
    }

    std::optional<Issue> fault() const {
        constexpr int highestRate = 192000;
        if (!m_file.isOpen()) {
            return readFile(m_file.fileName()).error;
        }
        if (!m_handle || m_info.samplerate > highestRate) {
            return errorAt("", uiText("Sound", "it is not a WAV, Ogg or MP3 file that can be played"));
        }
        if (m_info.frames != SF_COUNT_MAX && m_info.frames > mostSamples()) {
            return errorAt("", uiText("Sound", "it lasts longer than ten minutes; cut out the part that is needed"));
        }
        return std::nullopt;
    }

    Sound decode() {
        const auto channels = static_cast<std::size_t>(m_info.channels);
        Sound sound{static_cast<double>(m_info.samplerate)};
        std::vector<float> run(Sound::samplesInPeak * channels);
        while (std::ssize(sound.samples) < mostSamples()) {
            const sf_count_t count = sf_readf_float(m_handle.get(), run.data(), Sound::samplesInPeak);
            if (count <= 0) {
                break;
            }
            float& peak = sound.peaks.emplace_back();
            const auto levelAt = [&](std::size_t i) {
                const float level = std::isfinite(run[i]) ? std::clamp(run[i], -1.0F, 1.0F) : 0;
                peak = std::max(peak, std::abs(level));
                return static_cast<std::int16_t>(level * INT16_MAX);
            };
            for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
                sound.samples.push_back({levelAt(i * channels), levelAt(i * channels + (channels > 1 ? 1 : 0))});
            }
        }
        return sound;
    }

private:
    sf_count_t mostSamples() const { return static_cast<sf_count_t>(longestSound) * m_info.samplerate; }

    QFile m_file;
    SF_INFO m_info{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_handle{nullptr, sf_close};
};

} // namespace

double Sound::peakWithin(double from, double to) const {
    const auto at = [this](double time) {
        return peaks.begin() + static_cast<std::ptrdiff_t>(std::clamp(time, 0.0, static_cast<double>(peaks.size())));
    };
    const double rate = sampleRate / samplesInPeak;
    const auto first = at(from * rate);
    const auto last = at(std::ceil(to * rate));
    return first < last ? *std::max_element(first, last) : 0;
}

bool isSoundFile(const QString& file) {
    static const QStringList suffixes{"mp3", "oga", "ogg", "wav"};
    return suffixes.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
}

std::optional<Issue> faultOfSoundFile(const QString& file) {
    return SoundDecoder(file).fault();
}

std::shared_ptr<const Sound> SoundFiles::find(const QString& file) {
    auto& [changedAt, sound] = m_files[file];
    if (const QDateTime now = QFileInfo(file).lastModified(); now != changedAt) {
        SoundDecoder decoder(file);
        sound = decoder.fault() ? nullptr : std::make_shared<Sound>(decoder.decode());
        changedAt = now;
    }
    return sound;
}

} // namespace twoshot
