#pragma once

#include "core/evaluator/collision/probe.h"
#include "core/evaluator/shot/shot_player.h"

namespace twoshot {

/// Looks along a shot that is about to start, and gives it in the first of the ways that its Walls allow which shows
/// its subjects: as authored, mirrored, turned, its fallback, or not at all.
ShotPlayer chooseVariant(ShotPlayer shot, const Probe& probe, const Tick& now);

} // namespace twoshot
