#include "core/fight/replay/box_level.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <limits>

namespace twoshot {

BoxLevel::BoxLevel(const Fight& fight, Part part) : m_hasGround(fight.ground && part == Part::Level) {
    for (const Wall& wall : fight.walls) {
        if (wall.isProp == (part == Part::Props)) {
            m_boxes.emplace_back(wall);
        }
    }
}

std::optional<Hit> BoxLevel::sweepGround(const Vec3& from, const Vec3& to, double radius) const {
    if (m_hasGround && std::min(from.z, to.z) < radius) {
        return Hit{from.z > radius ? (from.z - radius) / (from.z - to.z) : 0};
    }
    return std::nullopt;
}

std::optional<Hit> BoxLevel::sweep(const Vec3& from, const Vec3& to, double radius) const {
    std::optional<Hit> first = sweepGround(from, to, radius);
    const Vec3 middle = (from + to) / 2.0;
    const Vec3 reach = abs(to - from) / 2.0 + cornerReach * radius + 1.0;
    for (const SolidBox& box : m_boxes) {
        if (any(greaterThan(abs(box.centre - middle), box.reach + reach))) {
            continue;
        }
        if (const std::optional<Hit> hit = box.sweep(from, to, radius);
            hit && (!first || hit->fraction < first->fraction)) {
            first = hit;
        }
    }
    return first;
}

SolidBox::SolidBox(const Wall& wall)
    : centre(wall.center), halfSize(wall.size / 2.0), axes(axesOf({.yaw = wall.yaw})),
      reach(abs(axes.forward) * halfSize.x + abs(axes.right) * halfSize.y + axes.up * halfSize.z) {}

std::optional<Hit> SolidBox::sweep(const Vec3& from, const Vec3& to, double radius) const {
    const Vec3 start = axes.toLocal(from - centre);
    const Vec3 travel = axes.toLocal(to - from);
    const Vec3 half = halfSize + radius;

    // The slab test for a ray against a box.
    double enters = 0;
    double leaves = 1;
    int entryAxis = -1;
    int shallowestAxis = 0;
    for (const int axis : {0, 1, 2}) {
        const double depth = half[axis] - std::abs(start[axis]);
        shallowestAxis = depth < half[shallowestAxis] - std::abs(start[shallowestAxis]) ? axis : shallowestAxis;
        if (travel[axis] == 0) {
            leaves = depth > 0 ? leaves : -1;
            continue;
        }
        const double farFace = std::copysign(half[axis], travel[axis]);
        if (const double meets = (-farFace - start[axis]) / travel[axis]; meets > enters) {
            enters = meets;
            entryAxis = axis;
        }
        leaves = std::min(leaves, (farFace - start[axis]) / travel[axis]);
    }
    if (enters > leaves || leaves <= 0) {
        return std::nullopt;
    }
    const int face = entryAxis >= 0 ? entryAxis : shallowestAxis;
    Vec3 normal(0);
    normal[face] = std::copysign(1.0, start[face]);
    return Hit{enters, axes.toWorld(normal)};
}

} // namespace twoshot
