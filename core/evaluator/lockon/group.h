#pragma once

#include "core/evaluator/frame.h"
#include "core/evaluator/step_scene.h"

namespace twoshot {

/// The enemies nearest the target, nearest first. Each fades out towards the edge of the radius, and as another
/// comes to take their place, so that nobody's coming or going pops.
Group groupRound(ActorId target, const Vec3& targetPoint, const GroupFraming& settings, const Tick& tick);

} // namespace twoshot
