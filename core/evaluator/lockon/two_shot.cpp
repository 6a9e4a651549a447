#include "core/evaluator/lockon/two_shot.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

#include <glm/common.hpp>

namespace twoshot {
namespace {

/// Below this ground gap, in centimetres, the line between the two has no heading worth following.
constexpr double overlap = 0.5;

/// The problem in camera space.
struct Sight {
    /// The player's frame point.
    Vec3 player;
    /// The ray on which the target should be, at a depth of 1.
    Vec3 targetRay;
    /// From player to target: along the ground, and up.
    double gap;
    double rise;
};

/// An arcsine is infinitely steep at 1, where the exact camera ceases to exist. This stops short of that.
double heldSine(double sine, Gave& gave) {
    constexpr double highest = 0.97;
    constexpr double softness = 0.02;
    const double held = softlyWithin(sine, -highest, highest, softness);
    gave.note(Cause::TooClose, std::abs(sine - held));
    return held;
}

/// The pitch of the exact camera: the one at which the line from player to target has its true slope.
double exactPitch(const Sight& sight, Gave& gave) {
    const double length = std::hypot(sight.gap, sight.rise);
    const Vec3 along = normalize(sight.targetRay);
    const Vec3 across = along * dot(sight.player, along) - sight.player;
    const double distanceToRay = glm::length(across);
    const double share = heldSine(distanceToRay / length, gave);
    const Vec3 line =
        along * std::sqrt(1 - share * share) + (distanceToRay > 0 ? across * (share / distanceToRay) : across);
    return std::asin(heldSine(sight.rise / (length * std::hypot(line.x, line.z)), gave)) - std::atan2(line.z, line.x);
}

/// The yaw from the line that puts the target in its column of the screen, at a given pitch.
double yawFromLine(const Sight& sight, double pitch, Gave& gave) {
    const double slope = sight.targetRay.y * std::cos(pitch);
    const double sideways = sight.player.y - sight.targetRay.y * (sight.player.x + sight.rise * std::sin(pitch));
    return std::asin(heldSine(sideways / (sight.gap * std::hypot(1.0, slope)), gave)) - std::atan(slope);
}

/// The pitch that puts the target in its row of the screen, at a given yaw from the line.
double pitchAtYaw(const Sight& sight, double yaw, Gave& gave) {
    const double ahead = sight.gap * std::cos(yaw);
    const double upwards = sight.player.z - sight.targetRay.z * sight.player.x;
    const double reach = std::hypot(1.0, sight.targetRay.z) * std::hypot(ahead, sight.rise);
    return std::asin(heldSine(upwards / reach, gave)) + std::atan2(sight.rise, ahead) - std::atan(sight.targetRay.z);
}

/// The camera's pitch, and its yaw from the line, within the limits.
Rotation limitedTurn(const Sight& sight, const Limits& limits, Gave& gave) {
    const double firstPitch = std::clamp(toDegrees(exactPitch(sight, gave)), limits.minPitch - limits.softness,
                                         limits.maxPitch + limits.softness);

    const double freeYaw = toDegrees(yawFromLine(sight, toRadians(firstPitch), gave));
    const double yaw = softlyWithin(freeYaw, -limits.comeRound, limits.comeRound, limits.softness);
    gave.note(Cause::ComeRound, std::abs(freeYaw - yaw));

    const double freePitch = toDegrees(pitchAtYaw(sight, toRadians(yaw), gave));
    const double pitch = softlyWithin(freePitch, limits.minPitch, limits.maxPitch, limits.softness);
    gave.note(Cause::MinPitch, pitch - freePitch);
    gave.note(Cause::MaxPitch, freePitch - pitch);
    return {.pitch = pitch, .yaw = yaw};
}

/// The shortest arm at which the target is inside the safe frame. `toTarget` runs from the player, in camera space.
/// A longer arm slides the target towards the player's spot, and each edge is one linear condition on it.
double armToKeepInFrame(const Vec3& toPlayer, const Vec3& toTarget, const TwoShot& spots, const Lens& lens) {
    constexpr double safeFrame = 0.45;
    constexpr double roomRoundASpot = 0.02;

    // A spot authored outside the safe frame widens it.
    const Spot outermost = glm::max(glm::abs(spots.playerSpot), glm::abs(spots.targetSpot));
    const Vec3 corner = lens.rayThrough(glm::max(outermost + roomRoundASpot, safeFrame));

    double arm = (nearPlane - toTarget.x) / toPlayer.x;
    for (const Vec3& inwards :
         {Vec3(corner.y, 1, 0), Vec3(corner.y, -1, 0), Vec3(corner.z, 0, 1), Vec3(corner.z, 0, -1)}) {
        arm = std::max(arm, -dot(inwards, toTarget) / dot(inwards, toPlayer));
    }
    return arm;
}

} // namespace

Pair pairOf(const Vec3& player, const Vec3& target, double heldYaw) {
    const Vec3 line = target - player;
    return {player, target, groundLength(line) > overlap ? rotationAlong(line).yaw : heldYaw};
}

Solved solveTwoShot(const Pair& pair, const TwoShot& spots, const Limits& limits, double arm, double fieldOfView,
                    double aspect) {
    Gave gave;
    const Lens lens(fieldOfView, aspect);
    const Vec3 toPlayer = normalize(lens.rayThrough(spots.playerSpot));
    const Vec3 line = pair.target - pair.player;

    const double gap = groundLength(line);
    const double heldGap = std::max(softlyAtLeast(gap, limits.closeRange, limits.closeRange / 5), overlap);
    gave.note(Cause::CloseRange, heldGap - gap);

    Rotation rotation = limitedTurn({toPlayer * arm, lens.rayThrough(spots.targetSpot), heldGap, line.z}, limits, gave);
    rotation.yaw = wrapDegrees(pair.lineYaw + rotation.yaw);
    const Axes axes = axesOf(rotation);
    const Vec3 toTarget = axes.toLocal(line);

    const double neededArm = std::max(armToKeepInFrame(toPlayer, toTarget, spots, lens), arm);
    const double finalArm = std::min(neededArm, std::max(limits.maxArmLength, arm));
    gave.note(Cause::PullBack, finalArm - arm);
    gave.note(Cause::MaxArmLength, neededArm - finalArm);

    // The method takes one of two roots. With far-flung spots it can be the wrong one, though no limit was met.
    const Vec3 target = toPlayer * finalArm + toTarget;
    if (!gave.any()) {
        gave.note(Cause::TooClose, distance(normalize(target), normalize(lens.rayThrough(spots.targetSpot))));
    }

    const Pose pose{pair.player - axes.toWorld(toPlayer * finalArm), rotation, fieldOfView};
    return {{.pose = pose, .focus = std::max(target.x, nearPlane), .arm = finalArm}, gave};
}

} // namespace twoshot
