#include "core/audit/finding_tracker.h"

#include "core/base/easing.h"
#include "core/base/numbers.h"

#include <utility>

namespace twoshot {

void FindingTracker::note(double time, double amount, const Remedy& remedy, std::optional<double> from) {
    // Faults this close in time become one finding. Some rules test only every third frame.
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

void FindingTracker::close() {
    if (const std::optional<double> worst = std::exchange(m_worst, std::nullopt);
        worst && m_longest >= m_patience - timeEpsilon) {
        m_finding.cause.arguments = {roundedText(*worst, *worst < 1 ? 2 : (*worst < 10 ? 1 : 0))};
        m_finding.worstAt = m_worstTimes[m_worstTimes.size() / 2];
        m_findings.push_back(m_finding);
    }
}

} // namespace twoshot
