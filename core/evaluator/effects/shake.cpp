#include "core/evaluator/effects/shake.h"

#include "core/base/easing.h"
#include "core/base/noise.h"

#include <algorithm>

namespace twoshot {

double withLensKick(double fieldOfView, const ShakeOffset& shakeOffset) {
    return std::clamp(fieldOfView + shakeOffset.lens, std::min(fieldOfView, 1.0), std::max(fieldOfView, 179.0));
}

Pose withShake(Pose camera, const ShakeOffset& shakeOffset) {
    camera.rotation.yaw += shakeOffset.turn.x;
    camera.rotation.pitch += shakeOffset.turn.y;
    camera.fieldOfView = withLensKick(camera.fieldOfView, shakeOffset);
    return camera;
}

Vec2 noiseTurnAt(double phase, std::uint32_t seed) {
    // The two rates are unrelated, so that the view does not rock along one diagonal.
    return {noise(phase, 2 * seed), noise(phase * 1.31, 2 * seed + 1)};
}

double shakeStrength(double age, double duration, double frequency) {
    // The decay is quadratic, which looks even, and the attack takes half a cycle.
    const double left = 1 - fractionOf(age, duration);
    return left * left * smoothstep(2 * age * frequency);
}

} // namespace twoshot
