#pragma once

#include "core/base/angles.h"
#include "core/evaluator/projection/view.h"

namespace twoshot {

/// A two-shot camera as parameters that can be interpolated. Any interpolation of two layouts keeps the player on
/// screen.
struct TwoShotLayout {
    /// Yaw and pitch.
    Vec2 turn{0};
    Spot playerSpot{0};
    Spot targetSpot{0};
    /// From the player's frame point to the target's.
    Vec3 line{0};
    /// The authored arm length, and the length added to fit both fighters.
    double arm = 0;
    double pullBack = 0;
    double fieldOfView = 0;

    Rotation rotation() const { return {.pitch = turn.y, .yaw = wrapDegrees(turn.x)}; }
    Pose pose() const { return {.rotation = rotation(), .fieldOfView = fieldOfView}; }
};

inline TwoShotLayout operator+(const TwoShotLayout& a, const TwoShotLayout& b) {
    return {a.turn + b.turn, a.playerSpot + b.playerSpot, a.targetSpot + b.targetSpot,  a.line + b.line,
            a.arm + b.arm,   a.pullBack + b.pullBack,     a.fieldOfView + b.fieldOfView};
}

inline TwoShotLayout operator*(const TwoShotLayout& a, double factor) {
    return {a.turn * factor, a.playerSpot * factor, a.targetSpot * factor, a.line * factor,
            a.arm * factor,  a.pullBack * factor,   a.fieldOfView * factor};
}

inline TwoShotLayout operator-(const TwoShotLayout& a, const TwoShotLayout& b) {
    return a + b * -1.0;
}

} // namespace twoshot
