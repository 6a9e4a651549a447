#pragma once

#include "core/fight/replay/staging.h"

#include <functional>

namespace twoshot {

/// Overrides for previewing a shot in a fight. Empty members take the fight's own values.
struct ShotTrial {
    std::optional<double> start = {};
    std::optional<std::string> target = {};
    std::optional<bool> mirrored = {};
    /// With the gameplay camera before and after it, and the blends between.
    bool showsFight = false;
};

/// Makes `shot` the solo shot. Its cue is the event that first plays it, or else a suitable moment. The role `target`
/// is bound to whoever would be locked, or else to the first enemy.
void makeSolo(Staging& staging, const std::shared_ptr<const Shot>& shot);
/// Gives the solo shot another of the fight's events as its cue.
void takeCue(Staging& staging, std::size_t event);
void applyTrial(Staging& staging, const ShotTrial& trial);
/// The whole fight of a staging that has a solo shot, playing that shot at its cue.
Staging withFightAround(Staging staging);

/// Wherever the staging has one preset, it gets the other.
Staging withPresetExchanged(Staging staging, const Preset& old, const Preset& preset);

/// Puts a rig in place of the fight's own, and takes out whatever would take the camera from it.
void showRig(Staging& staging, const LoadedRig& rig);
/// A fight that does not use the view gets a paired action that does, in place of its own and its events.
void showAutoView(Staging& staging, const std::shared_ptr<const AutoView>& view);
/// Has the player play a character, at its own height, in place of their own look and clips.
void showCharacter(Staging& staging, const Character& character);

/// It returns null for a file that is unavailable.
using FindStageModel = std::function<std::shared_ptr<const StageModel>(const std::string& path)>;

/// Gives a staging the models that its fight and its characters name, and their root motion.
void addModels(Staging& staging, const FindStageModel& find);

/// An actor as the evaluator sees them at `time`, with their index in the fight as their id. It refers to the fight's
/// own actor. StagedActors adds their preset, bones and lock points.
Actor actorAt(const Staging& staging, std::size_t index, double time);
Body bodyOf(const Actor& actor);

} // namespace twoshot
