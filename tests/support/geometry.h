#pragma once

#include "core/evaluator/projection/view.h"

#include <random>

// A camera worked out apart from the product's, from rotation matrices, to judge the product by.
namespace twoshot::test {

/// Not finite for a point behind the camera.
Spot seenAt(const Pose& camera, const Vec3& point, double aspect = wideAspect);

double degreesOf(double rise, double run);
double cosineOf(double degrees);
double sineOf(double degrees);

/// The point at a straight distance that the camera sees on a spot.
Vec3 pointSeenAt(const Pose& camera, const Spot& spot, double distance, double aspect = wideAspect);

class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(m_engine); }
    std::size_t below(std::size_t count) { return std::uniform_int_distribution<std::size_t>(0, count - 1)(m_engine); }
    Vec3 point(double reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }

private:
    std::mt19937 m_engine;
};

} // namespace twoshot::test
