#include "core/evaluator/collision/tether.h"

#include "core/base/easing.h"

namespace twoshot {

void Tether::noteSight(const Vec3& origin, const Vec3& camera) {
    *this = {};
    m_seenAt = origin;
    m_seenFrom = camera;
}

/// The place on the last line of sight that is beside whatever has cut it, and a little further out.
Vec3 Tether::cornerOf(const CutOff& now) const {
    constexpr double berth = 1;
    const Vec3 line = m_seenFrom - m_seenAt;
    const Vec3 corner = m_seenAt + line * shareOf(dot(now.blocked - m_seenAt, line), dot(line, line));
    const Vec3 away = corner - now.blocked;
    return corner + away * (berth * now.probeRadius / std::max(length(away), instant));
}

Vec3 Tether::reelIn(const CutOff& now, double seconds) {
    constexpr double reachedWithin = 25;
    constexpr double acceleration = 9000;
    // Near the subject a fast move is a fast turn.
    constexpr double armsASecond = 3.5;
    constexpr Range speeds{500, 1200};
    constexpr double stuckBelow = 60;
    const auto& [camera, velocity, origin, blocked, probeRadius] = now;
    if (!isReeling()) {
        m_waypoints = {cornerOf(now), m_seenAt};
    }
    m_reeledFor += std::max(seconds, instant);
    if (m_passed < m_waypoints.size() && distance(camera, m_waypoints[m_passed]) < reachedWithin) {
        ++m_passed;
    }
    m_stuckFor = length(velocity) < stuckBelow ? m_stuckFor + seconds : 0;
    const Vec3 way = (m_passed < m_waypoints.size() ? m_waypoints[m_passed] : origin) - camera;
    const double speed = speeds.clamped(armsASecond * distance(camera, origin));
    const Vec3 change = way * (speed / std::max(length(way), instant)) - velocity;
    return camera + (velocity + change * shareOf(acceleration * seconds, length(change))) * seconds;
}

bool Tether::hasFailed() const {
    constexpr double longestStuck = 0.25;
    constexpr double longestReel = 1.5;
    return m_stuckFor > longestStuck || m_reeledFor > longestReel;
}

} // namespace twoshot
