#include "widgets/document/playhead.h"

#include "core/fight/preview/take.h"

namespace twoshot {

void tickEveryStep(QTimer& ticker) {
    ticker.setTimerType(Qt::PreciseTimer);
    ticker.setInterval(static_cast<int>(1000 / previewFrameRate));
}

Playhead::Playhead(QObject* parent) : QObject(parent), m_ticker(this) {
    tickEveryStep(m_ticker);
    connect(&m_ticker, &QTimer::timeout, this, &Playhead::tick);
}

void Playhead::moveTo(double time) {
    m_time = m_timeAtClockStart = time;
    m_clock.start();
    Q_EMIT changed();
}

void Playhead::play(double speed) {
    m_speed = speed;
    if (speed == 0) {
        m_ticker.stop();
        Q_EMIT changed();
        return;
    }
    const auto [from, to] = played();
    const bool hasRoom =
        speed > 0 ? m_time >= from && m_time < to - timeEpsilon : m_time > from + timeEpsilon && m_time <= to;
    m_ticker.start();
    moveTo(hasRoom ? m_time : (speed > 0 ? from : to));
}

void Playhead::setRange(const std::optional<Interval>& range) {
    m_range = range && range->to > range->from + timeEpsilon ? range : std::nullopt;
    Q_EMIT changed();
}

void Playhead::setRangeEnd(bool isStart, double time) {
    const auto [from, to] = played();
    setRange(isStart ? Interval{time, to > time + timeEpsilon ? to : m_whole.to}
                     : Interval{from < time - timeEpsilon ? from : m_whole.from, time});
}

void Playhead::tick() {
    const auto [from, to] = played();
    const double time = m_timeAtClockStart + m_speed * static_cast<double>(m_clock.nsecsElapsed()) * 1e-9;
    if (m_speed > 0 ? time < to : time > from) {
        m_time = std::floor((time + timeEpsilon) * previewFrameRate) / previewFrameRate;
        Q_EMIT changed();
    } else if (m_loops && to > from) {
        moveTo(m_speed > 0 ? from : to);
    } else {
        m_time = m_speed > 0 ? to : from;
        play(0);
    }
}

} // namespace twoshot
