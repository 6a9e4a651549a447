#include "core/evaluator/lockon/steer_response.h"

#include "core/assets/shared_settings.h"
#include "core/base/easing.h"

namespace twoshot {

SteerResponse::SteerResponse(const CameraChanges& camera, const Vec2& steer) {
    if (steer == Vec2(0)) {
        return;
    }
    const double up = smoothstep(steer.y);
    const double down = smoothstep(-steer.y);
    if (const PitchResponse& response = camera.pitchResponse; response.enabled) {
        armScale += (response.armUp - 1) * up + (response.armDown - 1) * down;
        lensChange = response.lensUp * up + response.lensDown * down;
    }
    if (const SteerComposition& composition = camera.composition; composition.enabled) {
        const Spot turning = composition.turning * Vec2(std::copysign(1.0, steer.x), 1) * smoothstep(std::abs(steer.x));
        shift = composition.lookingUp * up + composition.lookingDown * down + turning;
    }
}

double SteerResponse::fieldOfView(double atRest) const {
    return std::clamp(atRest + lensChange, std::min(atRest, validFieldOfView.min),
                      std::max(atRest, validFieldOfView.max));
}

Vec2 steerOf(const Vec2& degreesFromRest) {
    constexpr StickRules defaults;
    return glm::clamp(degreesFromRest / Vec2(defaults.yawRange, defaults.pitchRange), -1.0, 1.0);
}

} // namespace twoshot
