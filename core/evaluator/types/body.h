#pragma once

#include "core/base/space.h"

namespace twoshot {

/// An actor's position and size at one moment.
struct Body {
    Vec3 feet{0};
    double yaw = 0;
    double frameHeight = 0;
    double height = 0;
    double radius = 0;

    Vec3 framePoint() const { return feet + Vec3(0, 0, frameHeight); }
    Vec3 eyes() const { return feet + Vec3(0, 0, height * 0.93); }
};

/// The fraction of an actor's radius that their body fills.
constexpr double girth = 0.7;

/// Whether a line passes through an upright cylinder that stands for the body.
bool passesThrough(const Body& body, const Vec3& from, const Vec3& to, double margin = 0);

/// From the body's middle towards one of its sides, as it is seen from `eye`.
Vec3 shoulderOffsetOf(const Body& body, const Vec3& eye);

} // namespace twoshot
