#include "core/evaluator/collision/spring_arm.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"

#include <utility>

namespace twoshot {
namespace {

/// In centimetres per second. Any faster reads as a cut.
constexpr double maxDollySpeed = 1100;

/// Steps a spring towards 0 with a limit on its speed, and snaps to 0 once the rest is too small to see.
Spring relaxed(double value, double rate, double time, double maxRate, double seconds) {
    constexpr double unseen = 0.004;
    Spring spring;
    spring.setState(value, rate);
    spring.follow(0, time, seconds);
    if (const double moved = spring.value() - value; std::abs(moved) > maxRate * seconds) {
        spring.setState(value + std::copysign(maxRate * seconds, moved), std::copysign(maxRate, moved));
    }
    return std::abs(spring.value()) + std::abs(spring.velocity()) * time < unseen ? Spring() : spring;
}

} // namespace

SpringArm::SpringArm(const ArmGoal& goal, std::optional<double> climb, const ArmScene& scene)
    : m_authoredYaw(scene.direction.yaw), m_swing(goal.offsetIn(scene).x),
      m_rise(std::max(goal.riseIn(scene), climb.value_or(-HUGE_VAL))) {}

Rotation SpringArm::direction(const ArmScene& scene) const {
    return {std::clamp(scene.direction.pitch + rise(), -90.0, 90.0), scene.direction.yaw + m_swing};
}

void SpringArm::turnTowards(const ArmGoal& goal, std::optional<double> climb, const ArmScene& scene,
                            const CollisionRequest& request, double seconds) {
    constexpr double awayTime = 0.34;
    constexpr double returnTime = 0.58;
    // A camera that may not swing has a swing only because a corner held it back, so it returns faster.
    constexpr double snaggedTime = 0.15;
    constexpr double riseTime = 0.33;
    constexpr double maxSwingFraction = 0.97;
    // On a short arm the view turns much less than the arm does, so the arm may swing faster.
    constexpr double closeSwingFraction = 1.7;
    constexpr double maxOrbitSpeed = 1500;
    const double last = std::exchange(m_authoredYaw, scene.direction.yaw);
    if (seconds <= timeEpsilon) {
        return;
    }
    const Vec2 most = glm::max(request.cornerLimits, glm::abs(Vec2(m_swing, rise())));
    const double authoredRate = (m_authoredYaw - last) / seconds;
    const double maxRate =
        std::min(request.topTurnRate * lerp(closeSwingFraction, maxSwingFraction, std::min(m_fraction, 1.0)),
                 toDegrees(maxOrbitSpeed / (scene.length * m_fraction + 1)));

    if (goal.yaw) {
        const double yaw = m_authoredYaw + allowedSwing(*goal.yaw - m_authoredYaw, request.settings);
        const Spring next = relaxed(last + m_swing - yaw, m_yawRate, awayTime, maxRate, seconds);
        m_swing = yaw + next.value() - m_authoredYaw;
        m_yawRate = next.velocity();
        m_swingRate = m_yawRate - authoredRate;
    } else {
        // The swing may use only the turn rate that the authored camera leaves over.
        const double spare = std::max(maxRate + (m_swing > 0 ? authoredRate : -authoredRate), 0.0);
        const Spring next = m_swing == 0
                                ? Spring()
                                : relaxed(m_swing, m_swingRate,
                                          request.settings.swingUpTo > 0 ? returnTime : snaggedTime, spare, seconds);
        m_swing = next.value();
        m_swingRate = next.velocity();
        m_yawRate = m_swingRate + authoredRate;
    }
    if (const double wanted = std::max(goal.riseIn(scene), climb.value_or(-HUGE_VAL));
        rise() != wanted || m_rise.velocity() != 0) {
        constexpr double climbTime = 0.12;
        constexpr double maxClimbRate = 260;
        const bool climbs = climb == wanted && wanted > rise();
        const Spring next = relaxed(rise() - wanted, m_rise.velocity(), climbs ? climbTime : riseTime,
                                    climbs ? maxClimbRate : maxRate, seconds);
        m_rise.setState(wanted + next.value(), next.velocity());
    }
    holdWithin(most);
}

double SpringArm::unwind() {
    const double change = wrapDegrees(m_swing) - m_swing;
    m_swing += change;
    return change;
}

void SpringArm::extendTowards(double wanted, double free, double length, const WallAvoidance& settings,
                              double seconds) {
    if (seconds > timeEpsilon && (wanted < m_fraction || m_inwardRate != 0)) {
        const double goal = std::min(wanted, m_fraction);
        const Spring next = relaxed((m_fraction - goal) * length, -m_inwardRate, 2 * speedOfLag(settings.inSpeed),
                                    settings.inSpeed > 0 ? maxDollySpeed : HUGE_VAL, seconds);
        m_fraction = std::max(goal + next.value() / length, 0.0);
        m_inwardRate = settings.inSpeed > 0 ? -next.velocity() : 0;
    }
    if (const double goal = std::min(wanted, free); goal > m_fraction) {
        // The last few centimetres go at a constant speed. An exponential would report the wall long after it had gone.
        constexpr double lastStretch = 8;
        const double steady = m_fraction + lastStretch / length * settings.outSpeed * seconds;
        // A very short arm, where the player fills the screen, grows back faster.
        constexpr double roomyArm = 250;
        constexpr double escapeSpeed = 9;
        const double escaping = damped(m_fraction, std::min(goal, roomyArm / length), escapeSpeed, seconds);
        m_fraction = std::min(std::max({damped(m_fraction, goal, settings.outSpeed, seconds), steady, escaping}), goal);
    }
}

Vec3 SpringArm::nearestWithin(const Vec2& limits, const Vec3& position, const ArmScene& scene) const {
    const Rotation& authored = scene.direction;
    const Rotation actual = rotationAlong(position - scene.origin);
    const Vec2 offset(wrapDegrees(actual.yaw - authored.yaw), actual.pitch - authored.pitch);
    const Vec2 most = glm::max(limits, glm::abs(Vec2(m_swing, rise())));
    const Vec2 allowed = glm::clamp(offset, -most, most);
    const Vec3 nearest = scene.origin + axesOf({authored.pitch + allowed.y, authored.yaw + allowed.x}).forward *
                                            distance(position, scene.origin);
    // An arm that rests on its limit must not be taken past it by rounding.
    constexpr double epsilon = 1e-4;
    return distance(nearest, position) > epsilon ? nearest : position;
}

void SpringArm::holdWithin(const Vec2& most) {
    if (most.x < 180 && std::abs(m_swing) > most.x) {
        m_swing = std::copysign(most.x, m_swing);
        m_yawRate -= std::exchange(m_swingRate, 0);
    }
    if (std::abs(rise()) > most.y) {
        m_rise.setState(std::copysign(most.y, rise()), 0);
    }
}

void SpringArm::syncTo(const Vec3& position, const ArmScene& scene, const SpringArm& before, double seconds) {
    constexpr double fastestTurn = 150;
    const Rotation actual = rotationAlong(position - scene.origin);
    m_swing = unwrapNear(actual.yaw - m_authoredYaw, m_swing);
    m_fraction = distance(position, scene.origin) / scene.length;
    double riseRate = m_rise.velocity();
    if (seconds > timeEpsilon) {
        const auto rateOf = [&](double change) { return std::clamp(change / seconds, -fastestTurn, fastestTurn); };
        m_swingRate = rateOf(m_swing - before.m_swing);
        m_yawRate = rateOf(m_authoredYaw + m_swing - before.m_authoredYaw - before.m_swing);
        riseRate = rateOf(actual.pitch - scene.direction.pitch - before.rise());
        m_inwardRate = std::clamp((before.m_fraction - m_fraction) * scene.length / seconds, 0.0, maxDollySpeed);
    }
    m_rise.setState(actual.pitch - scene.direction.pitch, riseRate);
}

} // namespace twoshot
