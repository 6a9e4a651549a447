#pragma once

#include "core/evaluator/types/obstacles.h"

#include <array>

namespace twoshot {

using Triangle = std::array<Vec3, 3>;

/// Where a sphere that moves along a line first meets a triangle, from either side. A hit that is further than the
/// fraction `limit` may be left out.
std::optional<Hit> sweepTriangle(const Triangle& corners, const Vec3& from, const Vec3& to, double radius,
                                 double limit = 1);
Vec3 nearestPointOn(const Triangle& corners, const Vec3& point);

} // namespace twoshot
