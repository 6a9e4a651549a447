#include "core/evaluator/collision/occlusion_recovery.h"

#include "core/base/easing.h"

namespace twoshot {
namespace {

constexpr int maxDetours = 16;

/// Raises a waypoint that is close to the subject, so that the camera passes over their head and not through their
/// chest.
Vec3 raisedClear(const Vec3& corner, const OcclusionRecovery::Occlusion& now, const Probe& probe) {
    constexpr double roomy = 180;
    const double away = groundLength(corner - now.origin);
    const Vec3 over(corner.x, corner.y, now.origin.z + std::sqrt(std::max(roomy * roomy - away * away, 0.0)));
    if (away >= roomy || over.z <= corner.z) {
        return corner;
    }
    const Vec3 raised = lerp(corner, over, probe.freeFraction(corner, over));
    return probe.sweep(now.camera, raised) ? corner : raised;
}

} // namespace

void OcclusionRecovery::recordLineOfSight(const Vec3& origin, const Vec3& camera) {
    *this = {};
    m_breadcrumbs.front() = origin;
    m_seenFrom = camera;
}

void OcclusionRecovery::follow(const Vec3& origin) {
    constexpr double stride = 50;
    if (m_breadcrumbCount < m_breadcrumbs.size() && distance(origin, m_breadcrumbs[m_breadcrumbCount - 1]) > stride) {
        m_breadcrumbs[m_breadcrumbCount++] = origin;
    }
}

/// The first waypoint: the point on the last clear line of sight that is nearest the obstacle, moved out by a margin.
Vec3 OcclusionRecovery::cornerOf(const Occlusion& now, double probeRadius) const {
    constexpr double berth = 1;
    const Vec3& seenAt = m_breadcrumbs.front();
    const Vec3 line = m_seenFrom - seenAt;
    const Vec3 corner = seenAt + line * fractionOf(dot(now.blocked - seenAt, line), dot(line, line));
    const Vec3 away = corner - now.blocked;
    return corner + away * (berth * probeRadius / std::max(length(away), timeEpsilon));
}

/// Used when the camera is stuck flat against a face. Tries points beside, above and below the obstacle, further out on
/// each call, for one with a clear line to the subject.
void OcclusionRecovery::lookForDetour(const Occlusion& now, const Probe& probe) {
    constexpr double firstStep = 30;
    const Axes axes = axesOf(rotationAlong(now.origin - now.camera));
    const int ring = m_detoursTried % (maxDetours / 2) / 2;
    const Vec3 aside = (m_detoursTried++ % 2 == 0 ? axes.right : axes.up) * (firstStep * std::pow(2.2, ring));
    for (const Vec3& step : {aside, -aside}) {
        const Vec3 detour = now.camera + step * probe.freeFraction(now.camera, now.camera + step);
        if (!probe.sweep(now.origin, detour)) {
            m_waypoint = detour + step * 0.3;
            m_passed = m_breadcrumbCount;
            return;
        }
    }
    // If none has worked, go back to the last position that could see the subject, and retry from there.
    if (m_detoursTried == maxDetours / 2) {
        m_waypoint = m_seenFrom;
        m_passed = 0;
    }
}

Vec3 OcclusionRecovery::nextPosition(const Occlusion& now, const Probe& probe, double seconds) {
    constexpr double reachedWithin = 15;
    constexpr double acceleration = 9000;
    // The speed scales with distance, since near the subject a fast move is also a fast turn.
    constexpr double armsPerSecond = 3.5;
    constexpr Range speeds{500, 1200};
    constexpr double stuckBelow = 100;
    const auto& [camera, velocity, origin, blocked] = now;
    if (!isRecovering()) {
        m_waypoint = raisedClear(cornerOf(now, probe.radius()), now, probe);
    } else if (length(velocity) < stuckBelow && seconds > timeEpsilon) {
        lookForDetour(now, probe);
    }
    m_recoveringFor += std::max(seconds, timeEpsilon);
    const auto bound = [&] {
        return m_waypoint.value_or(m_passed < m_breadcrumbCount ? m_breadcrumbs[m_passed] : now.origin);
    };
    if (distance(camera, bound()) < reachedWithin) {
        m_passed = std::min(m_passed + (m_waypoint ? 0 : 1), m_breadcrumbCount);
        m_waypoint.reset();
    }
    const Vec3 way = bound() - camera;
    const double speed = speeds.clamped(armsPerSecond * distance(camera, origin));
    const Vec3 change = way * (speed / std::max(length(way), timeEpsilon)) - velocity;
    return camera + (velocity + clampLength(change, acceleration * seconds)) * seconds;
}

bool OcclusionRecovery::hasFailed() const {
    constexpr double maxRecoveryTime = 2;
    return m_detoursTried > maxDetours || m_recoveringFor > maxRecoveryTime;
}

} // namespace twoshot
