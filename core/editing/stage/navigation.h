#pragma once

#include "core/evaluator/projection/view.h"

#include <span>

// Moving a camera by hand.
namespace twoshot {

/// A camera, and how far ahead of it lies the point that it orbits.
struct FreeCamera {
    Pose pose = {};
    double pivotDistance = 500;

    bool operator==(const FreeCamera&) const = default;
};

/// Turns on the spot: x to the right and y upwards, in degrees.
FreeCamera turned(FreeCamera freeCamera, const Vec2& degrees);

/// Turns about the pivot.
FreeCamera orbited(const FreeCamera& freeCamera, const Vec2& degrees);

/// Moves x ahead and y to the right of the view, and z straight up.
FreeCamera flown(FreeCamera freeCamera, const Vec3& travel);

/// Slides so that the pivot follows a drag, which is in widths of the picture.
FreeCamera panned(FreeCamera freeCamera, const Vec2& drag);

/// Moves towards the pivot by a fraction of the distance for each notch of the wheel.
FreeCamera dollied(FreeCamera freeCamera, double notches);

/// Narrows the lens for each notch of a wheel.
FreeCamera zoomed(FreeCamera freeCamera, double notches);

/// Stands where all of `points` are in the picture, keeping its heading.
FreeCamera framing(FreeCamera freeCamera, std::span<const Vec3> points, double aspect);

} // namespace twoshot
