#include "core/evaluator/lockon/held_line.h"

#include "core/base/angles.h"
#include "core/base/easing.h"
#include "core/evaluator/lockon/two_shot_solver.h"

#include <utility>

namespace twoshot {
namespace {

constexpr double lookAheadTime = 0.3;

/// The radius grows with the difference in height, since the heading to someone nearly overhead is unstable too.
double holdRadius(const Vec3& line, const LineHold& hold) {
    constexpr double overheadSlope = 0.3;
    return std::max({hold.within, overheadSlope * std::abs(line.z), minGroundGap});
}

} // namespace

HeldLine::HeldLine(const Vec3& line, const LineHold& hold, double fallback)
    : m_yaw(groundLength(line) > holdRadius(line, hold) ? rotationAlong(line).yaw : fallback), m_line(line) {}

double HeldLine::yawAfter(double seconds) const {
    return unwrapNear(rotationAlong(m_line + m_velocity * seconds).yaw, m_yaw);
}

/// Whether the target is clearly about to come out on the far side. The camera then turns early, or it would lose them.
bool HeldLine::isPassingThrough(double clearGap) const {
    const Vec3 soon = m_line + m_velocity * lookAheadTime;
    const double parting = m_line.x * m_velocity.x + m_line.y * m_velocity.y;
    return groundLength(soon) > clearGap && parting > 0.3 * groundLength(m_line) * speed() &&
           std::abs(yawAfter(lookAheadTime) - m_yaw) > 90;
}

bool HeldLine::follow(const Vec3& line, const LineHold& hold, double seconds) {
    m_velocity = seconds > timeEpsilon ? (line - m_line) / seconds : m_velocity;
    m_line = line;
    const double gap = groundLength(line);
    const double radius = holdRadius(line, hold);
    const double slackEnds = hold.slackUpTo > 0 ? std::max(hold.slackUpTo, 2 * radius) : 0;
    const double heading = Angle{line.x, line.y}.degrees();
    m_error = gap > minGroundGap ? wrapDegrees(heading - m_yaw) : 0;

    const double sweep = toDegrees(std::abs(line.x * m_velocity.y - line.y * m_velocity.x));
    const bool isHeld = gap <= radius || (gap < slackEnds && sweep > hold.fastestSpin * gap * gap);
    const bool wasHeld = std::exchange(m_isHeld, isHeld);
    if (isHeld) {
        const bool hasPassed = slackEnds > 0 && isPassingThrough(slackEnds);
        m_yaw = hasPassed ? yawAfter(lookAheadTime) : m_yaw;
        return hasPassed;
    }

    const double slack = gap < slackEnds ? radius * (1 - smoothstep(radius, slackEnds, gap)) : 0;
    const double allowed = slack > 0 ? toDegrees(std::asin(slack / gap)) : 0;
    const double kept = std::clamp(m_error, -allowed, allowed);
    const double unnoticed = hold.slackUpTo > 0 ? 15 : 0.5;
    const bool jumps = std::abs(m_error) > 90 || (wasHeld && std::abs(m_error - kept) > unnoticed);
    m_error = jumps ? 0 : kept;
    m_yaw = heading - m_error;
    return jumps;
}

} // namespace twoshot
