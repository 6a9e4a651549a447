#include "core/fight/scenery.h"

namespace twoshot {

Scenery sceneryOf(const Fight& fight, double time) {
    Scenery scenery{figuresOf(fight, time), fight.walls, fight.ground};
    std::ranges::stable_partition(scenery.figures, &Figure::isPlayer);
    return scenery;
}

Scenery sceneryOf(const Fight& fight, double time, const Frame& frame) {
    Scenery scenery = sceneryOf(fight, time);
    scenery.nearPlane = frame.rig.nearPlane;
    scenery.hidesPlayer = frame.rig.hidesPlayer;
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
