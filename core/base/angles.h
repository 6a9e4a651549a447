#pragma once

#include <cmath>
#include <numbers>

namespace twoshot {

constexpr double toRadians(double degrees) {
    return degrees * (std::numbers::pi / 180);
}

constexpr double toDegrees(double radians) {
    return radians * (180 / std::numbers::pi);
}

/// The same direction, in -180 to 180.
inline double wrapDegrees(double degrees) {
    return std::remainder(degrees, 360.0);
}

/// The same direction as `degrees`, wound to within half a turn of `reference`.
inline double windNear(double degrees, double reference) {
    return degrees + 360 * std::round((reference - degrees) / 360);
}

} // namespace twoshot
