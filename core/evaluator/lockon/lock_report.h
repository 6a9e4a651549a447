#pragma once

#include "core/evaluator/lockon/lock.h"
#include "core/evaluator/types/frame.h"

namespace twoshot {

/// Fills in the lock-on fields of a frame whose camera is already set. `lock` may be null.
void describeLock(Frame& frame, const Lock* lock, const View& view, const Tick& now);

} // namespace twoshot
