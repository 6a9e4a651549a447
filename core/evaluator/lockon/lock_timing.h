#pragma once

#include "core/assets/lock_on_preset.h"

namespace twoshot {

/// How long locking on takes when the camera must turn by `turn` degrees.
double lockOnTime(const LockTiming& timing, double turn);

/// The shortest duration for a smoothstep turn of `turn` degrees that stays within Top Turn Rate.
double timeWithinTopRate(const LockOnPreset& preset, double turn);

} // namespace twoshot
