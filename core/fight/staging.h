#pragma once

#include "core/assets/auto_view.h"
#include "core/assets/fight.h"
#include "core/evaluator/input.h"
#include "core/evaluator/rig/rig_values.h"
#include "core/evaluator/shot/shot_space.h"
#include "core/model/stage_model.h"

#include <functional>
#include <map>
#include <memory>

namespace twoshot {

/// A valid fight, with the assets that it names at hand.
struct Staging {
    std::shared_ptr<const Fight> fight;
    /// None means the default rig.
    LoadedRig rig = {};
    /// The base preset.
    Preset preset = {};
    /// By their paths as the fight gives them. Whatever names one that is not here is passed over.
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
    /// The assets that the fight names and that are not to be had.
    std::vector<std::string> missing = {};
};

/// The asset that a staging has for a path, or none.
template <class Key, class Loaded>
Loaded loadedAt(const std::map<Key, Loaded>& assets, const std::type_identity_t<Key>& path) {
    const auto found = assets.find(path);
    return found == assets.end() ? Loaded{} : found->second;
}

/// How a shot is tried in a fight. Whatever is absent is as the fight has it.
struct ShotTrial {
    std::optional<double> start = {};
    std::optional<std::string> target = {};
    std::optional<bool> mirrored = {};
    /// With the gameplay camera before and after it, and the blends between.
    bool showsTheFight = false;
};

/// Makes `shot` the solo one. Its cue is the event that first plays it, or else a fitting moment.
/// Where the role `target` would go to whoever is locked, it is given to them, or to the first who is not the player.
void makeSolo(Staging& staging, const std::shared_ptr<const Shot>& shot);
void applyTrial(Staging& staging, const ShotTrial& trial);
/// The whole fight of a staging that has a solo shot, playing that shot at its cue.
Staging withTheFightAround(Staging staging);

/// Wherever the staging has one preset, it gets the other.
Staging withPresetExchanged(Staging staging, const Preset& old, const Preset& preset);

/// Puts a rig in place of the fight's own, and takes out whatever would take the camera from it.
void showRig(Staging& staging, const LoadedRig& rig);
/// A fight that does not use the view gets a paired action that does, in place of its own and its events.
void showAutoView(Staging& staging, const std::shared_ptr<const AutoView>& view);

/// Gives a staging the models that its fight names, and their root motion. `find` gives null for one that is not to be
/// had.
void addModels(Staging& staging, const std::function<std::shared_ptr<const StageModel>(const std::string& path)>& find);

/// An actor as the evaluator sees them at a time, with their index in the fight for an id. StagedActors adds the rest.
/// It refers to the fight's own actor. One with a Frame Bone is taken to stand beneath it.
Actor actorAt(const Staging& staging, std::size_t index, double time);
Body bodyOf(const Actor& actor);

} // namespace twoshot
