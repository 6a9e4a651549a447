#pragma once

#include "core/evaluator/types/frame.h"
#include "core/evaluator/types/input.h"

namespace twoshot {

/// The settled frame of a lock on the first of the input's others, with everyone standing still and the camera on the
/// authored side. The only obstacle is the ground under the player. `steer` is the stick's position, from -1 to 1.
Frame restingFrame(const Preset& preset, const Rig& rig, const Input& input, const Vec2& steer = Vec2(0));

/// The same for two frame points in empty space.
Frame restingFrame(const Preset& preset, const Rig& rig, const Vec3& player, const Vec3& target, double aspect);

} // namespace twoshot
