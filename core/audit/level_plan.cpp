#include "core/audit/level_plan.h"

#include "core/fight/replay/paths.h"

namespace twoshot {
namespace {

/// Anything lower is stepped onto, as it is in play.
constexpr double stepHeight = 45;
/// What is swept for a body, however broad. A giant's arms may brush a wall.
constexpr double widestBody = 60;
constexpr double footRadius = 4;

double bodyRadiusOf(const FightActor& actor) {
    return std::clamp(actor.radius * girth, 5.0, widestBody);
}

Bounds boundsOf(const Staging& staging) {
    constexpr double margin = 400;
    const Fight& fight = *staging.fight;
    const std::shared_ptr<const StageModel> level = loadedAt(staging.models, fight.level.path);
    Bounds bounds = level ? transformed(level->bounds, placementOf(level->model, fight.level)) : Bounds{};
    for (const FightActor& actor : fight.actors) {
        bounds.include(groundPoseAt(actor, 0).position - (level ? 0 : margin));
        bounds.include(groundPoseAt(actor, 0).position + (level ? 0 : margin));
    }
    for (const Wall& wall : fight.walls) {
        for (const Vec3& corner : {Vec3(1, 1, 0), Vec3(1, -1, 0), Vec3(-1, 1, 0), Vec3(-1, -1, 0)}) {
            bounds.include(wall.center + axesOf({.yaw = wall.yaw}).toWorld(corner * (wall.size / 2.0 + margin)));
        }
    }
    return bounds;
}

/// Spreads from cell to cell for as far as the player can walk.
class Flood {
public:
    Flood(LevelPlan& plan, const StageLevel& level, const FightActor& player)
        : m_plan(plan), m_level(level), m_player(player) {}

    /// One who is staged in a wall or in the air starts from the floor nearby.
    void spreadFrom(const Vec3& feet) {
        for (const double away : {0.0, 100.0, 200.0}) {
            for (int turn = 0; turn < 8; ++turn) {
                const Vec3 waist = feet + axesOf({.yaw = 45.0 * turn}).forward * away + Vec3(0, 0, 2 * stepHeight);
                const std::optional<double> floor = m_level.floorUnder(waist);
                if (const Vec3 start(waist.x, waist.y, floor.value_or(0));
                    floor && hasRoomAt(m_level, start, m_player)) {
                    spread(start);
                    return;
                }
            }
        }
    }

private:
    void spread(const Vec3& start) {
        std::size_t next = m_plan.floors.size();
        enter(start, start);
        for (; next < m_plan.floors.size(); ++next) {
            const Vec3 feet = m_plan.floors[next];
            for (const Vec3& way : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(-1, 0, 0), Vec3(0, -1, 0)}) {
                enter(feet, feet + way * m_plan.cellSize);
            }
        }
    }

    void enter(const Vec3& from, const Vec3& place) {
        const std::optional<std::size_t> cell = m_plan.cellAt(place);
        if (!cell || m_plan.cells[*cell] == LevelPlan::Cell::Floor) {
            return;
        }
        const Vec2 middle =
            m_plan.origin + (Vec2(*cell % m_plan.columns, *cell / m_plan.columns) + 0.5) * m_plan.cellSize;
        const std::optional<Vec3> feet = walkedTo(m_level, from, Vec3(middle, 0), m_player);
        m_plan.cells[*cell] = feet ? LevelPlan::Cell::Floor : LevelPlan::Cell::Solid;
        if (feet) {
            m_plan.floors.push_back(*feet);
        }
    }

    LevelPlan& m_plan;
    const StageLevel& m_level;
    const FightActor& m_player;
};

} // namespace

std::optional<std::size_t> LevelPlan::cellAt(const Vec3& point) const {
    const Vec2 place = (Vec2(point) - origin) / cellSize;
    const bool isInside =
        place.x >= 0 && place.y >= 0 && place.x < static_cast<double>(columns) && place.y < static_cast<double>(rows);
    if (!isInside) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(place.y) * columns + static_cast<std::size_t>(place.x);
}

LevelPlan levelPlanOf(const Staging& staging) {
    constexpr double mostCells = 160'000;
    constexpr double smallestCell = 15;
    const Fight& fight = *staging.fight;
    const Bounds bounds = boundsOf(staging);
    const Vec2 size = glm::max(Vec2(bounds.size()), Vec2(std::max(bounds.size().x, bounds.size().y) / 100));
    LevelPlan plan{Vec2(bounds.low), std::max(std::sqrt(size.x * size.y / mostCells), smallestCell)};
    plan.columns = static_cast<std::size_t>(size.x / plan.cellSize) + 1;
    plan.rows = static_cast<std::size_t>(size.y / plan.cellSize) + 1;
    plan.cells.assign(plan.columns * plan.rows, LevelPlan::Cell::Void);
    const StageLevel level(fight, staging.models);
    const FightActor& player = fight.actors[actorIndex(fight, playerId).value_or(0)];
    Flood flood(plan, level, player);
    // A path may lead where no walk does, such as down a ledge.
    constexpr int starts = 8;
    for (int start = 0; start <= starts; ++start) {
        flood.spreadFrom(groundPoseAt(player, fight.duration * start / starts).position);
    }
    return plan;
}

std::optional<Vec3> walkedTo(const StageLevel& level, const Vec3& feet, const Vec3& place, const FightActor& actor) {
    constexpr double stride = 45;
    constexpr double mostStrides = 200;
    const double radius = bodyRadiusOf(actor);
    const Vec3 waist(0, 0, stepHeight + radius);
    const Vec3 way = (place - feet) * Vec3(1, 1, 0);
    const int strides = static_cast<int>(std::min(length(way) / stride, mostStrides)) + 1;
    Vec3 reached = feet;
    for (int i = 0; i < strides; ++i) {
        const Vec3 next = reached + way / static_cast<double>(strides);
        const std::optional<double> floor = level.sweep(reached + waist, next + waist, radius)
                                                ? std::nullopt
                                                : level.floorUnder(next + waist, footRadius);
        if (!floor || *floor < reached.z - 2 * stepHeight) {
            return std::nullopt;
        }
        reached = {next.x, next.y, *floor};
    }
    return hasRoomAt(level, reached, actor) ? std::optional(reached) : std::nullopt;
}

bool hasRoomAt(const StageLevel& level, const Vec3& feet, const FightActor& actor) {
    const double radius = bodyRadiusOf(actor);
    const double lowest = stepHeight + radius;
    return !level.sweep(feet + Vec3(0, 0, lowest), feet + Vec3(0, 0, std::max(actor.height - radius, lowest)), radius);
}

} // namespace twoshot
