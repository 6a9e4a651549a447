#pragma once

#include "core/evaluator/view.h"

namespace twoshot {

/// As far from the middle of the picture as the player is ever let drift.
constexpr double frameEdge = 0.49;

/// Whether there is a spot, and it is no further than `bounds` from the middle on either axis.
bool isWithin(const std::optional<Spot>& spot, const Spot& bounds);

/// The nearest spot to where `local` is seen that lies within `bounds` of the middle. It has one even for a point
/// behind the camera.
Spot nearestSpotWithin(const Lens& lens, const Vec3& local, const Spot& bounds);

/// After something has moved the camera from `before`, turns it as little as it can to keep `point` in the picture.
/// It is kept within `comfortable` of the middle, or where it was. A point that was already outside is left there.
Pose turnedToKeep(Pose camera, const Vec3& point, const Pose& before, double aspect, double comfortable = 0.46);

/// How much of a camera's lag it can have and still see `point`, from 0 to 1. `settled` is its view with no lag.
/// The limit is soft, and lag at any ordinary speed is left whole.
double lagAllowed(const View& settled, const Vec3& lag, const Vec3& point);

} // namespace twoshot
