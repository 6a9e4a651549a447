#include "core/evaluator/collision/room.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

#include <algorithm>

namespace twoshot {
namespace {

/// Something is thin if there is open space this far to both sides of where the arm meets it.
constexpr double thinWithin = 42;

bool isOpenToBothSides(const Probe& probe, const Vec3& origin, const Vec3& contact, const Vec3& normal) {
    constexpr double beyond = 70;
    // The side that the surface faces away from is the likelier to be blocked, so it is tried first.
    const Vec3 right = axesOf({.yaw = rotationAlong(contact - origin).yaw}).right;
    const Vec3 aside = right * std::copysign(thinWithin, -dot(right, normal));
    const auto isOpenAt = [&](const Vec3& point) {
        return probe.sees(origin, point + normalize(point - origin) * beyond);
    };
    return isOpenAt(contact + aside) && isOpenAt(contact - aside);
}

} // namespace

double RoomGauge::measure(const Probe& probe, const Vec3& origin, const Vec3& end) {
    constexpr int mostThinThings = 2;
    const double length = distance(origin, end);
    double room = 0;
    double from = 0;
    for (int passed = 0;; ++passed) {
        const std::optional<Hit> hit = probe.sweep(lerp(origin, end, from), end);
        if (!hit || hit->share <= 0) {
            return hit ? room : 1;
        }
        room = lerp(from, 1.0, hit->share);
        // Past the sphere's own width, even across the corner of a box.
        from = room + (3 * probe.radius() + thinWithin) / length;
        const Vec3 contact = lerp(origin, end, room) - hit->normal * probe.radius();
        if (from >= 1 || passed == mostThinThings || !isThin(probe, origin, contact, hit->normal) ||
            (!m_thinThingsPass && !probe.sees(origin, lerp(origin, end, from)))) {
            return room;
        }
    }
}

bool RoomGauge::letsBy(const Probe& probe, const Vec3& eye, const Vec3& contact, const Vec3& normal) const {
    return m_thinThingsPass && !isKnownToBeWide(contact, normal) && isOpenToBothSides(probe, eye, contact, normal);
}

bool RoomGauge::isKnownToBeWide(const Vec3& contact, const Vec3& normal) const {
    constexpr double floorOrCeiling = 0.7;
    return std::abs(normal.z) > floorOrCeiling || std::ranges::any_of(m_walls, [&](const Plane& wall) {
               return dot(wall.normal, normal) > 0.9999 && std::abs(dot(wall.normal, contact) - wall.offset) < 1;
           });
}

bool RoomGauge::isThin(const Probe& probe, const Vec3& origin, const Vec3& contact, const Vec3& normal) {
    if (isKnownToBeWide(contact, normal)) {
        return false;
    }
    if (isOpenToBothSides(probe, origin, contact, normal)) {
        return true;
    }
    m_walls[m_wallCount++ % m_walls.size()] = {normal, dot(normal, contact)};
    return false;
}

double shortestArmOf(const CollisionRequest& request, const ArmScene& scene) {
    constexpr double roomyHeights = 1.1;
    return std::min(std::max(request.target ? request.subject.height * roomyHeights : 0, request.settings.minDistance),
                    scene.length);
}

double climbOver(double groundRoom, const ArmScene& scene, const CollisionRequest& request) {
    constexpr double steepestClimb = 85;
    constexpr double spare = 2;
    const double elevation = toDegrees(std::acos(shareOf(groundRoom - spare, shortestArmOf(request, scene))));
    return std::min(std::min(elevation, steepestClimb) - scene.direction.pitch, request.settings.riseUpTo);
}

std::optional<double> climbFor(const Vec2& offset, const ArmScene& scene, const CollisionRequest& request,
                               const Probe& probe, RoomGauge& gauge) {
    const Rotation direction{std::max(scene.direction.pitch + offset.y, 0.0), scene.direction.yaw + offset.x};
    // The whole arm is measured, since it is the room behind a pole that lets it by.
    const Vec3 arm = axesOf(direction).forward * scene.length;
    const double fraction = request.settings.riseUpTo > 0 ? gauge.measure(probe, scene.origin, scene.origin + arm) : 1;
    return fraction * scene.length < shortestArmOf(request, scene)
               ? std::optional(climbOver(fraction * groundLength(arm), scene, request))
               : std::nullopt;
}

} // namespace twoshot
