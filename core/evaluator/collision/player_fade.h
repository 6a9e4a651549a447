#pragma once

#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// How much the player blocks the view, from 0 to 1, by filling the screen or by standing in front of the target. A
/// camera that was authored to be close does not count as blocked by being there.
double playerObstructionOf(const Body& player, const std::optional<KeptTarget>& target, const Vec3& camera,
                           const Vec3& authored);

/// Moves the player's fade towards the obstruction: quickly in, and slowly enough out not to flicker.
double fadedTowards(double fade, double obstruction, double seconds);

} // namespace twoshot
