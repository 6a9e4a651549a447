#pragma once

#include "core/evaluator/types/frame.h"
#include "core/evaluator/types/tick.h"

namespace twoshot {

/// Brings the frame's markers up to date with its camera and target, `seconds` after the last frame.
void updateMarkers(Frame& frame, const LockOnPreset& preset, const View& view, const Tick& now, double seconds);

} // namespace twoshot
