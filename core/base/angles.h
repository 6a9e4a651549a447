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

/// In millimetres, on a sensor 36 mm wide.
inline double focalLengthOf(double fieldOfView) {
    return 18 / std::tan(toRadians(fieldOfView) / 2);
}
inline double fieldOfViewOf(double focalLength) {
    return 2 * toDegrees(std::atan2(18, focalLength));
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
