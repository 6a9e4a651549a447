#pragma once

#include "io/audit/audit_run.h"

namespace twoshot {

struct Suggestion {
    LockOnPreset preset;
    /// In variations that the search did not use.
    AuditTotals before;
    AuditTotals after;
    std::size_t fights = 0;

    /// Fewer findings there, where an error counts as ten warnings, and no more errors.
    bool isBetter() const;
};

/// Searches those settings of the preset that `fights` are staged with, a move at a time, for one with fewer findings.
/// It is the same on any number of threads. What a cancelled search gives means nothing.
Suggestion suggestAFix(const std::vector<AuditFight>& fights, const std::vector<std::string_view>& unlocked,
                       const AuditRules& rules, Progress& progress);

} // namespace twoshot
