#include "core/evaluator/collision/clearance.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

#include <algorithm>

namespace twoshot {
namespace {

/// An obstacle is thin if there is open space this many centimetres to each side of the contact point.
constexpr double thinWithin = 42;

bool isOpenToBothSides(const Probe& probe, const Vec3& origin, const Vec3& contact, const Vec3& normal) {
    constexpr double beyond = 70;
    // The side that the surface faces away from is more likely to be blocked, so it is tested first.
    const Vec3 right = axesOf({.yaw = rotationAlong(contact - origin).yaw}).right;
    const Vec3 aside = right * std::copysign(thinWithin, -dot(right, normal));
    const auto isOpenAt = [&](const Vec3& point) {
        return probe.sees(origin, point + normalize(point - origin) * beyond);
    };
    return isOpenAt(contact + aside) && isOpenAt(contact - aside);
}

} // namespace

double ClearanceMeter::measure(const Probe& probe, const Vec3& origin, const Vec3& end) {
    constexpr int maxThinOccluders = 2;
    const double length = distance(origin, end);
    double room = 0;
    double from = 0;
    for (int passed = 0;; ++passed) {
        const std::optional<Hit> hit = probe.sweep(lerp(origin, end, from), end);
        if (!hit || hit->fraction <= 0) {
            return hit ? room : 1;
        }
        room = lerp(from, 1.0, hit->fraction);
        // The next sweep starts far enough on to be past the obstacle, even across the corner of a box.
        from = room + (3 * probe.radius() + thinWithin) / length;
        const Vec3 contact = lerp(origin, end, room) - hit->normal * probe.radius();
        if (from >= 1 || passed == maxThinOccluders || !isThin(probe, origin, contact, hit->normal) ||
            (!m_ignoresThinOccluders && !probe.sees(origin, lerp(origin, end, from)))) {
            return room;
        }
    }
}

bool ClearanceMeter::isPassingOccluder(const Probe& probe, const Vec3& eye, const Vec3& contact,
                                       const Vec3& normal) const {
    return m_ignoresThinOccluders && !isKnownToBeWide(contact, normal) &&
           isOpenToBothSides(probe, eye, contact, normal);
}

bool ClearanceMeter::isKnownToBeWide(const Vec3& contact, const Vec3& normal) const {
    return std::abs(normal.z) > groundNormal || std::ranges::any_of(m_walls, [&](const Plane& wall) {
               return dot(wall.normal, normal) > 0.9999 && std::abs(dot(wall.normal, contact) - wall.offset) < 1;
           });
}

bool ClearanceMeter::isThin(const Probe& probe, const Vec3& origin, const Vec3& contact, const Vec3& normal) {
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
    const double elevation = toDegrees(std::acos(fractionOf(groundRoom - spare, shortestArmOf(request, scene))));
    return std::min(std::min(elevation, steepestClimb) - scene.direction.pitch, request.settings.riseUpTo);
}

std::optional<double> climbFor(const Vec2& offset, const ArmScene& scene, const CollisionRequest& request,
                               const Probe& probe, ClearanceMeter& meter) {
    const Rotation direction{std::max(scene.direction.pitch + offset.y, 0.0), scene.direction.yaw + offset.x};
    // The whole arm is measured, because a pole is ignored only if there is space behind it.
    const Vec3 arm = axesOf(direction).forward * scene.length;
    const double fraction = request.settings.riseUpTo > 0 ? meter.measure(probe, scene.origin, scene.origin + arm) : 1;
    return fraction * scene.length < shortestArmOf(request, scene)
               ? std::optional(climbOver(fraction * groundLength(arm), scene, request))
               : std::nullopt;
}

} // namespace twoshot
