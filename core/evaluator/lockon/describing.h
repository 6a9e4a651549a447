#pragma once

#include "core/evaluator/frame.h"
#include "core/evaluator/lockon/lock.h"

namespace twoshot {

/// Fills in what a lock knows of a frame, whose camera is already set.
void describeLock(Frame& frame, const Lock* lock, const View& view, const Tick& now);

} // namespace twoshot
