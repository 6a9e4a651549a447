#pragma once

#include "core/base/space.h"

#include <optional>

namespace twoshot {

/// A surface counts as ground when the upward part of its normal is at least this, which is a slope of about 45°.
constexpr double groundNormal = 0.7;

struct Hit {
    /// The fraction of the sweep before the hit. It is 0 for a sphere that starts inside something.
    double fraction = 0;
    /// The unit direction out of the surface.
    Vec3 normal{0, 0, 1};
};

/// The first wins a tie.
inline std::optional<Hit> earlierOf(const std::optional<Hit>& first, const std::optional<Hit>& second) {
    return !second || (first && first->fraction <= second->fraction) ? first : second;
}

/// The host's collision geometry, including the ground and excluding characters.
class Obstacles {
public:
    virtual ~Obstacles() = default;

    /// Sweeps a sphere along a line, which may have no length, and returns the first hit. A radius of 0 is a ray cast.
    virtual std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const = 0;
};

} // namespace twoshot
