#pragma once

#include "core/assets/rig.h"
#include "core/evaluator/camera_pose.h"

namespace twoshot {

struct RigState {
    /// What the arm hangs from. It lags behind the player's frame point.
    Vec3 pivot{0};
    Rotation heading = {};
};

/// At rest behind the player, level.
RigState restingRig(const Vec3& framePoint, double yaw);

/// Follows a frame point that moves from `before` to `after`.
void follow(RigState& state, const Rig& rig, const Vec3& before, const Vec3& after, double seconds);

/// A yaw and a pitch after the player has turned them, as far as the pitch may go. The yaw is not wrapped.
Vec2 steered(const Vec2& heading, const Vec2& turn);

/// Turns the rig to `heading`, as far as its pitch may go.
void turnTo(RigState& state, const Rotation& heading);

Vec3 cameraPosition(const RigState& state, double armLength, const Vec3& socketOffset);

CameraPose rigCamera(const RigState& state, const Rig& rig, double aspect);

} // namespace twoshot
