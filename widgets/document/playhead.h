#pragma once

#include "core/base/curve.h"

#include <QElapsedTimer>
#include <QTimer>

namespace twoshot {

/// Makes a timer tick once for each step of a take.
void tickEveryStep(QTimer& ticker);

/// The time shown, and the clock that moves it.
class Playhead : public QObject {
    Q_OBJECT

public:
    explicit Playhead(QObject* parent = nullptr);

    double time() const { return m_time; }
    void moveTo(double time);

    /// 0 while it is stopped, and below 0 while it runs backwards.
    double speed() const { return m_speed; }
    /// From the end of what it plays, it starts again at the other.
    void play(double speed);

    /// All that there is to play.
    const Interval& whole() const { return m_whole; }
    void setWhole(const Interval& whole) { m_whole = whole; }
    /// The part that is played, when that is not the whole.
    const std::optional<Interval>& range() const { return m_range; }
    void setRange(const std::optional<Interval>& range);
    /// Moves one end of the range, and the other too if they would cross.
    void setRangeEnd(bool isStart, double time);

    bool loops() const { return m_loops; }
    void setLoops(bool loops) { m_loops = loops; }

Q_SIGNALS:
    void changed();

private:
    Interval played() const { return m_range.value_or(m_whole); }
    void tick();

    double m_time = 0;
    double m_speed = 0;
    Interval m_whole;
    std::optional<Interval> m_range;
    bool m_loops = true;
    QTimer m_ticker;
    QElapsedTimer m_clock;
    double m_timeAtClockStart = 0;
};

} // namespace twoshot
