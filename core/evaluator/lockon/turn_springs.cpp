#include "core/evaluator/lockon/turn_springs.h"

namespace twoshot {

void TurnSprings::follow(const Vec2& goal, const Dynamics& dynamics, double seconds) {
    const Vec2 before = turn();
    m_yaw.follow(goal.x, dynamics.enabled ? dynamics.yawTime : 0, seconds);
    m_pitch.follow(goal.y, dynamics.enabled ? dynamics.pitchTime : 0, seconds);

    const Vec2 moved = turn() - before;
    const double furthest = dynamics.maxTurnRate * seconds;
    m_isAtTopRate = dynamics.enabled && length(moved) > furthest;
    if (m_isAtTopRate) {
        const Vec2 direction = normalize(moved);
        m_yaw.setState(before.x + direction.x * furthest, direction.x * dynamics.maxTurnRate);
        m_pitch.setState(before.y + direction.y * furthest, direction.y * dynamics.maxTurnRate);
    }
}

Vec2 TurnSprings::coastingGoal(const Dynamics& dynamics) {
    // A goal half of the springs' lag ahead brings them to rest with no overshoot.
    const double fraction = dynamics.enabled ? 0.5 : 0;
    return {m_yaw.coastingGoal(dynamics.yawTime * fraction), m_pitch.coastingGoal(dynamics.pitchTime * fraction)};
}

} // namespace twoshot
