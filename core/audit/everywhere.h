#pragma once

#include "core/audit/finding.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

// Tries a solo shot all over its fight's level.

/// Where the player stands as the shot starts, which way the target lies, and how tall they are.
struct TrialPlacement {
    Vec3 feet{0};
    double heading = 0;
    double targetHeight = 180;
};

/// The level from above, on the storey where the player is.
struct LevelPlan {
    enum class Cell : std::uint8_t { Floor, Solid, Void };

    /// The corner with the lowest X and Y.
    Vec2 origin{0};
    double cellSize = 1;
    std::size_t columns = 0;
    std::size_t rows = 0;
    /// A row runs along X.
    std::vector<Cell> cells = {};

    Vec2 size() const { return Vec2(columns, rows) * cellSize; }
};

LevelPlan levelPlanOf(const Staging& staging);

struct TrialPlacements {
    static constexpr int headings = 8;

    /// Between neighbouring places.
    double spacing = 0;
    std::vector<TrialPlacement> all = {};
};

/// Placements on a grid of about `places` points, for each heading and three target sizes, wherever both fighters fit.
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
