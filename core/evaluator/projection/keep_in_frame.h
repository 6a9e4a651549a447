#pragma once

#include "core/evaluator/projection/view.h"

namespace twoshot {

/// The furthest that the player may drift from the centre, as a fraction of the screen.
constexpr double frameEdge = 0.49;

/// Whether there is a spot, and it is no further than `bounds` from the middle on either axis.
bool isWithin(const std::optional<Spot>& spot, const Spot& bounds);

/// Projects `local`, in camera space, and clamps the result to `bounds` round the centre. It works behind the camera
/// too.
Spot nearestSpotWithin(const Lens& lens, const Vec3& local, const Spot& bounds);

/// Turns `camera`, which has been moved from `before`, as little as possible to keep `point` on screen: within
/// `comfortable` of the centre, or where it was. A point that was already off screen is ignored.
Pose turnedToKeep(Pose camera, const Vec3& point, const Pose& before, double aspect, double comfortable = 0.46);

/// The fraction of `lag` that a camera can have and still see `point`. `settled` is its view with no lag. The limit is
/// soft, and does not touch the lag at ordinary speeds.
double lagAllowed(const View& settled, const Vec3& lag, const Vec3& point);

} // namespace twoshot
