#include "core/evaluator/collision/tether.h"

#include "core/base/easing.h"

namespace twoshot {
namespace {

constexpr int mostDetours = 16;

/// A corner that is close to the subject is rounded over their head where there is room, and not at their chest.
Vec3 raisedClear(const Vec3& corner, const Tether::CutOff& now, const Probe& probe) {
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

void Tether::noteSight(const Vec3& origin, const Vec3& camera) {
    *this = {};
    m_trail.front() = origin;
    m_seenFrom = camera;
}

void Tether::follow(const Vec3& origin) {
    constexpr double stride = 50;
    if (m_trailLength < m_trail.size() && distance(origin, m_trail[m_trailLength - 1]) > stride) {
        m_trail[m_trailLength++] = origin;
    }
}

/// The place on the last line of sight that is beside whatever has cut it, and a little further out.
Vec3 Tether::cornerOf(const CutOff& now, double probeRadius) const {
    constexpr double berth = 1;
    const Vec3& seenAt = m_trail.front();
    const Vec3 line = m_seenFrom - seenAt;
    const Vec3 corner = seenAt + line * shareOf(dot(now.blocked - seenAt, line), dot(line, line));
    const Vec3 away = corner - now.blocked;
    return corner + away * (berth * probeRadius / std::max(length(away), instant));
}

/// Flat against a face, sliding gets nowhere. So it tries to each side of the obstacle, and over and under it, further
/// out each time, for a place from which the way in is open.
void Tether::lookForADetour(const CutOff& now, const Probe& probe) {
    constexpr double firstStep = 30;
    const Axes axes = axesOf(rotationAlong(now.origin - now.camera));
    const int ring = m_detoursTried % (mostDetours / 2) / 2;
    const Vec3 aside = (m_detoursTried++ % 2 == 0 ? axes.right : axes.up) * (firstStep * std::pow(2.2, ring));
    for (const Vec3& step : {aside, -aside}) {
        const Vec3 detour = now.camera + step * probe.freeFraction(now.camera, now.camera + step);
        if (!probe.sweep(now.origin, detour)) {
            m_waypoint = detour + step * 0.3;
            m_passed = m_trailLength;
            return;
        }
    }
    // Or else it goes back to where it last saw them, and starts again from there.
    if (m_detoursTried == mostDetours / 2) {
        m_waypoint = m_seenFrom;
        m_passed = 0;
    }
}

Vec3 Tether::reelIn(const CutOff& now, const Probe& probe, double seconds) {
    constexpr double reachedWithin = 15;
    constexpr double acceleration = 9000;
    // Near the subject a fast move is a fast turn.
    constexpr double armsASecond = 3.5;
    constexpr Range speeds{500, 1200};
    constexpr double stuckBelow = 100;
    const auto& [camera, velocity, origin, blocked] = now;
    if (!isReeling()) {
        m_waypoint = raisedClear(cornerOf(now, probe.radius()), now, probe);
    } else if (length(velocity) < stuckBelow && seconds > instant) {
        lookForADetour(now, probe);
    }
    m_reeledFor += std::max(seconds, instant);
    const auto bound = [&] { return m_waypoint.value_or(m_passed < m_trailLength ? m_trail[m_passed] : now.origin); };
    if (distance(camera, bound()) < reachedWithin) {
        m_passed = std::min(m_passed + (m_waypoint ? 0 : 1), m_trailLength);
        m_waypoint.reset();
    }
    const Vec3 way = bound() - camera;
    const double speed = speeds.clamped(armsASecond * distance(camera, origin));
    const Vec3 change = way * (speed / std::max(length(way), instant)) - velocity;
    return camera + (velocity + clampLength(change, acceleration * seconds)) * seconds;
}

bool Tether::hasFailed() const {
    constexpr double longestReel = 2;
    return m_detoursTried > mostDetours || m_reeledFor > longestReel;
}

} // namespace twoshot
