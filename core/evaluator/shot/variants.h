#pragma once

#include "core/evaluator/collision/probe.h"
#include "core/evaluator/shot/shot_player.h"

namespace twoshot {

/// Tests a shot that is about to start against the level. Returns the first variant that its Walls settings allow and
/// that shows its subjects: as authored, mirrored, turned, its fallback, or the gameplay camera. For a block that has
/// just cut in, only the turn is chosen again.
ShotPlayer chooseVariant(ShotPlayer shot, const Probe& probe, const Tick& now);

} // namespace twoshot
