#include "core/base/curve.h"

#include <cmath>

namespace twoshot {
namespace {

double slopeBetween(const CurveKey& from, const CurveKey& to) {
    return (to.value - from.value) / (to.time - from.time);
}

double automaticTangent(const CurveKey& before, const CurveKey& key, const CurveKey& after) {
    const bool endsRun = before.time == key.time || key.time == after.time ||
                         before.interpolation == Interpolation::Hold || key.interpolation == Interpolation::Hold;
    if (endsRun) {
        return 0;
    }
    const double arriving = slopeBetween(before, key);
    const double leaving = slopeBetween(key, after);
    if (arriving * leaving <= 0) {
        return 0;
    }

    // The parabola through the three keys, unless a straight segment dictates the speed.
    double tangent = lerp(arriving, leaving, (key.time - before.time) / (after.time - before.time));
    if (before.interpolation == Interpolation::Linear) {
        tangent = arriving;
    } else if (key.interpolation == Interpolation::Linear) {
        tangent = leaving;
    }

    // A cubic cannot overshoot while its tangents stay within three times its mean slope.
    const double steepest = 3 * std::min(std::abs(arriving), std::abs(leaving));
    return std::clamp(tangent, -steepest, steepest);
}

} // namespace

Slopes slopesAt(const CurveKey& before, const CurveKey& key, const CurveKey& after) {
    if (key.slopes) {
        return *key.slopes;
    }
    const double slope = automaticTangent(before, key, after);
    return {slope, slope};
}

double sampleSegment(const CurveWindow& window, double time) {
    const auto& [before, from, to, after] = window;
    const double span = to.time - from.time;
    if (span <= 0 || time <= from.time + timeEpsilon || from.interpolation == Interpolation::Hold) {
        return from.value;
    }
    const double fraction = std::min((time - from.time) / span, 1.0);
    if (from.interpolation == Interpolation::Linear) {
        return lerp(from.value, to.value, fraction);
    }
    const double rest = 1 - fraction;
    const double bend = slopesAt(before, from, to).leave * rest - slopesAt(from, to, after).arrive * fraction;
    return lerp(from.value, to.value, smoothstep(fraction)) + span * fraction * rest * bend;
}

} // namespace twoshot
