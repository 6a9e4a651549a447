#pragma once

#include "core/assets/auto_view.h"
#include "core/assets/fight.h"
#include "core/evaluator/types/body.h"
#include "core/evaluator/types/effective_rig.h"
#include "core/evaluator/types/input.h"
#include "core/model/stage_model.h"

#include <functional>
#include <map>
#include <memory>

namespace twoshot {

/// A staging is a valid fight together with the loaded assets and models that it names: all that is needed to play it.
struct Staging {
    std::shared_ptr<const Fight> fight;
    /// None means the default rig.
    LoadedRig rig = {};
    /// The base preset.
    Preset preset = {};
    /// By their paths as the fight gives them. An event that names a missing asset is skipped.
    std::map<std::string, std::shared_ptr<const Shot>> shots = {};
    std::map<std::string, Preset> presets = {};
    std::map<std::string, LoadedRig> rigs = {};
    std::map<std::string, std::shared_ptr<const AutoView>> autoViews = {};
    /// By the shot that falls back on each.
    std::map<std::shared_ptr<const Shot>, std::shared_ptr<const Shot>> fallbacks = {};
    StageModels models = {};
    /// The player has these from the start.
    std::vector<std::string> tags = {};

    /// When set, this shot is shown from start to end and the fight only supplies the actors.
    std::shared_ptr<const Shot> solo = {};
    /// When the fight plays the solo shot, and with which roles, reference and rate.
    FightEvent cue = {.kind = EventKind::PlayShot};
    /// The event of the fight's own that the cue stands for, if there is one.
    std::optional<std::size_t> cueEvent = {};
    /// The assets that the fight names and that could not be found.
    std::vector<std::string> missing = {};
    /// By the id of the actor who plays each. Their files' paths are relative to the fight, as `models` has them.
    std::map<std::string, Character> characters = {};
    /// The fight was staged for a locked camera, and is played without its locks.
    bool hasLostItsLocks = false;
    /// The shots that have been made ready to play, by their paths in the source. A sequence is linked only once, so
    /// that it has one address.
    std::map<std::string, std::shared_ptr<const Shot>> linkedShots = {};
};

/// The asset that a staging has for a path, or none.
template <class Key, class Loaded>
Loaded loadedAt(const std::map<Key, Loaded>& assets, const std::type_identity_t<Key>& path) {
    const auto found = assets.find(path);
    return found == assets.end() ? Loaded{} : found->second;
}

} // namespace twoshot
