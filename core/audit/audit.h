#pragma once

#include "core/audit/finding.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

/// One frame's figures, for plots.
struct FrameMetrics {
    float time = 0;
    float turnRate = 0;
    /// To the player, after walls.
    float arm = 0;
    float spotError = 0;
};

struct AuditResult {
    std::size_t frames = 0;
    /// In order of time. A warning is left out where an error of its rule says more.
    Findings findings = {};
    /// One for each frame, if they were asked for.
    std::vector<FrameMetrics> readings = {};
};

enum class KeepMetrics : std::uint8_t { None, Kept };

/// Plays a staging, and judges every frame by every rule. A solo shot is played within its fight, and judged from its
/// start until control is back. Its times are the shot's.
AuditResult audit(const Staging& staging, double aspect, const Thresholds& limits,
                  KeepMetrics readings = KeepMetrics::None);

} // namespace twoshot
