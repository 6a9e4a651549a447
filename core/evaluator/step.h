#pragma once

#include "core/evaluator/camera_state.h"

namespace twoshot {

/// The camera is simulated in fixed ticks of this many seconds, whatever the game's frame rate. A lock-on that is
/// turning fast uses half ticks.
constexpr double tickLength = 1.0 / 60;

/// Advances `state` by `seconds` of real time, which may be 0, and returns the camera for this frame. The editor, the
/// command line and the game all call this. On the first step the camera starts at rest behind the player.
/// The frame belongs to `state`, and is valid until its next step.
const Frame& step(const CameraAssets& assets, CameraState& state, const Input& input, double seconds);

} // namespace twoshot
