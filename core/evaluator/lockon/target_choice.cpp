#include "core/evaluator/lockon/target_choice.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

namespace twoshot {

std::optional<double> targetCost(const Pose& camera, const Vec3& player, const Vec3& candidate) {
    constexpr double reach = 2500;
    constexpr double cone = 60;
    constexpr double aimBias = 0.8;

    const Vec3 local = axesOf(camera.rotation).toLocal(candidate - camera.position);
    const double offCentre = toDegrees(std::atan2(std::hypot(local.y, local.z), local.x)) / cone;
    const double away = distance(player, candidate) / reach;
    return offCentre <= 1 && away <= 1 ? std::optional(lerp(away, offCentre, aimBias)) : std::nullopt;
}

} // namespace twoshot
