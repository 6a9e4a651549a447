#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace twoshot {

/// Times closer than this are the same instant: it absorbs the rounding in a sum of time steps.
constexpr double instant = 1e-8;

template <class T>
T lerp(const T& from, const T& to, double share) {
    return from + (to - from) * share;
}

/// Rises from 0 to 1 as `share` does, flat at both ends.
inline double smoothstep(double share) {
    const double x = std::clamp(share, 0.0, 1.0);
    return x * x * (3 - 2 * x);
}

inline double smoothstep(double from, double to, double value) {
    return to == from ? static_cast<double>(value > to) : smoothstep((value - from) / (to - from));
}

/// How much of a span of time has gone by, from 0 to 1. One of no length is over at once.
inline double shareOf(double elapsed, double duration) {
    return duration > 0 ? std::clamp(elapsed / duration, 0.0, 1.0) : static_cast<double>(elapsed >= 0);
}

enum class Ease : std::uint8_t { Smooth, Gentle, EaseIn, EaseOut, Linear };

inline double eased(Ease ease, double share) {
    const double x = std::clamp(share, 0.0, 1.0);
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
inline double softlyAtMost(double value, double limit, double softness) {
    if (value <= limit - softness) {
        return value;
    }
    if (value >= limit + softness) {
        return limit;
    }
    const double left = limit + softness - value;
    return limit - left * left / (4 * softness);
}

inline double softlyAtLeast(double value, double limit, double softness) {
    return -softlyAtMost(-value, -limit, softness);
}

/// Both limits at once. A narrow range shares its width between the two soft ends.
inline double softlyWithin(double value, double low, double high, double softness) {
    const double width = std::min(softness, (high - low) / 2);
    return softlyAtLeast(softlyAtMost(value, high, width), low, width);
}

/// Chases a goal that moves steadily from `goalBefore` to `goalAfter`, leaving exp(-speed t) of any gap.
/// The integral is exact, so the result does not depend on how time is divided. A speed of 0 means no lag.
template <class T>
T lagBehind(const T& value, const T& goalBefore, const T& goalAfter, double speed, double seconds) {
    if (speed <= 0 || (value == goalBefore && goalBefore == goalAfter)) {
        return goalAfter;
    }
    const double decay = speed * seconds;
    const double closed = -std::expm1(-decay);
    const double trailingShare = decay > 0 ? closed / decay : 1.0;
    return goalAfter + (value - goalBefore) * (1 - closed) - (goalAfter - goalBefore) * trailingShare;
}

/// The same for a goal that is taken to stand still.
template <class T>
T chased(const T& value, const T& goal, double speed, double seconds) {
    return lagBehind(value, goal, goal, speed, seconds);
}

/// The speed of a lag that is given as a time constant. 0 still means no lag.
inline double speedOfLag(double timeConstant) {
    return timeConstant > 0 ? 1 / timeConstant : 0;
}

/// A share that runs steadily up to 1 or down to 0, the whole way in `duration`.
inline double ramped(double share, bool rises, double duration, double seconds) {
    const double step = duration > 0 ? seconds / duration : 1;
    const double next = share + (rises ? step : -step);
    return next > 1 - instant ? 1 : (next < instant ? 0 : next);
}

} // namespace twoshot
