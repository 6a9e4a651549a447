#pragma once

#include "core/audit/finding.h"
#include "core/fight/staging.h"

namespace twoshot {

// Tries a solo shot all over its fight's level.

/// Where the player stands as the shot starts, which way the target lies, and how tall they are.
struct Placing {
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

struct Placings {
    static constexpr int headings = 8;

    /// Between neighbouring places.
    double spacing = 0;
    std::vector<Placing> all = {};
};

/// At about that many even places, each heading and each of three sizes for which the two have room to stand.
Placings placingsOf(const Staging& staging, const LevelPlan& plan, std::size_t places);

Staging placed(Staging staging, const Placing& placing);

struct Outcome {
    /// The first of: the camera in the level, a fighter wholly behind it, or no room for the shot at all.
    std::optional<Finding> failure = {};
    /// Whether the shot passes with that turned the other way, or on, and with the two together.
    bool mirroringMends = false;
    bool avoidingMends = false;
    bool bothMend = false;
};

Outcome outcomeOf(const Staging& staging, const Placing& placing, double aspect, const Thresholds& limits);

} // namespace twoshot
