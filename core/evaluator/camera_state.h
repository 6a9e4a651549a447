#pragma once

#include "core/evaluator/director/lock_director.h"
#include "core/evaluator/director/paired_actions.h"
#include "core/evaluator/director/view_director.h"

namespace twoshot {

/// Everything that the evaluator keeps between steps. It is a plain value: copy it to save a moment, and step the copy
/// to carry on from there.
struct CameraState {
    /// The camera at the last whole tick, or at the last request if that was later.
    CameraStack stack;
    LockDirectorState lockDirector;
    ViewDirectorState viewDirector;
    std::vector<RunningAction> actions;
    /// The time and the look input that have accumulated since then.
    double pendingTime = 0;
    Vec2 pendingTurn{0};
    /// The part of the pending time in which the game's clock was stopped or slowed.
    double pendingPausedTime = 0;
    double timeIntoTick = 0;

    /// The actors as of the last step. `player` is empty before the first step.
    std::optional<ActorSnapshot> player;
    std::vector<ActorSnapshot> others;
    Vec3 playerVelocity{0};
    ReferenceFrame reference;
    Frame frame;
};

/// How many actors, tags, markers and requests of each kind `preallocate` reserves memory for.
constexpr std::size_t preallocatedCount = 256;

/// Reserves memory, so that later steps allocate nothing within those counts. A copy of the state is not preallocated.
void preallocate(CameraState& state);

} // namespace twoshot
