#pragma once

#include "core/evaluator/evaluator.h"

namespace twoshot {

// What a step does first when the player is not where the last step left them: in another frame of reference, or
// respawned or through a portal.

/// If the input's frame is another than before, brings the actors of the step before into it, and gives the change.
std::optional<Rebase> enterFrameOfReference(CameraState& state, const Input& input);

struct Jump {
    /// What the game asked to have added to the heading, and how far the character has turned.
    double turn = 0;
    double playersTurn = 0;
};

/// If the player has been teleported, the actors of the step before are forgotten, so that nobody is taken to have
/// travelled in between.
std::optional<Jump> findJump(CameraState& state, const Input& input, double seconds);

void cutAfter(const Jump& jump, const CameraAssets& assets, CameraState& state, const StepScene& scene);

} // namespace twoshot
