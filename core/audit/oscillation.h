#pragma once

#include <array>
#include <cstddef>
#include <optional>

namespace twoshot {

/// The turning points of a value that swings to and fro.
class OscillationDetector {
public:
    /// Only a swing of `size` or more counts.
    explicit OscillationDetector(double size) : m_size(size) {}

    /// True if the value has just turned back.
    bool add(double time, double value);
    void reset() { *this = OscillationDetector(m_size); }

    /// The time between the last turning point and the one four before it, which is two whole swings.
    std::optional<double> twoPeriods() const;
    double lastSwing() const { return m_lastSwing; }

private:
    double m_size;
    /// 1 while it rises, -1 while it falls, and 0 until it has done either.
    int m_way = 0;
    std::optional<double> m_extreme;
    double m_extremeAt = 0;
    double m_lastTurn = 0;
    double m_lastSwing = 0;
    std::array<double, 5> m_turns{};
    std::size_t m_turnCount = 0;
};

} // namespace twoshot
