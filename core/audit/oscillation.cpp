#include "core/audit/oscillation.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace twoshot {

bool OscillationDetector::add(double time, double value) {
    const double away = value - m_extreme.value_or(value);
    const bool turns = m_way == 0 ? std::abs(away) >= m_size : away * m_way <= -m_size;
    const bool hasTurnedBack = turns && m_way != 0;
    if (hasTurnedBack) {
        std::shift_left(m_turns.begin(), m_turns.end(), 1);
        m_turns.back() = m_extremeAt;
        m_lastSwing = std::abs(std::exchange(m_lastTurn, value - away) - (value - away));
        ++m_turnCount;
    }
    if (turns) {
        m_way = away > 0 ? 1 : -1;
    }
    if (turns || !m_extreme || away * m_way > 0) {
        m_extreme = value;
        m_extremeAt = time;
    }
    return hasTurnedBack;
}

std::optional<double> OscillationDetector::twoPeriods() const {
    return m_turnCount >= m_turns.size() ? std::optional(m_turns.back() - m_turns.front()) : std::nullopt;
}

} // namespace twoshot
