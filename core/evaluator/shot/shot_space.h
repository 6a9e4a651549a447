#pragma once

#include "core/evaluator/view.h"

#include <functional>
#include <string_view>

namespace twoshot {

/// Where a shot's own coordinates lie in the world.
struct ShotSpace {
    Vec3 origin{0};
    Rotation rotation = {};
    /// Its Y axis points left.
    bool isMirrored = false;

    Vec3 toWorld(const Vec3& point) const;
    Vec3 toLocal(const Vec3& point) const;
    /// Keyed turns survive in a space that is upright.
    Pose toWorld(const Pose& pose) const;
    Pose toLocal(const Pose& pose) const;
    /// The same with no tilt. Composed keys are solved in it, so that their horizon is the world's.
    ShotSpace upright() const { return {origin, {.yaw = rotation.yaw}, isMirrored}; }

    bool operator==(const ShotSpace&) const = default;
};

/// An actor, as a shot sees them.
struct Body {
    Vec3 feet{0};
    double yaw = 0;
    double frameHeight = 0;
    double height = 0;
    double radius = 0;

    Vec3 framePoint() const { return feet + Vec3(0, 0, frameHeight); }
    Vec3 eyes() const { return feet + Vec3(0, 0, height * 0.93); }
};

/// All that a shot is solved against at one moment.
struct ShotScene {
    /// Whoever plays a role, in the world.
    std::function<std::optional<Body>(std::string_view role)> findRole = [](std::string_view) { return std::nullopt; };
    ShotSpace space = {};
    double aspect = wideAspect;
    AspectPolicy policy = AspectPolicy::KeepHorizontal;
    /// As Skeleton gives it.
    std::function<std::optional<Vec3>(std::string_view role, std::string_view bone)> findBone =
        [](std::string_view, std::string_view) { return std::nullopt; };

    /// The same in the upright space, where composed keys are solved.
    std::optional<Body> localRole(std::string_view role) const;
};

} // namespace twoshot
