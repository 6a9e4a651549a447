#pragma once

#include "core/evaluator/lockon/arm_solver.h"
#include "core/evaluator/lockon/two_shot_layout.h"
#include "core/evaluator/types/frame.h"

// Composes the two-shot for one instant. It has no state and no smoothing.
namespace twoshot {

/// The fighters' positions, and the camera's settings.
struct TwoShotInput {
    const LockOnPreset& preset;
    const Group& group;
    Vec3 player;
    Vec3 target;
    /// How tall the target is, and how far their top is above the locked point.
    double targetHeight;
    double headroom;
    double lineYaw;
    bool isMirrored;
    /// The yaw and pitch, when the player or a held angle sets them.
    std::optional<Vec2> givenTurn;
    double arm;
    double fieldOfView;
    double aspect;
    /// Any view. Passing the last tick's saves trigonometry.
    const View& cachedView;
};

struct Composition {
    TwoShotLayout layout = {};
    WantedSpots wanted = {};
    /// The yaw of the same shot from the other side of the line.
    double mirroredYaw = 0;
    Deviations deviations = {};
};

Composition compose(const TwoShotInput& input);

FitRules fitRulesOf(const LockOnPreset& preset, double aspect);

/// The authored spots for fighters `gap` apart on the ground, with Close Up blended in.
WantedSpots spotsAt(const LockOnPreset& preset, double gap);

/// The Stand Back limit, or the authored arm if that is longer.
inline double longestArm(const LockOnPreset& preset, double arm) {
    return std::max(preset.limits.maxArmLength, arm);
}

} // namespace twoshot
