#pragma once

#include "core/audit/finding.h"
#include "core/fight/staging.h"

namespace twoshot {

/// One frame's figures, for plots.
struct Reading {
    float time = 0;
    float turnRate = 0;
    /// To the player, after walls.
    float arm = 0;
    float spotError = 0;
};

struct Verdict {
    std::size_t frames = 0;
    /// In order of time. A warning is left out where an error of its rule says more.
    Findings findings = {};
    /// One for each frame, if they were asked for.
    std::vector<Reading> readings = {};
};

enum class Readings : std::uint8_t { None, Kept };

/// Plays a staging, and judges every frame by every rule. A solo shot is played within its fight, and judged from its
/// start until control is back. Its times are the shot's.
Verdict audit(const Staging& staging, double aspect, const Thresholds& limits, Readings readings = Readings::None);

} // namespace twoshot
