#pragma once

#include "core/assets/shot.h"
#include "core/evaluator/camera_pose.h"

namespace twoshot {

/// The camera of a valid shot, with its field of view as keyed. Outside the shot it holds the nearer end.
CameraPose sampleShot(const Shot& shot, double time);

/// How many cuts fall after `from`, up to and at `to`.
std::uint32_t cutsBetween(const Shot& shot, double from, double to);

} // namespace twoshot
