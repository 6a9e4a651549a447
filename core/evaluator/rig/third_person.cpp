#include "core/evaluator/rig/third_person.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

namespace twoshot {

RigState restingRig(const Vec3& framePoint, double yaw) {
    return {framePoint, {.yaw = wrapDegrees(yaw)}};
}

void follow(RigState& state, const Rig& rig, const Vec3& before, const Vec3& after, double seconds) {
    state.pivot = lagBehind(state.pivot, before, after, rig.thirdPerson.positionLagSpeed, seconds);
}

Vec2 steered(const Vec2& heading, const Vec2& turn) {
    constexpr double lowestPitch = -80;
    constexpr double highestPitch = 70;
    return {heading.x + turn.x, std::clamp(heading.y + turn.y, lowestPitch, highestPitch)};
}

void turnTo(RigState& state, const Rotation& heading) {
    state.heading = {.pitch = steered({0, heading.pitch}, Vec2(0)).y, .yaw = wrapDegrees(heading.yaw)};
}

Vec3 cameraPosition(const RigState& state, double armLength, const Vec3& socketOffset) {
    return state.pivot + axesOf(state.heading).toWorld(socketOffset - Vec3(armLength, 0, 0));
}

CameraPose rigCamera(const RigState& state, const Rig& rig, double aspect) {
    const ThirdPerson& arm = rig.thirdPerson;
    return {.pose = {cameraPosition(state, arm.armLength, arm.socketOffset), state.heading,
                     realFieldOfView(rig.fieldOfView, rig.aspectPolicy, aspect)},
            .focus = std::max(arm.armLength - arm.socketOffset.x, nearPlane),
            .arm = arm.armLength};
}

} // namespace twoshot
