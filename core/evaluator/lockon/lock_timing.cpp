#include "core/evaluator/lockon/lock_timing.h"

#include <algorithm>
#include <cmath>

namespace twoshot {

double lockOnTime(const LockTiming& timing, double turn) {
    const double turning =
        timing.timeFollowsTheTurn ? std::min(std::abs(turn) / timing.turningAt, timing.noLongerThan) : 0;
    return std::max(timing.framingBlendTime, turning);
}

double timeWithinTopRate(const LockOnPreset& preset, double turn) {
    constexpr double peakOverMean = 1.5;
    return choosesAngle(preset) && preset.dynamics.enabled ? peakOverMean * std::abs(turn) / preset.dynamics.maxTurnRate
                                                           : 0;
}

} // namespace twoshot
