#pragma once

#include "core/evaluator/projection/view.h"

namespace twoshot {

/// A player who drifts further than this from the centre of the screen is eased back.
constexpr double playerSafeFrame = 0.45;

/// Soft-clamps the player's frame point, in camera space, to the screen. Its distance from the camera is kept.
Vec3 keptInFrame(const Vec3& player, const Lens& lens, const Spot& safeFrame);

} // namespace twoshot
