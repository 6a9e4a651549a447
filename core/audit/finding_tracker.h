#pragma once

#include "core/audit/finding.h"

namespace twoshot {

/// Merges the frames in which one fault occurs into findings.
class FindingTracker {
public:
    /// `cause` has one slot, for the worst amount. A fault that lasts less than `patience` seconds is ignored.
    FindingTracker(Findings& findings, Rule rule, Severity severity, Text cause, double patience = 0)
        : m_findings(findings), m_finding{.rule = rule, .severity = severity, .cause = {cause}}, m_patience(patience) {}
    FindingTracker(const FindingTracker&) = delete;
    FindingTracker& operator=(const FindingTracker&) = delete;
    /// Closes any finding that is still open.
    ~FindingTracker() { close(); }

    /// The fault shows from `from` until `time`, or only at that time. Times must not go back.
    void note(double time, double amount, const Remedy& remedy, std::optional<double> from = {});

private:
    void close();

    Findings& m_findings;
    Finding m_finding;
    double m_patience;
    std::optional<double> m_worst;
    /// The times at which the fault was worst. The middle one is reported.
    std::vector<double> m_worstTimes;
    /// When the present unbroken run of the fault began, and the longest run so far.
    double m_unbrokenFrom = 0;
    double m_longest = 0;
};

} // namespace twoshot
