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

/// Searches the given settings of a preset that `fights` are staged with, one step at a time, for a version with fewer
/// findings. If there are fights of the project's own it searches on those, and only keeps the stock ones from getting
/// more errors. The result is the same on any number of threads, and is meaningless after a cancel.
Suggestion suggestAFix(const Preset& original, const std::vector<AuditFight>& fights,
                       const std::vector<std::string_view>& unlocked, const AuditRules& rules, Progress& progress);

} // namespace twoshot
