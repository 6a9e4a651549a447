#pragma once

#include "core/audit/finding.h"

namespace twoshot {

/// Turns the frames in which one fault shows into findings.
class Watch {
public:
    /// The cause has one slot, for the worst amount. A spell that is shorter than `patience` is let pass.
    Watch(Findings& findings, Rule rule, Severity severity, Text cause, double patience = 0)
        : m_findings(findings), m_finding{.rule = rule, .severity = severity, .cause = {cause}}, m_patience(patience) {}
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    /// It ends any spell that is still open.
    ~Watch() { close(); }

    /// The fault shows from `from` until `time`, or only at that time. Times must not go back.
    void note(double time, double amount, const Remedy& remedy, std::optional<double> from = {});

private:
    void close();

    Findings& m_findings;
    Finding m_finding;
    double m_patience;
    std::optional<double> m_worst;
    /// The middle one is shown, since at the first the fault has barely begun.
    std::vector<double> m_worstTimes;
    /// When the fault last began to show without a break, and the longest that it has.
    double m_unbrokenFrom = 0;
    double m_longest = 0;
};

/// The turning points of a value that swings to and fro.
class Swings {
public:
    /// Only a swing of `size` or more counts.
    explicit Swings(double size) : m_size(size) {}

    /// True if the value has just turned back.
    bool add(double time, double value);
    void reset() { *this = Swings(m_size); }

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
