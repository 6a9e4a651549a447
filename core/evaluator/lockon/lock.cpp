#include "core/evaluator/lockon/lock.h"

#include "core/base/angles.h"
#include "core/base/easing.h"
#include "core/evaluator/rig/third_person.h"

namespace twoshot {
namespace {

/// The heading at which a rig with a socket offset has the target in the middle of its picture.
Rotation headingToLookAt(const Pair& pair, const Vec3& pivot, const Vec3& socketOffset) {
    constexpr double steadyWithin = 150;
    constexpr double lowestPitch = -55;
    constexpr double highestPitch = 35;
    constexpr double softness = 5;
    const auto angleAcross = [](double offset, double distance) {
        return std::asin(softlyWithin(offset / distance, -0.7, 0.7, 0.1));
    };

    // The player's own line, so that the lagging pivot cannot swing the view round in a clinch.
    const double gap = softlyAtLeast(groundLength(pair.target - pair.player), steadyWithin, steadyWithin / 5);
    const double rise = pair.target.z - pivot.z;
    const double yaw = angleAcross(socketOffset.y, gap);
    const double ahead = gap * std::cos(yaw);
    const double pitch = std::atan2(rise, ahead) - angleAcross(socketOffset.z, std::hypot(ahead, rise));
    return {.pitch = softlyWithin(toDegrees(pitch), lowestPitch, highestPitch, softness),
            .yaw = wrapDegrees(pair.lineYaw - toDegrees(yaw))};
}

} // namespace

Solved lockCamera(const LockOnPreset* preset, const Rig& rig, const Pair& pair, const Vec3& pivot, double aspect) {
    const CameraChanges changes = preset ? preset->camera : CameraChanges{};
    const double arm = changes.armLength.value_or(rig.thirdPerson.armLength);
    const double fieldOfView = realFieldOfView(changes.fieldOfView.value_or(rig.fieldOfView), rig.aspectPolicy, aspect);
    if (preset && preset->twoShot.enabled) {
        // A rig may have no arm at all, and a player inside the near plane has no spot.
        return solveTwoShot(pair, preset->twoShot, preset->limits, std::max(arm, 2 * nearPlane), fieldOfView, aspect);
    }

    const Vec3& socket = rig.thirdPerson.socketOffset;
    const RigState looking{pivot, headingToLookAt(pair, pivot, socket)};
    const Pose pose{cameraPosition(looking, arm, socket), looking.heading, fieldOfView};
    return {{.pose = pose, .focus = std::max(View(pose, aspect).depthOf(pair.target), nearPlane), .arm = arm}};
}

Frame restingFrame(const LockOnPreset& preset, const Rig& rig, const Vec3& player, const Vec3& target, double aspect) {
    const Solved solved = lockCamera(&preset, rig, pairOf(player, target), player, aspect);
    const View view(solved.camera.pose, aspect);
    return {.camera = solved.camera,
            .phase = LockPhase::Locked,
            .gave = solved.gave,
            .playerSpot = view.spotOf(player),
            .targetSpot = view.spotOf(target)};
}

double lockOnTime(const LockTiming& timing, double turn) {
    const double turning =
        timing.timeFollowsTheTurn ? std::min(std::abs(turn) / timing.turningAt, timing.noLongerThan) : 0;
    return std::max(timing.framingBlendTime, turning);
}

} // namespace twoshot
