#pragma once

#include "core/evaluator/projection/view.h"

#include <cstdint>

namespace twoshot {

/// What shakes and lens kicks add to a camera, in degrees. There is no roll.
struct ShakeOffset {
    /// Yaw and pitch.
    Vec2 turn{0};
    double lens = 0;
};

/// The field of view with the kick added, kept between 1° and 179°.
double withLensKick(double fieldOfView, const ShakeOffset& shakeOffset);

Pose withShake(Pose camera, const ShakeOffset& shakeOffset);

/// Smooth noise for yaw and pitch, each from -1 to 1.
Vec2 noiseTurnAt(double phase, std::uint32_t seed);

/// A shake's envelope, from 0 to 1.
double shakeStrength(double age, double duration, double frequency);

} // namespace twoshot
