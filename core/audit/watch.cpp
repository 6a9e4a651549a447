#include "core/audit/watch.h"

#include "core/base/easing.h"
#include "core/base/numbers.h"

#include <utility>

namespace twoshot {

void Watch::note(double time, double amount, const Remedy& remedy, std::optional<double> from) {
    // Spells that lie this close are one finding. Some rules look at only every third frame.
    constexpr double joinedWithin = 0.25;
    constexpr double unbrokenWithin = 0.06;
    const double start = from.value_or(time);
    if (m_worst && start > m_finding.to + joinedWithin) {
        close();
    }
    if (!m_worst) {
        m_finding.from = m_unbrokenFrom = start;
        m_longest = 0;
    } else if (start > m_finding.to + unbrokenWithin) {
        m_unbrokenFrom = start;
    }
    m_finding.to = time;
    m_longest = std::max(m_longest, time - m_unbrokenFrom);
    if (!m_worst || amount > *m_worst) {
        m_worst = amount;
        m_worstTimes = {time};
        m_finding.remedy = remedy;
    } else if (amount == *m_worst) {
        m_worstTimes.push_back(time);
    }
}

void Watch::close() {
    if (const std::optional<double> worst = std::exchange(m_worst, std::nullopt);
        worst && m_longest >= m_patience - instant) {
        m_finding.cause.arguments = {roundedText(*worst, *worst < 1 ? 2 : (*worst < 10 ? 1 : 0))};
        m_finding.worstAt = m_worstTimes[m_worstTimes.size() / 2];
        m_findings.push_back(m_finding);
    }
}

bool Swings::add(double time, double value) {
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

std::optional<double> Swings::twoPeriods() const {
    return m_turnCount >= m_turns.size() ? std::optional(m_turns.back() - m_turns.front()) : std::nullopt;
}

} // namespace twoshot
