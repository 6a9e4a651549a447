#pragma once

#include "core/evaluator/frame.h"
#include "core/evaluator/input.h"

namespace twoshot {

/// The frame that a lock on the first of the input's others comes to rest on when everyone stands still, on the
/// authored side. Of the obstacles only the ground under the player counts.
/// `steer` is how far the stick is held, from -1 to 1 on each axis.
Frame restingFrame(const Preset& preset, const Rig& rig, const Input& input, const Vec2& steer = Vec2(0));

/// The same for two frame points in empty space.
Frame restingFrame(const Preset& preset, const Rig& rig, const Vec3& player, const Vec3& target, double aspect);

} // namespace twoshot
