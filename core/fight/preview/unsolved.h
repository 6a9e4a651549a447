#pragma once

#include "core/fight/preview/take.h"

namespace twoshot {

/// A stretch of a take in which the shot on screen cannot be solved, so that the camera holds still.
struct UnsolvedSpan {
    Interval times;
    ShotFault fault = ShotFault::None;
    /// It names a missing role or bone, and the nearest that there is.
    Phrase reason = {};

    /// Fighters who pass too close for a moment are only a warning.
    Severity severity() const;
    /// Whether another cast might solve it.
    bool lacksRoleOrBone() const { return fault == ShotFault::MissingRole || fault == ShotFault::MissingBone; }
};

/// Notes one frame, which must follow the last that was noted.
void recordUnsolved(std::vector<UnsolvedSpan>& spans, const Take& take, double time, const ShotReport& shot);

/// Plays the whole take, unless it has no composed key.
std::vector<UnsolvedSpan> unsolvedSpansOf(const Take& take);

} // namespace twoshot
