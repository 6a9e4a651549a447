#pragma once

#include "core/evaluator/projection/shot_space.h"
#include "core/evaluator/types/body.h"

#include <functional>
#include <optional>
#include <string_view>

namespace twoshot {

/// All that a shot is solved against at one moment.
struct ShotScene {
    /// The body of the actor in a role, in world space.
    std::function<std::optional<Body>(std::string_view role)> findRole = [](std::string_view) { return std::nullopt; };
    ShotSpace space = {};
    double aspect = wideAspect;
    AspectPolicy policy = AspectPolicy::KeepHorizontal;
    /// A bone's offset, as from Skeleton::offsetOf.
    std::function<std::optional<Vec3>(std::string_view role, std::string_view bone)> findBone =
        [](std::string_view, std::string_view) { return std::nullopt; };

    /// A role's body in the shot's upright space, where composed keys are solved.
    std::optional<Body> localRole(std::string_view role) const;
};

} // namespace twoshot
