#pragma once

#include "core/fight/preview/stage_level.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

/// A level from above: where its fighters can walk to, by floors, steps and slopes. Where one floor lies over another,
/// it has the one that is nearer to walk to.
struct LevelPlan {
    enum class Cell : std::uint8_t { Floor, Solid, Void };

    /// The corner with the lowest X and Y.
    Vec2 origin{0};
    double cellSize = 1;
    std::size_t columns = 0;
    std::size_t rows = 0;
    /// A row runs along X.
    std::vector<Cell> cells = {};
    /// The middle of each Floor cell, on the floor.
    std::vector<Vec3> floors = {};

    Vec2 size() const { return Vec2(columns, rows) * cellSize; }
    double floorArea() const { return static_cast<double>(floors.size()) * cellSize * cellSize; }
    /// Empty outside the plan.
    std::optional<std::size_t> cellAt(const Vec3& point) const;
};

LevelPlan levelPlanOf(const Staging& staging);

/// Where an actor's feet come to by walking straight from `feet` to beneath `place`. Empty if a wall or a drop is in
/// the way, or there is no room to stand there.
std::optional<Vec3> walkedTo(const StageLevel& level, const Vec3& feet, const Vec3& place, const FightActor& actor);

/// Whether a body stands clear of the level there.
bool hasRoomAt(const StageLevel& level, const Vec3& feet, const FightActor& actor);

} // namespace twoshot
