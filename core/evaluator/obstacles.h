#pragma once

#include "core/base/space.h"

#include <optional>

namespace twoshot {

struct Hit {
    /// How much of the way was clear. It is 0 for a sphere that starts inside something.
    double share = 0;
    /// The unit direction out of the surface.
    Vec3 normal{0, 0, 1};
};

/// The host's level, ground included and characters left out. This is all that the evaluator asks of it.
class Obstacles {
public:
    virtual ~Obstacles() = default;

    /// Moves a sphere along a line, which may have no length. With a radius of 0 it is a line of sight.
    virtual std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const = 0;
};

} // namespace twoshot
