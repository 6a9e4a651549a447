#include "core/fight/preview/scenery.h"

#include "core/fight/figures/posed_actor.h"
#include "core/fight/preview/stage_level.h"
#include "core/fight/replay/paths.h"

namespace twoshot {

Scenery sceneryOf(const Staging& staging, double time) {
    const Fight& fight = *staging.fight;
    const StageLevel level(fight, staging.models, StageLevel::Sweeps::Few);
    Scenery scenery{{}, wallsOf(fight, staging.models), fight.ground, loadedAt(staging.models, fight.level.path)};
    if (scenery.level) {
        scenery.levelPlacement = placementOf(scenery.level->model, fight.level);
        scenery.levelParts = scenery.level->parts.with(fight.levelParts);
    }
    for (const FightActor& actor : fight.actors) {
        const Vec3 feet = groundPoseAt(actor, time).position;
        // One who is passing through a wall, or over nothing, is taken to be over the ground's plane.
        const double floor = level.floorUnder(feet + Vec3(0, 0, actor.height / 2)).value_or(0);
        scenery.figures.push_back(PosedActor(actor, staging, time).figure(floor));
        scenery.feet = actor.id == playerId ? feet : scenery.feet;
    }
    std::ranges::stable_partition(scenery.figures, &Figure::isPlayer);
    return scenery;
}

Scenery sceneryOf(const Staging& staging, double time, const Frame& frame) {
    Scenery scenery = sceneryOf(staging, time);
    scenery.nearPlane = frame.rig.nearPlane;
    scenery.playerFade = frame.rig.hidesPlayer ? 1 : frame.playerFade;
    scenery.worldUp = axesOf(frame.reference.rotation).toLocal({0, 0, 1});
    return scenery;
}

std::vector<Edge> edgesOf(const Wall& wall) {
    const Axes axes = axesOf({.yaw = wall.yaw});
    const auto corner = [&](int bits) {
        return wall.center + axes.toWorld((Vec3(bits & 1, bits >> 1 & 1, bits >> 2 & 1) - 0.5) * wall.size);
    };
    std::vector<Edge> edges;
    for (int bits = 0; bits < 8; ++bits) {
        for (const int axis : {1, 2, 4}) {
            if ((bits & axis) == 0) {
                edges.emplace_back(corner(bits), corner(bits | axis));
            }
        }
    }
    return edges;
}

std::vector<Edge> edgesOf(const Volume& volume) {
    if (volume.shape == VolumeShape::Box) {
        return edgesOf(Wall{volume.center, volume.size, volume.yaw});
    }
    constexpr int stride = 10;
    std::vector<Edge> edges;
    for (int angle = 0; angle < 360; angle += stride) {
        Vec3 from = axesOf({.yaw = static_cast<double>(angle)}).forward * volume.radius;
        Vec3 to = axesOf({.yaw = static_cast<double>(angle + stride)}).forward * volume.radius;
        for (int circle = 0; circle < 3; ++circle) {
            edges.emplace_back(volume.center + from, volume.center + to);
            from = {from.z, from.x, from.y};
            to = {to.z, to.x, to.y};
        }
    }
    return edges;
}

} // namespace twoshot
