#pragma once

#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// What a place for the camera is judged by, besides the level.
struct Scoring {
    CollisionRequest request;
    double fieldOfView = 0;
    /// As far as it may be widened.
    double widestFieldOfView = 0;
    double aspect = wideAspect;
    /// 1 once the subject has stood still a while. The picture then counts for more, and what might happen next for
    /// less.
    double calm = 0;

    // For both of these, 0 is flawless, and 1 or more is a poor picture.

    /// Being too near a fighter, having the target behind the player, or standing ahead of them.
    double flawsAt(const Vec3& position, const ArmScene& scene) const;
    /// Needing a wider lens to hold both, or having none that is wide enough.
    double misfitAt(const Vec3& position, const ArmScene& scene) const;
};

/// How far the line from `eye` to `point` passes outside a body; negative when the body is in the way.
double clearancePast(const Body& body, const Vec3& eye, const Vec3& point);

} // namespace twoshot
