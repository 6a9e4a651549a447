#include "core/model/triangle.h"

#include "core/base/easing.h"
#include "core/settings/setting.h"

namespace twoshot {

namespace {

Vec3 normalOf(const Triangle& corners) {
    return normalize(cross(corners[1] - corners[0], corners[2] - corners[0]));
}

/// Whether a point lies over the triangle's face. The edges count, so that nothing slips between two.
bool isOver(const Triangle& corners, const Vec3& normal, const Vec3& point) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 edge = corners[(i + 1) % 3] - corners[i];
        if (dot(cross(edge, point - corners[i]), normal) < -1e-9 * dot(edge, edge)) {
            return false;
        }
    }
    return true;
}

/// A quick test that settles most misses: the stretch that is near the triangle's plane is wholly beyond one edge.
bool passesBy(const Triangle& corners, const Vec3& from, const Vec3& to, double radius) {
    const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    const double area = length(normal);
    const double reach = (radius * (1 + 1e-6) + 1e-6) * area;
    const double height = dot(from - corners[0], normal);
    const double heightAfter = dot(to - corners[0], normal);
    if (std::min(height, heightAfter) > reach || std::max(height, heightAfter) < -reach) {
        return true;
    }
    const auto nearPlane = [&](const Vec3& end, double own, const Vec3& other, double others) {
        return std::abs(own) <= reach ? end : end + (other - end) * ((own - std::copysign(reach, own)) / (own - others));
    };
    const Vec3 enters = nearPlane(from, height, to, heightAfter);
    const Vec3 leaves = nearPlane(to, heightAfter, from, height);
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 edge = corners[i == 2 ? 0 : i + 1] - corners[i];
        const Vec3 outward = cross(edge, normal);
        if (const double beyond = std::min(dot(enters - corners[i], outward), dot(leaves - corners[i], outward));
            beyond > 0 && beyond * beyond > reach * reach * dot(edge, edge)) {
            return true;
        }
    }
    return false;
}

/// The fraction of `travel` after which `offset` first has the length `radius`. Infinite if it never does.
double timeToReach(const Vec3& offset, const Vec3& travel, double radius) {
    const double closing = -dot(offset, travel);
    const double excess = dot(offset, offset) - radius * radius;
    const double square = closing * closing - dot(travel, travel) * excess;
    return closing > 0 && square >= 0 && excess >= 0 ? excess / (closing + std::sqrt(square)) : HUGE_VAL;
}

double timeToRim(const Triangle& corners, const Vec3& from, const Vec3& travel, double radius) {
    double first = HUGE_VAL;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 edge = corners[(i + 1) % 3] - corners[i];
        const Vec3 offset = from - corners[i];
        const auto fractionAlong = [&](const Vec3& vector) { return dot(vector, edge) / dot(edge, edge); };
        const double time =
            timeToReach(offset - edge * fractionAlong(offset), travel - edge * fractionAlong(travel), radius);
        const bool isOnEdge = time <= 1 && Range{0, 1}.contains(fractionAlong(offset + travel * time));
        first = std::min({first, isOnEdge ? time : HUGE_VAL, timeToReach(offset, travel, radius)});
    }
    return first;
}

} // namespace

std::optional<Hit> sweepTriangle(const Triangle& corners, const Vec3& from, const Vec3& to, double radius, double limit) {
    if (passesBy(corners, from, lerp(from, to, limit), radius)) {
        return std::nullopt;
    }
    const Vec3 normal = normalOf(corners);
    const Vec3 facing = normal * (dot(from - corners[0], normal) < 0 ? -1.0 : 1.0);
    const double height = dot(from - corners[0], facing);
    const double heightAfter = dot(to - corners[0], facing);
    if (!(std::min(height, heightAfter) < radius)) {
        return std::nullopt;
    }
    const auto hitAt = [&](double fraction) {
        const Vec3 centre = lerp(from, to, fraction);
        const Vec3 away = centre - nearestPointOn(corners, centre);
        return Hit{fraction, length(away) > radius * 1e-3 && radius > 0 ? normalize(away) : facing};
    };
    if (height < radius &&  distance(from, nearestPointOn(corners, from)) < radius) {
        return hitAt(0);
    }
    if (const double fraction = (height - radius) / (height - heightAfter);
        height >= radius && isOver(corners, normal, lerp(from, to, fraction))) {
        return Hit{fraction, facing};
    }
    const double fraction = radius > 0 ? timeToRim(corners, from, to - from, radius) : HUGE_VAL;
    return fraction <= limit ? std::optional(hitAt(fraction)) : std::nullopt;
}

Vec3 nearestPointOn(const Triangle& corners, const Vec3& point) {
    const Vec3 normal = normalOf(corners);
    if (isOver(corners, normal, point)) {
        return point - normal * dot(point - corners[0], normal);
    }
    Vec3 nearest = corners[0];
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 edge = corners[(i + 1) % 3] - corners[i];
        const Vec3 onIt = corners[i] + edge * fractionOf(dot(point - corners[i], edge), dot(edge, edge));
        nearest = distance(point, onIt) < distance(point, nearest) ? onIt : nearest;
    }
    return nearest;
}

} // namespace twoshot
