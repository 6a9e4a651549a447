#pragma once

#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// Scores a camera position by its framing alone, with no sweeps.
struct Scoring {
    CollisionRequest request;
    double fieldOfView = 0;
    /// As far as it may be widened.
    double widestFieldOfView = 0;
    double aspect = wideAspect;
    /// Rises to 1 while the subject stands still. The framing then counts for more, and what might happen next for
    /// less.
    double stillness = 0;

    // For both costs, 0 is perfect and 1 or more is a poor picture.

    /// The cost of being too near a fighter, having the target behind the player, or being ahead of the player.
    double framingCostAt(const Vec3& position, const ArmScene& scene) const;
    /// The cost of needing a wider lens to fit both fighters, or of not fitting them at all.
    double lensCostAt(const Vec3& position, const ArmScene& scene) const;
};

/// How far the line from `eye` to `point` passes outside a body; negative when the body is in the way.
double clearancePast(const Body& body, const Vec3& eye, const Vec3& point);

} // namespace twoshot
