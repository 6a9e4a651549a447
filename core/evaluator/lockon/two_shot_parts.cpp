#include "core/evaluator/lockon/two_shot_parts.h"

#include <glm/common.hpp>

#include <utility>

namespace twoshot {
namespace {

/// The share of the stick's range over which it slows to a stop, so that reaching the end is no jolt.
constexpr double softEnd = 0.25;

Vec2 rangesOf(const StickRules& rules) {
    return rules.enabled ? Vec2(rules.yawRange, rules.pitchRange) : Vec2(0);
}

} // namespace

void Follower::follow(const Vec3& point, const View& camera, const Situation& now) {
    const Follow& follow = now.preset.follow;
    const Vec3 travel = point - std::exchange(m_point, point);
    if (!follow.enabled || (travel == Vec3(0) && m_lag == Vec3(0))) {
        m_lag = Vec3(0);
        return;
    }

    // Whatever the speeds, a teleport does not leave the camera far behind.
    Vec3 furthest(now.arm() / 2);
    Vec3 deadZone(0);
    if (follow.usesZones) {
        const Vec2 picture = camera.lens().spread() * std::max(camera.depthOf(point), nearPlane);
        deadZone = {0, follow.deadZone * picture};
        furthest = {furthest.x, follow.softZone * picture};
    }

    constexpr double caughtUp = 1e-6;
    const Vec3& right = camera.axes().right;
    // A reflection: it takes the world to along, across and up, and back again.
    const auto turned = [&](const Vec3& way) {
        return Vec3(way.x * right.y - way.y * right.x, -way.x * right.x - way.y * right.y, way.z);
    };
    const Vec3 speeds(follow.alongSpeed, follow.acrossSpeed, follow.upSpeed);
    const Vec3 motion = turned(travel);
    Vec3 lag = turned(m_lag);
    for (const int axis : {0, 1, 2}) {
        lag[axis] = trail(lag[axis], motion[axis], deadZone[axis], speeds[axis], now.seconds);
    }
    m_lag = length(lag) < caughtUp ? Vec3(0) : turned(glm::clamp(lag, -furthest, furthest));
}

Stick::Stick(const Vec2& steer, const StickRules& rules) : m_pushed(steer * rangesOf(rules) * (1 + softEnd)) {}

void Stick::advance(const Vec2& turn, const StickRules& rules, double seconds) {
    if (turn == Vec2(0)) {
        m_stillFor += seconds;
        return;
    }
    const Vec2 furthest = rangesOf(rules) * (1 + softEnd);
    m_pushed = glm::clamp(pushed(rules) + turn, -furthest, furthest);
    m_stillFor = 0;
}

Vec2 Stick::offset(const StickRules& rules) const {
    if (m_pushed == Vec2(0)) {
        return m_pushed;
    }
    const Vec2 ranges = rangesOf(rules);
    const Vec2 now = pushed(rules);
    return {softlyWithin(now.x, -ranges.x, ranges.x, ranges.x * softEnd),
            softlyWithin(now.y, -ranges.y, ranges.y, ranges.y * softEnd)};
}

Vec2 Stick::steer(const StickRules& rules) const {
    return offset(rules) / glm::max(rangesOf(rules), instant);
}

Vec2 Stick::pushed(const StickRules& rules) const {
    return m_pushed * (1 - smoothstep(rules.returnDelay, rules.returnDelay + rules.returnTime, m_stillFor));
}

void TurnSprings::follow(const Vec2& goal, const Dynamics& dynamics, double seconds) {
    const Vec2 before = turn();
    m_yaw.follow(goal.x, dynamics.enabled ? dynamics.yawTime : 0, seconds);
    m_pitch.follow(goal.y, dynamics.enabled ? dynamics.pitchTime : 0, seconds);

    const Vec2 moved = turn() - before;
    const double furthest = dynamics.maxTurnRate * seconds;
    m_isAtTopRate = dynamics.enabled && length(moved) > furthest;
    if (m_isAtTopRate) {
        const Vec2 direction = normalize(moved);
        m_yaw.holdTo(before.x + direction.x * furthest, direction.x * dynamics.maxTurnRate);
        m_pitch.holdTo(before.y + direction.y * furthest, direction.y * dynamics.maxTurnRate);
    }
}

Vec2 TurnSprings::easeOff(const Dynamics& dynamics) {
    // Half of what they trail by brings them to rest with no overshoot.
    const double share = dynamics.enabled ? 0.5 : 0;
    return {m_yaw.easeOff(dynamics.yawTime * share), m_pitch.easeOff(dynamics.pitchTime * share)};
}

} // namespace twoshot
