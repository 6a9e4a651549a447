#pragma once

#include "core/evaluator/types/body.h"

namespace twoshot {

/// The fraction of an actor's radius that their body fills.
constexpr double girth = 0.7;

/// Whether a line passes through an upright cylinder that stands for the body.
bool passesThrough(const Body& body, const Vec3& from, const Vec3& to, double margin = 0);

/// From the body's middle towards one of its sides, as it is seen from `eye`.
Vec3 shoulderOffsetOf(const Body& body, const Vec3& eye);

} // namespace twoshot
