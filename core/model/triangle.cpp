#include "core/model/triangle.h"

#include "core/base/easing.h"

namespace twoshot {
namespace {

Vec3 normalOf(const Triangle& corners) {
    return normalize(cross(corners[1] - corners[0], corners[2] - corners[0]));
}

Vec3 edgeOf(const Triangle& corners, std::size_t start) {
    return corners[start == 2 ? 0 : start + 1] - corners[start];
}

/// Whether a point lies over the triangle's face. The edges count, so that nothing slips between two.
bool isOver(const Triangle& corners, const Vec3& normal, const Vec3& point) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 edge = edgeOf(corners, i);
        if (dot(cross(edge, point - corners[i]), normal) < -1e-9 * dot(edge, edge)) {
            return false;
        }
    }
    return true;
}

/// The fraction of `travel` after which `offset` is first within `radius`. Infinite if it never does.
double timeToReach(const Vec3& offset, const Vec3& travel, double radius) {
    const double closing = -dot(offset, travel);
    const double excess = dot(offset, offset) - radius * radius;
    const double square = closing * closing - dot(travel, travel) * excess;
    if (excess < 0) {
        return 0;
    }
    return closing > 0 && square >= 0 ? excess / (closing + std::sqrt(square)) : HUGE_VAL;
}

/// When a sphere at `offset` from an edge's start meets the edge or one of its ends.
double timeToEdge(const Vec3& edge, const Vec3& offset, const Vec3& travel, double radius) {
    const double perSquare = 1 / dot(edge, edge);
    const double start = dot(offset, edge) * perSquare;
    const double along = dot(travel, edge) * perSquare;
    const Vec3 aside = offset - edge * start;
    const double time = timeToReach(aside, travel - edge * along, radius);
    if (!(time <= 1)) {
        return HUGE_VAL;
    }
    const double place = start + along * time;
    if (place < 0 || place > 1) {
        return timeToReach(place < 0 ? offset : offset - edge, travel, radius);
    }
    return time;
}

/// Which edges the line from `from` to `to` goes outside of, seen along the normal. Empty if it stays further than
/// `radius` outside one, as it does in most misses.
std::optional<std::array<bool, 3>> edgesPassed(const Triangle& corners, const Vec3& normal, const Vec3& from,
                                               const Vec3& to, double radius) {
    std::array<bool, 3> isPassed{};
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 edge = edgeOf(corners, i);
        const Vec3 outward = cross(edge, normal);
        const double first = dot(from - corners[i], outward);
        const double last = dot(to - corners[i], outward);
        const double least = std::min(first, last) - 1e-6 * dot(edge, edge);
        if (least > 0 && least * least > radius * radius * dot(edge, edge)) {
            return std::nullopt;
        }
        isPassed[i] = std::max(first, last) > 0;
    }
    return isPassed;
}

/// Whether a plane parts the triangle from the sphere's whole way. The plane that is tried faces the triangle's middle,
/// which settles most misses of a small triangle at little cost.
bool staysClear(const Triangle& corners, const Vec3& from, const Vec3& travel, double radius) {
    const Vec3 middle = (corners[0] + corners[1] + corners[2]) * (1.0 / 3);
    const Vec3 nearest = from + travel * fractionOf(dot(middle - from, travel), dot(travel, travel));
    const Vec3 facing = middle - nearest;
    const double gap = std::min(std::min(dot(corners[0] - nearest, facing), dot(corners[1] - nearest, facing)),
                                dot(corners[2] - nearest, facing));
    return gap * std::abs(gap) > radius * radius * dot(facing, facing) * (1 + 1e-6);
}

} // namespace

std::optional<Hit> sweepTriangle(const Triangle& corners, const Vec3& from, const Vec3& to, double radius,
                                 double limit) {
    const Vec3 travel = to - from;
    if (radius > 0 && staysClear(corners, from, travel * limit, radius)) {
        return std::nullopt;
    }
    const Vec3 normal = normalOf(corners);
    const Vec3 facing = dot(from - corners[0], normal) < 0 ? -normal : normal;
    const double height = dot(from - corners[0], facing);
    const double heightAfter = dot(to - corners[0], facing);
    if (!(std::min(height, heightAfter) < radius)) {
        return std::nullopt;
    }
    // The stretch of the way in which the sphere touches the triangle's plane.
    const double enters = height < radius ? 0 : (height - radius) / (height - heightAfter);
    const double leaves = std::min(heightAfter < -radius ? (height + radius) / (height - heightAfter) : 1, limit);
    const std::optional<std::array<bool, 3>> isPassed =
        enters <= limit ? edgesPassed(corners, normal, from + travel * enters, from + travel * leaves, radius)
                        : std::nullopt;
    if (!isPassed) {
        return std::nullopt;
    }
    if (isOver(corners, normal, lerp(from, to, enters))) {
        return Hit{enters, facing};
    }
    double first = HUGE_VAL;
    for (std::size_t i = 0; i < 3 && radius > 0; ++i) {
        if ((*isPassed)[i]) {
            first = std::min(first, timeToEdge(edgeOf(corners, i), from - corners[i], travel, radius));
        }
    }
    if (first > limit) {
        return std::nullopt;
    }
    const Vec3 centre = lerp(from, to, first);
    const Vec3 away = centre - nearestPointOn(corners, centre);
    return Hit{first, length(away) > radius * 1e-3 ? normalize(away) : facing};
}

Vec3 nearestPointOn(const Triangle& corners, const Vec3& point) {
    const Vec3 normal = normalOf(corners);
    if (isOver(corners, normal, point)) {
        return point - normal * dot(point - corners[0], normal);
    }
    Vec3 nearest = corners[0];
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 edge = edgeOf(corners, i);
        const Vec3 onIt = corners[i] + edge * fractionOf(dot(point - corners[i], edge), dot(edge, edge));
        nearest = distance(point, onIt) < distance(point, nearest) ? onIt : nearest;
    }
    return nearest;
}

} // namespace twoshot
