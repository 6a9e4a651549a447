#pragma once

#include "core/evaluator/input.h"
#include "core/evaluator/move.h"
#include "core/evaluator/rig/third_person.h"

#include <vector>

namespace twoshot {

/// The camera's layers, lowest first.
struct Layers {
    RigState rig;

    std::optional<ActorId> target;
    double lineYaw = 0;
    /// Onto the lock, or back to the rig.
    Move lockMove;

    std::optional<PlayShot> shot;
    double shotTime = 0;
    /// Onto the shot, or back to what lies beneath.
    Move shotMove;

    std::uint32_t cuts = 0;
};

/// All that the evaluator remembers. It is a plain value: copy it to keep a moment, and step the copy to go on.
struct CameraState {
    Layers layers;
    /// The actors of the step before. There is no player until the first step.
    std::optional<Actor> player;
    std::vector<Actor> others;
};

/// Moves the camera on by `seconds`, which may be 0. The editor, the command line and the game all call this.
/// The first step finds the rig at rest behind the player.
Frame step(const CameraAssets& assets, CameraState& state, const Input& input, double seconds);

} // namespace twoshot
