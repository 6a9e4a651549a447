#pragma once

#include "core/evaluator/frame.h"
#include "core/evaluator/lockon/stance.h"

// The two-shot for one instant, with no memory and no time.
namespace twoshot {

/// How the fighters stand, and what the camera has to work with.
struct Brief {
    const LockOnPreset& preset;
    const Group& group;
    Vec3 player;
    Vec3 target;
    /// How tall the target is, and how far their top is above the locked point.
    double targetHeight;
    double headroom;
    double lineYaw;
    bool isMirrored;
    /// The yaw and pitch, when they are not the lock's to choose.
    std::optional<Vec2> givenTurn;
    double arm;
    double fieldOfView;
    double aspect;
    /// Any will do, and the last tick's saves work.
    const View& alike;
};

struct Composition {
    Stance stance = {};
    WantedSpots wanted = {};
    /// The yaw that the other side of the line would have.
    double mirroredYaw = 0;
    Gave gave = {};
};

Composition compose(const Brief& brief);

Hold holdOf(const LockOnPreset& preset, double aspect);

/// The authored spots at a ground gap, with Close Up mixed in.
WantedSpots spotsAt(const LockOnPreset& preset, double gap);

/// A limit never shortens the arm.
inline double longestArm(const LockOnPreset& preset, double arm) {
    return std::max(preset.limits.maxArmLength, arm);
}

} // namespace twoshot
