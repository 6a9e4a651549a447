#include "core/evaluator/projection/spot_solve.h"

#include "core/base/angles.h"

#include <algorithm>

namespace twoshot {
namespace {

constexpr double epsilon = 1e-9;
/// In centimetres. Two points nearer than this have no direction between them.
constexpr double touching = 1e-3;

/// Returns `camera` the pitch and yaw that turn `seen`, a direction in its own space, onto `line`.
SpotSolution turnedOnto(Pose camera, const Vec3& seen, const Vec3& line) {
    const Vec3 level = axesOf({.roll = camera.rotation.roll}).toWorld(normalize(seen));
    const double sine = line.z / (length(line) * std::max(std::hypot(level.x, level.z), epsilon));
    const double slope = std::asin(std::clamp(sine, -1.0, 1.0));
    const double ownSlope = std::atan2(level.z, level.x);
    // Two pitches give the line its slope. The one that is nearer to level is the usual one.
    const double first = wrapDegrees(toDegrees(slope - ownSlope));
    const double second = wrapDegrees(180 - toDegrees(slope + ownSlope));
    const double pitch = std::abs(first) <= std::abs(second) + epsilon ? first : second;

    const double aside = rotationAlong(axesOf({.pitch = pitch}).toWorld(level)).yaw;
    camera.rotation.pitch = pitch;
    // Straight up or down, any heading will do.
    camera.rotation.yaw = groundLength(line) > epsilon ? wrapDegrees(rotationAlong(line).yaw - aside) : 0;
    const bool isPossible = std::abs(sine) <= 1 + epsilon && std::abs(pitch) <= 90 + 1e-6;
    return {camera, isPossible ? ShotFault::None : ShotFault::TooSteep};
}

} // namespace

SpotSolution aimedAt(Pose camera, const ScreenTarget& aim, double aspect) {
    if (distance(aim.point, camera.position) < touching) {
        return {camera, ShotFault::OnAnchor};
    }
    return turnedOnto(camera, Lens(camera.fieldOfView, aspect).rayThrough(aim.spot), aim.point - camera.position);
}

SpotSolution placedBy(Pose camera, const ScreenTarget& anchor, double depth, const ScreenTarget& aim, double aspect) {
    const Vec3 line = aim.point - anchor.point;
    if (length(line) < touching) {
        return {camera, ShotFault::AnchorsTooClose};
    }
    // In camera space the anchor is known, and the other lies where its ray meets a sphere round that.
    const Lens lens(camera.fieldOfView, aspect);
    const Vec3 seen = lens.rayThrough(anchor.spot) * depth;
    const Vec3 ray = normalize(lens.rayThrough(aim.spot));
    const double abreast = dot(seen, ray);
    const Vec3 across = ray * abreast - seen;
    const double halfChordSquared = dot(line, line) - dot(across, across);
    const double halfChord = std::sqrt(std::max(halfChordSquared, 0.0));

    const auto meeting = [&](double beyond) {
        SpotSolution solution = turnedOnto(camera, across + ray * beyond, line);
        solution.pose.position = anchor.point - axesOf(solution.pose.rotation).toWorld(seen);
        if (halfChordSquared < -epsilon || abreast + beyond <= touching) {
            solution.fault = ShotFault::AnchorsTooClose;
        }
        return solution;
    };
    const SpotSolution farther = meeting(halfChord);
    if (farther.fault != ShotFault::TooSteep) {
        return farther;
    }
    const SpotSolution nearer = meeting(-halfChord);
    return nearer.fault == ShotFault::None ? nearer : farther;
}

} // namespace twoshot
