#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace twoshot {

using Vec2 = glm::dvec2;

/// Centimetres: X forward, Y right, Z up.
using Vec3 = glm::dvec3;

/// A position on screen, as fractions of its width and height: 0 is the centre, +x right, +y up.
using Spot = Vec2;

constexpr double farthestCoordinate = 1e8;
constexpr double wideAspect = 16.0 / 9.0;

/// Degrees, applied as yaw, then pitch, then roll.
struct Rotation {
    double pitch = 0;
    double yaw = 0;
    double roll = 0;

    bool operator==(const Rotation&) const = default;
};

/// The directions that a rotation turns X, Y and Z to.
struct Axes {
    Vec3 forward;
    Vec3 right;
    Vec3 up;

    Vec3 toWorld(const Vec3& local) const { return forward * local.x + right * local.y + up * local.z; }
    Vec3 toLocal(const Vec3& world) const { return {dot(world, forward), dot(world, right), dot(world, up)}; }
};

Axes axesOf(const Rotation& rotation);
/// The inverse of axesOf, with a pitch within 90°.
Rotation rotationOf(const Axes& axes);

/// The level rotation that looks along `direction`.
Rotation rotationAlong(const Vec3& direction);

/// `vector`, shortened to `most` if it is longer.
template <class Vector>
Vector clampLength(const Vector& vector, double most) {
    const double now = length(vector);
    return now > most ? vector * (most / now) : vector;
}

/// The length of `offset` seen from above.
inline double groundLength(const Vec3& offset) {
    return std::sqrt(offset.x * offset.x + offset.y * offset.y);
}

} // namespace twoshot
