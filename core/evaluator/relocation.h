#pragma once

#include "core/evaluator/camera_state.h"

namespace twoshot {

// Handles a player who has changed their frame of reference, or has teleported.

/// If the input has a new frame of reference, converts the last step's actors into it and returns the conversion.
std::optional<Rebase> enterFrameOfReference(CameraState& state, const Input& input);

struct Jump {
    /// The yaw that the game asked to add to the camera, and how far the character has turned.
    double turn = 0;
    double playerTurn = 0;
};

/// Detects a teleport. It then forgets the last step's actors, so that nobody is interpolated across the jump.
std::optional<Jump> findJump(CameraState& state, const Input& input, double seconds);

void cutAfter(const Jump& jump, const CameraAssets& assets, CameraState& state, const StepScene& scene);

} // namespace twoshot
