#include "core/fight/preview/stage_level.h"

#include "core/fight/preview/wall_tree.h"
#include "core/fight/replay/paths.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

bool lacksLevel(const Fight& fight, const StageModels& models) {
    const std::shared_ptr<const StageModel> level = loadedAt(models, fight.level.path);
    return !fight.level.path.empty() && !(level && level->solid);
}

std::vector<Wall> wallsOf(const Fight& fight, const StageModels& models) {
    constexpr Vec3 slab(6000, 6000, 20);
    std::vector<Wall> walls = fight.walls;
    if (const std::optional<std::size_t> player = actorIndex(fight, playerId);
        player && !fight.ground && lacksLevel(fight, models)) {
        walls.push_back({groundPoseAt(fight.actors[*player], 0).position - Vec3(0, 0, slab.z / 2), slab});
    }
    return walls;
}

StageLevel::StageLevel(const Fight& fight, const StageModels& models, Sweeps sweeps) {
    BoxLevel boxes({.ground = fight.ground, .walls = wallsOf(fight, models)});
    m_boxes = sweeps == Sweeps::Many ? solidOf(std::move(boxes)) : std::make_shared<BoxLevel>(std::move(boxes));
    if (const std::shared_ptr<const StageModel> level = loadedAt(models, fight.level.path)) {
        m_mesh = PlacedMesh(level->solid, level->parts.with(fight.levelParts), placementOf(level->model, fight.level));
    }
}

std::optional<Hit> StageLevel::sweep(const Vec3& from, const Vec3& to, double radius) const {
    return earlierOf(m_boxes->sweep(from, to, radius), m_mesh.sweep(from, to, radius));
}

std::optional<double> StageLevel::floorUnder(const Vec3& point, double footRadius) const {
    constexpr double deepest = 10000;
    const std::optional<Hit> hit = sweep(point, point - Vec3(0, 0, deepest), footRadius);
    return hit && hit->fraction > 0 ? std::optional(point.z - deepest * hit->fraction - footRadius) : std::nullopt;
}

} // namespace twoshot
