#pragma once

#include "core/evaluator/lockon/two_shot.h"

namespace twoshot {

/// The camera of a lock that has arrived. With no preset, or its two-shot off, the rig hangs from `pivot` and
/// turns to look at the target.
Solved lockCamera(const LockOnPreset* preset, const Rig& rig, const Pair& pair, const Vec3& pivot, double aspect);

/// The frame that a lock comes to rest on when the two frame points stand still.
Frame restingFrame(const LockOnPreset& preset, const Rig& rig, const Vec3& player, const Vec3& target, double aspect);

/// How long locking on takes when the camera must turn by `turn` degrees.
double lockOnTime(const LockTiming& timing, double turn);

} // namespace twoshot
