#pragma once

#include <array>
#include <cmath>
#include <cstdint>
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
    const double size = std::abs(degrees);
    if (size <= 180) {
        return degrees;
    }
    // As exact as std::remainder while the number of turns fits an integer, and much faster.
    constexpr double countable = 1e12;
    const double rest = size < countable
                            ? degrees - 360 * static_cast<double>(static_cast<std::int64_t>(degrees * (1.0 / 360)))
                            : std::remainder(degrees, 360.0);
    return std::abs(rest) <= 180 ? rest : rest - std::copysign(360.0, rest);
}

/// Adds whole turns to `degrees` until it is within 180° of `reference`.
inline double unwrapNear(double degrees, double reference) {
    return std::abs(reference - degrees) < 180 ? degrees : degrees + 360 * std::round((reference - degrees) / 360);
}

/// An angle as its cosine and sine, in which form two are added with no trigonometry.
struct Angle {
    double cosine = 1;
    double sine = 0;

    /// Within a quarter turn of 0.
    static Angle ofSine(double sine) { return {std::sqrt(1 - sine * sine), sine}; }

    /// Range reduction in degrees is exact, so right angles are too. The series gives the same bits on every system,
    /// which std::sin and std::cos do not.
    static Angle ofDegrees(double degrees) {
        const double wrapped = wrapDegrees(degrees);
        const int quarters =
            (wrapped > 45 ? 1 : 0) + (wrapped > 135 ? 1 : 0) - (wrapped < -45 ? 1 : 0) - (wrapped < -135 ? 1 : 0);
        const double x = toRadians(wrapped - 90 * quarters);
        const Angle rest{1 + series<2>(x * x), x + x * series<3>(x * x)};
        const Angle turned = (quarters & 1) != 0 ? Angle{-rest.sine, rest.cosine} : rest;
        return (quarters & 2) != 0 ? Angle{-turned.cosine, -turned.sine} : turned;
    }

    Angle operator-(const Angle& other) const {
        return {cosine * other.cosine + sine * other.sine, sine * other.cosine - cosine * other.sine};
    }

    double tangent() const { return sine / cosine; }

    /// It need not be of unit length.
    double degrees() const { return toDegrees(cosine > 0 ? std::atan(tangent()) : std::atan2(sine, cosine)); }

private:
    /// The Taylor series from the term over `First` factorial. Eight terms reach full precision within 45°.
    template <int First>
    static double series(double square) {
        constexpr std::array<double, 8> terms = [] {
            std::array<double, 8> all{};
            double term = First == 2 ? -1.0 / 2 : -1.0 / 6;
            for (int power = First; double& next : all) {
                next = term;
                term /= -(power + 1) * (power + 2);
                power += 2;
            }
            return all;
        }();
        // Estrin's scheme, so that the terms are evaluated in parallel.
        const auto pair = [&](std::size_t i) { return terms[i] + terms[i + 1] * square; };
        const double fourth = square * square;
        return square * ((pair(0) + pair(2) * fourth) + (pair(4) + pair(6) * fourth) * (fourth * fourth));
    }
};

} // namespace twoshot
