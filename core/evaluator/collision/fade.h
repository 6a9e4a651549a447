#pragma once

#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// How much the player blinds a camera, from 0 to 1: by filling its picture, or by standing before the target.
/// A camera that was authored to be close is not blinded by being there.
double blindingOf(const Body& player, const std::optional<KeptTarget>& target, const Vec3& camera,
                  const Vec3& authored);

/// The player's fade follows that quickly, and clears slowly enough not to flicker.
double fadedTowards(double fade, double blinding, double seconds);

} // namespace twoshot
