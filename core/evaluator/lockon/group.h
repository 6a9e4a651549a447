#pragma once

#include "core/evaluator/types/frame.h"
#include "core/evaluator/types/tick.h"

namespace twoshot {

/// The enemies nearest the target, nearest first. A member's weight fades towards the edge of the radius, and when
/// another is about to replace them, so that the camera never pops.
Group groupRound(ActorId target, const Vec3& targetPoint, const GroupFraming& settings, const Tick& tick);

} // namespace twoshot
