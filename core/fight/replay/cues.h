#pragma once

#include "core/evaluator/types/input.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

/// A request at a time of the fight.
struct Cue {
    double fightTime;
    Request request;
    /// For a change of the time scale, in real seconds.
    double lasts = 0;
};

/// What a staging's events, falls and paired actions ask of the camera, in order.
std::vector<Cue> cuesOf(const Staging& staging);
PlayShot playRequestOf(const FightEvent& event, const Staging& staging, const std::shared_ptr<const Shot>& shot);

} // namespace twoshot
