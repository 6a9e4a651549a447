#pragma once

#include "core/audit/finding.h"
#include "core/audit/level_plan.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

// Tries a solo shot all over its fight's level.

/// Where the player stands as the shot starts, which way the target lies, and how tall they are.
struct TrialPlacement {
    Vec3 feet{0};
    double heading = 0;
    double targetHeight = 180;
};

struct TrialPlacements {
    static constexpr int headings = 8;

    /// Between neighbouring places.
    double spacing = 0;
    std::vector<TrialPlacement> all = {};
};

/// Placements at about `places` points of the plan's floor, for each heading and three target sizes, wherever the
/// fighters keep clear of the level for as long as the shot lasts.
TrialPlacements trialPlacementsOf(const Staging& staging, const LevelPlan& plan, std::size_t places);

Staging placed(Staging staging, const TrialPlacement& trialPlacement);

struct Outcome {
    /// The first of: the camera in the level, a fighter wholly behind it, or no room for the shot at all.
    std::optional<Finding> failure = {};
    /// Whether the shot passes when mirrored, with Avoid Walls on, or with both.
    bool mirroringFixes = false;
    bool avoidingFixes = false;
    bool bothFix = false;
};

Outcome outcomeOf(const Staging& staging, const TrialPlacement& trialPlacement, double aspect,
                  const Thresholds& limits);

} // namespace twoshot
