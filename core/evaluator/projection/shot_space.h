#pragma once

#include "core/evaluator/projection/view.h"

namespace twoshot {

/// A local coordinate space: a shot's, or a frame of reference.
struct ShotSpace {
    Vec3 origin{0};
    Rotation rotation = {};
    /// Its Y axis points left.
    bool isMirrored = false;

    Vec3 toWorld(const Vec3& point) const;
    Vec3 toLocal(const Vec3& point) const;
    /// If the space has no pitch or roll, yaws beyond 180° are kept as they are.
    Pose toWorld(const Pose& pose) const;
    Pose toLocal(const Pose& pose) const;
    /// The same with no tilt. Composed keys are solved in it, so that their horizon is the world's.
    ShotSpace upright() const { return {origin, {.yaw = rotation.yaw}, isMirrored}; }

    bool operator==(const ShotSpace&) const = default;
};

} // namespace twoshot
