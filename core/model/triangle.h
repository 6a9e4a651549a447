#pragma once

#include "core/evaluator/types/obstacles.h"

#include <array>

namespace twoshot {

using Triangle = std::array<Vec3, 3>;

/// Where a sphere that moves along a line first meets a triangle, from either side.
std::optional<Hit> sweepTriangle(const Triangle& corners, const Vec3& from, const Vec3& to, double radius);
Vec3 nearestPointOn(const Triangle& corners, const Vec3& point);

} // namespace twoshot
