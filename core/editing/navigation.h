#pragma once

#include "core/evaluator/view.h"

#include <span>

// Moving a camera by hand.
namespace twoshot {

/// A camera, and how far ahead of it lies the point that it orbits.
struct Vantage {
    Pose pose = {};
    double pivotDistance = 500;

    bool operator==(const Vantage&) const = default;
};

/// Turns on the spot: x to the right and y upwards, in degrees.
Vantage turned(Vantage vantage, const Vec2& degrees);

/// Turns about the pivot.
Vantage orbited(const Vantage& vantage, const Vec2& degrees);

/// Moves x ahead and y to the right of the view, and z straight up.
Vantage flown(Vantage vantage, const Vec3& travel);

/// Slides so that the pivot follows a drag, which is in widths of the picture.
Vantage panned(Vantage vantage, const Vec2& drag);

/// Closes on the pivot by a share of the way for each notch of a wheel.
Vantage dollied(Vantage vantage, double notches);

/// Narrows the lens for each notch of a wheel.
Vantage zoomed(Vantage vantage, double notches);

/// Stands where all of `points` are in the picture, keeping its heading.
Vantage framing(Vantage vantage, std::span<const Vec3> points, double aspect);

} // namespace twoshot
