#pragma once

#include "core/evaluator/types/effective_rig.h"
#include "core/evaluator/types/frame.h"

namespace twoshot {

/// The input to a framer for one tick.
struct FramerInput {
    const LockOnPreset& preset;
    /// The rig that the preset's changes apply to.
    EffectiveRig rig;
    const Group& group;
    Vec3 player;
    Vec3 target;
    double targetHeight;
    /// The height from the locked point to the top of the target's head.
    double headroom;
    /// The look input of this tick in degrees: x right, y up.
    Vec2 turn;
    double seconds;
    double aspect;

    /// The player's field of view option.
    double lensOffset;

    /// The authored arm length. It has a minimum, since a player inside the near plane has no position on screen.
    double arm() const { return std::max(preset.camera.armLength.value_or(rig.values.armLength), 2 * nearPlane); }
    double fieldOfView() const {
        return rig.lensFor(preset.camera.fieldOfView.value_or(rig.values.fieldOfView) + lensOffset, aspect);
    }
};

/// The state of the camera when a lock starts.
struct LockStart {
    /// The camera's rotation on screen.
    Rotation heading = {};
    /// Ignore that rotation, and start settled on the authored side of the line.
    bool isAtRest = false;
    /// With `isAtRest`: how far the stick is held, from -1 to 1 on each axis.
    Vec2 steer{0};
};

struct FramerOutput {
    CameraPose camera = {};
    /// The point being framed: the locked point, or a point on the way there after a switch.
    Vec3 aim{0};
    std::optional<WantedSpots> wanted = {};
    Deviations deviations = {};
    /// The yaw that the stick has added.
    double steeredYaw = 0;
    /// The view of `camera`.
    View view = {};
};

} // namespace twoshot
