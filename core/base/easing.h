#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace twoshot {

/// Times closer than this are the same instant: it absorbs the rounding in a sum of time steps.
constexpr double timeEpsilon = 1e-8;

template <class T>
T lerp(const T& from, const T& to, double fraction) {
    return from + (to - from) * fraction;
}

/// Rises from 0 to 1 as `fraction` does, flat at both ends.
inline double smoothstep(double fraction) {
    const double x = std::clamp(fraction, 0.0, 1.0);
    return x * x * (3 - 2 * x);
}

inline double smoothstep(double from, double to, double value) {
    return to == from ? static_cast<double>(value > to) : smoothstep((value - from) / (to - from));
}

/// `elapsed / duration`, clamped to 0 to 1. A duration of 0 gives 1.
inline double fractionOf(double elapsed, double duration) {
    return duration > 0 ? std::clamp(elapsed / duration, 0.0, 1.0) : static_cast<double>(elapsed >= 0);
}

/// A smoothstep with given slopes at its start and its end. With both at 1 it is a straight line.
inline double hermiteStep(double fraction, double startSlope, double endSlope) {
    const double x = std::clamp(fraction, 0.0, 1.0);
    return smoothstep(x) + x * (1 - x) * (startSlope * (1 - x) - endSlope * x);
}

enum class Ease : std::uint8_t { Smooth, Gentle, EaseIn, EaseOut, Linear };

inline double eased(Ease ease, double fraction) {
    const double x = std::clamp(fraction, 0.0, 1.0);
    switch (ease) {
    case Ease::Gentle:
        return x * x * x * (10 + x * (6 * x - 15));
    case Ease::EaseIn:
        return x * x;
    case Ease::EaseOut:
        return x * (2 - x);
    case Ease::Linear:
        return x;
    case Ease::Smooth:
        break;
    }
    return smoothstep(x);
}

/// The identity until `softness` before `limit`, then a parabola that flattens onto it.
inline double softClampMax(double value, double limit, double softness) {
    if (value <= limit - softness) {
        return value;
    }
    if (value >= limit + softness) {
        return limit;
    }
    const double left = limit + softness - value;
    return limit - left * left / (4 * softness);
}

inline double softClampMin(double value, double limit, double softness) {
    return -softClampMax(-value, -limit, softness);
}

/// Both limits at once. A narrow range shares its width between the two soft ends.
inline double softClamp(double value, double low, double high, double softness) {
    const double width = std::min(softness, (high - low) / 2);
    return softClampMin(softClampMax(value, high, width), low, width);
}

/// Exponential damping towards a goal that moves linearly from `goalBefore` to `goalAfter`. The integral is exact, so
/// the result does not depend on the frame rate. A speed of 0 means no lag.
template <class T>
T lagBehind(const T& value, const T& goalBefore, const T& goalAfter, double speed, double seconds) {
    if (speed <= 0 || (value == goalBefore && goalBefore == goalAfter)) {
        return goalAfter;
    }
    const double decay = speed * seconds;
    const double closed = -std::expm1(-decay);
    const double trailingFraction = decay > 0 ? closed / decay : 1.0;
    return goalAfter + (value - goalBefore) * (1 - closed) - (goalAfter - goalBefore) * trailingFraction;
}

/// The same for a stationary goal.
template <class T>
T damped(const T& value, const T& goal, double speed, double seconds) {
    return lagBehind(value, goal, goal, speed, seconds);
}

/// The speed of a lag that is given as a time constant. 0 still means no lag.
inline double speedOfLag(double timeConstant) {
    return timeConstant > 0 ? 1 / timeConstant : 0;
}

/// Moves `fraction` linearly towards 1 or 0, at a rate that covers the whole range in `duration`.
inline double ramped(double fraction, bool rises, double duration, double seconds) {
    const double step = duration > 0 ? seconds / duration : 1;
    const double next = fraction + (rises ? step : -step);
    return next > 1 - timeEpsilon ? 1 : (next < timeEpsilon ? 0 : next);
}

} // namespace twoshot
