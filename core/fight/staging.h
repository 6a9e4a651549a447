#pragma once

#include "core/assets/fight.h"
#include "core/evaluator/input.h"

#include <map>
#include <memory>

namespace twoshot {

/// A valid fight, with the assets that it names at hand.
struct Staging {
    std::shared_ptr<const Fight> fight;
    /// Null means the default rig.
    std::shared_ptr<const Rig> rig = {};
    /// The base preset.
    Preset preset = {};
    /// By their paths as the fight gives them. Whatever names one that is not here is passed over.
    std::map<std::string, std::shared_ptr<const Shot>> shots = {};
    std::map<std::string, Preset> presets = {};

    /// When set, this shot is shown from start to end and the fight only supplies the actors.
    std::shared_ptr<const Shot> solo = {};
    /// The fight's time at which the solo shot starts.
    double soloStart = 0;
    /// The seconds of the solo shot that pass in one of the fight.
    double soloRate = 1;

    Preset presetAt(const std::string& path) const;
};

struct TimedRequest {
    double time;
    Request request;
};

/// All that the fight asks of the camera, in order of time.
std::vector<TimedRequest> scheduleOf(const Staging& staging);

/// An actor as the evaluator sees them at a time, with their index in the fight for an id.
/// It refers to the fight's own actor.
Actor actorAt(const Fight& fight, std::size_t index, double time);

} // namespace twoshot
