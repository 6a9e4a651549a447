#include "core/evaluator/rig/first_person_camera.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

namespace twoshot {
namespace {

bool turnsWithCharacter(const ViewTick& now) {
    return now.rig.firstPerson.yawMode == YawMode::FollowsCharacter;
}

Vec3 eyesOf(const ViewTick& now) {
    return now.player.eyes() + axesOf({.yaw = now.player.yaw}).toWorld(now.rig.firstPerson.eyeOffset);
}

} // namespace

FirstPersonCamera::FirstPersonCamera(const ViewTick& now, const Rotation& heading) : m_eyes(eyesOf(now)) {
    turnTo(now, heading);
}

void FirstPersonCamera::advance(const ViewTick& now) {
    const FirstPerson& view = now.rig.firstPerson;
    const bool follows = turnsWithCharacter(now);
    m_eyes.follow(eyesOf(now), view.heightSmoothing, now.tick.seconds);
    m_turn += now.tick.turn * Vec2(follows ? 0 : 1, view.headset ? 0 : 1);

    Vec2 goal(follows ? 0 : m_turn.x, m_turn.y);
    if (now.lookTargets.lockTarget && !view.headset) {
        const Rotation seeing = rotationAlong(*now.lookTargets.lockTarget - camera(now).position);
        goal = {seeing.yaw - (follows ? now.player.yaw : 0), seeing.pitch};
    }
    m_turn = damped(m_turn, Vec2(unwrapNear(goal.x, m_turn.x), goal.y), turnToLockSpeed, now.tick.seconds);
    m_turn = {wrapDegrees(m_turn.x), std::clamp(m_turn.y, -view.pitchLimit, view.pitchLimit)};
}

void FirstPersonCamera::turnTo(const ViewTick& now, const Rotation& heading) {
    const double limit = now.rig.firstPerson.pitchLimit;
    m_turn = {turnsWithCharacter(now) ? 0 : heading.yaw, std::clamp(heading.pitch, -limit, limit)};
}

ViewPose FirstPersonCamera::camera(const ViewTick& now) const {
    const Vec3 eyes = eyesOf(now);
    const double yaw = wrapDegrees(m_turn.x + (turnsWithCharacter(now) ? now.player.yaw : 0));
    // Stairs are smoothed, but a fall does not leave the eyes behind.
    constexpr double maxLag = 80;
    const double lag = m_eyes.lag().z;
    const double height = m_eyes.point().z - (lag - softClamp(lag, -maxLag, maxLag, maxLag / 4));
    return lookingAlong({now.rig.firstPerson.headset ? 0 : m_turn.y, yaw}, {eyes.x, eyes.y, height});
}

} // namespace twoshot
