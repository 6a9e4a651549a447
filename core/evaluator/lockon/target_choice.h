#pragma once

#include "core/evaluator/view.h"

namespace twoshot {

/// How good a target the frame point `candidate` is: lower is better, and nothing means out of reach or view.
std::optional<double> targetCost(const Pose& camera, const Vec3& player, const Vec3& candidate);

} // namespace twoshot
