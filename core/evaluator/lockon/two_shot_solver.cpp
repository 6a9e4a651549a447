#include "core/evaluator/lockon/two_shot_solver.h"

#include "core/base/angles.h"
#include "core/base/easing.h"
#include "core/settings/setting.h"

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

/// Soft-clamps a sine short of 1, where the arcsine is infinitely steep and no exact camera exists.
double heldSine(double sine, Deviations& deviations) {
    constexpr double highest = 0.97;
    constexpr double softness = 0.02;
    const double held = softClamp(sine, -highest, highest, softness);
    deviations.record(Cause::TooClose, std::abs(sine - held));
    return held;
}

/// The pitch of the exact camera: the one at which the line from player to target has its true slope.
Angle exactPitch(const Sight& sight, Deviations& deviations) {
    const double length = glm::length(Vec2(sight.gap, sight.rise));
    const Vec3 along = normalize(sight.targetRay);
    const Vec3 across = along * dot(sight.player, along) - sight.player;
    const double distanceToRay = glm::length(across);
    const double fraction = heldSine(distanceToRay / length, deviations);
    const Vec3 line =
        along * std::sqrt(1 - fraction * fraction) + (distanceToRay > 0 ? across * (fraction / distanceToRay) : across);
    const double shortening = 1 / glm::length(Vec2(line.x, line.z));
    return Angle::ofSine(heldSine(sight.rise / length * shortening, deviations)) -
           Angle{line.x * shortening, line.z * shortening};
}

Angle clamped(const Angle& angle, double low, double high) {
    // An angle lies between its sine and its tangent, so this test usually saves an arctangent.
    const auto isWithin = [&](double radians) { return radians >= toRadians(low) && radians <= toRadians(high); };
    return angle.cosine > 0 && isWithin(angle.sine) && isWithin(angle.tangent())
               ? angle
               : Angle::ofDegrees(std::clamp(angle.degrees(), low, high));
}

/// The yaw from the line that puts the target in its column of the screen, at a given pitch.
Angle yawFromLine(const Sight& sight, const Angle& pitch, Deviations& deviations) {
    const double slope = sight.targetRay.y * pitch.cosine;
    const double cosine = 1 / length(Vec2(1, slope));
    const double sideways = sight.player.y - sight.targetRay.y * (sight.player.x + sight.rise * pitch.sine);
    return Angle::ofSine(heldSine(sideways / sight.gap * cosine, deviations)) - Angle{cosine, slope * cosine};
}

/// The pitch in degrees that puts the target in its row of the screen, at a given yaw from the line.
double pitchAtYaw(const Sight& sight, const Angle& yaw, Deviations& deviations) {
    const Vec2 line(sight.gap * yaw.cosine, sight.rise);
    const Vec2 ray(1, sight.targetRay.z);
    const double upwards = sight.player.z - sight.targetRay.z * sight.player.x;
    const Angle beyondRay = Angle::ofSine(heldSine(upwards / std::sqrt(dot(ray, ray) * dot(line, line)), deviations)) -
                            Angle{line.x, -line.y};
    // Only past a quarter turn could the sum wrap round.
    const Angle pitch = beyondRay - Angle{ray.x, ray.y};
    return pitch.cosine > 0 ? pitch.degrees() : beyondRay.degrees() - Angle{ray.x, ray.y}.degrees();
}

/// The lowest pitch allowed. The exact camera looks ever more steeply down as a low target comes near, so the limit is
/// raised at close range. For a short target it rises earlier, so that the view does not dive and then recover.
double lowestPitchFor(const TwoShotProblem& problem, const Limits& limits) {
    constexpr Range lowBy{25, 70};
    if (-problem.line.z <= lowBy.min) {
        return limits.minPitch;
    }
    const double goneBy = limits.closeRange * (problem.isTargetShort ? 3 : 1.4);
    const double closeness = 1 - smoothstep(limits.closeRange, goneBy, groundLength(problem.line));
    return lerp(limits.minPitch, std::clamp(limits.lowTargetPitch, limits.minPitch, limits.maxPitch),
                closeness * smoothstep(lowBy.min, lowBy.max, -problem.line.z));
}

/// Soft-clamps a yaw to the world yaw range, if there is one.
double withinWorldYaw(double yaw, const Limits& limits) {
    if (!limits.limitsWorldYaw) {
        return yaw;
    }
    return softClamp(unwrapNear(yaw, (limits.minYaw + limits.maxYaw) / 2), limits.minYaw, limits.maxYaw,
                     limits.softness);
}

} // namespace

TwoShotTurn solveTwoShot(const TwoShotProblem& problem, const Limits& limits, Deviations& deviations) {
    const double gap = groundLength(problem.line);
    const double heldGap = std::max(softClampMin(gap, limits.closeRange, limits.closeRange / 5), minGroundGap);
    deviations.record(Cause::CloseRange, heldGap - gap);
    const Sight sight{normalize(problem.lens.rayThrough(problem.playerSpot)) * problem.arm,
                      problem.lens.rayThrough(problem.targetSpot), heldGap, problem.line.z};

    const double minPitch = lowestPitchFor(problem, limits);
    const Angle firstPitch =
        clamped(exactPitch(sight, deviations), minPitch - limits.softness, limits.maxPitch + limits.softness);
    const Angle exactTurn = yawFromLine(sight, firstPitch, deviations);
    const double freeTurn = exactTurn.degrees();
    const double turn = softClamp(freeTurn, -limits.comeRound, limits.comeRound, limits.softness);
    deviations.record(Cause::ComeRound, std::abs(freeTurn - turn));
    const double yaw = withinWorldYaw(problem.lineYaw + turn, limits);
    deviations.record(Cause::WorldYaw, std::abs(wrapDegrees(yaw - problem.lineYaw - turn)));

    // Seen from beyond side-on, no pitch puts the target in their row.
    constexpr double sideOn = 85;
    const bool isExact = turn == freeTurn && !limits.limitsWorldYaw && std::abs(turn) < sideOn;
    const double freePitch = pitchAtYaw(
        sight, isExact ? exactTurn : Angle::ofDegrees(std::min(std::abs(wrapDegrees(yaw - problem.lineYaw)), sideOn)),
        deviations);
    const double pitch = softClamp(freePitch, minPitch, limits.maxPitch, limits.softness);
    deviations.record(Cause::MinPitch, pitch - freePitch);
    deviations.record(Cause::MaxPitch, freePitch - pitch);
    return {{pitch, yaw}, withinWorldYaw(problem.lineYaw - turn, limits), freePitch};
}

} // namespace twoshot
