#include "core/evaluator/lockon/two_shot.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

namespace twoshot {
namespace {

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

/// The world yaw range has a middle, and every heading is counted from there.
double withinWorldYaw(double yaw, const Limits& limits) {
    if (!limits.limitsWorldYaw) {
        return yaw;
    }
    return softlyWithin(windNear(yaw, (limits.minYaw + limits.maxYaw) / 2), limits.minYaw, limits.maxYaw,
                        limits.softness);
}

} // namespace

TwoShotTurn solveTwoShot(const TwoShotProblem& problem, const Limits& limits, Gave& gave) {
    const double gap = groundLength(problem.line);
    const double heldGap = std::max(softlyAtLeast(gap, limits.closeRange, limits.closeRange / 5), overlap);
    gave.note(Cause::CloseRange, heldGap - gap);
    const Sight sight{normalize(problem.lens.rayThrough(problem.playerSpot)) * problem.arm,
                      problem.lens.rayThrough(problem.targetSpot), heldGap, problem.line.z};

    const double firstPitch = std::clamp(toDegrees(exactPitch(sight, gave)), limits.minPitch - limits.softness,
                                         limits.maxPitch + limits.softness);

    const double freeTurn = toDegrees(yawFromLine(sight, toRadians(firstPitch), gave));
    const double turn = softlyWithin(freeTurn, -limits.comeRound, limits.comeRound, limits.softness);
    gave.note(Cause::ComeRound, std::abs(freeTurn - turn));
    const double yaw = withinWorldYaw(problem.lineYaw + turn, limits);
    gave.note(Cause::WorldYaw, std::abs(wrapDegrees(yaw - problem.lineYaw - turn)));

    // Seen from beyond side-on, no pitch puts the target in their row.
    constexpr double sideOn = 85;
    const double turnInForce = std::min(std::abs(wrapDegrees(yaw - problem.lineYaw)), sideOn);
    const double freePitch = toDegrees(pitchAtYaw(sight, toRadians(turnInForce), gave));
    const double pitch = softlyWithin(freePitch, limits.minPitch, limits.maxPitch, limits.softness);
    gave.note(Cause::MinPitch, pitch - freePitch);
    gave.note(Cause::MaxPitch, freePitch - pitch);
    return {{pitch, yaw}, withinWorldYaw(problem.lineYaw - turn, limits), freePitch};
}

} // namespace twoshot
