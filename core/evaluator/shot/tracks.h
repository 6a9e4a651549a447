#pragma once

#include "core/assets/shot.h"

// A shot's time-scale and shake tracks, at a time of the shot.

namespace twoshot {

/// How fast the shot asks the world to run, from `time` on.
double timeScaleAt(const Shot& shot, double time);
/// The first time after `time` at which that may change. It is infinite when there is none.
double nextTimeScaleChange(const Shot& shot, double time);
/// How much of the world's time passes between two times of the shot.
double worldTimeBetween(const Shot& shot, double from, double to);

/// The yaw and pitch that shakes add. `heldBack` is the time that the shot has lost to the game's hit-stops.
Vec2 shakeAt(const Shot& shot, double time, double heldBack);

} // namespace twoshot
