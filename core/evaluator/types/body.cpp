#include "core/evaluator/types/body.h"

#include "core/base/easing.h"

#include <algorithm>

namespace twoshot {

bool passesThrough(const Body& body, const Vec3& from, const Vec3& to, double margin) {
    const Vec2 start(from - body.feet);
    const Vec2 way(to - from);
    const double radius = body.radius * girth + margin;
    const double squared = std::max(dot(way, way), 1e-12);
    const double nearest = -dot(start, way) / squared;
    const double room = radius * radius - dot(start + way * nearest, start + way * nearest);
    const double half = std::sqrt(std::max(room, 0.0) / squared);
    const double enters = std::max(nearest - half, 0.0);
    const double leaves = std::min(nearest + half, 1.0);
    const auto [low, high] = std::minmax({lerp(from.z, to.z, enters), lerp(from.z, to.z, leaves)});
    return room > 0 && enters <= leaves && low < body.feet.z + body.height + margin && high > body.feet.z - margin;
}

Vec3 shoulderOffsetOf(const Body& body, const Vec3& eye) {
    const Vec3 line = body.feet - eye;
    return Vec3(-line.y, line.x, 0) * (body.radius * girth * 0.8 / std::max(groundLength(line), 1.0));
}

} // namespace twoshot
