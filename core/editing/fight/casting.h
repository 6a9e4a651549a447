#pragma once

#include "core/assets/fight.h"
#include "core/model/stage_model.h"

namespace twoshot {

// Bringing a model into a fight.

/// Whether it has bones that move, as a character has and a level has not.
bool looksLikeCharacter(const Model& model);
/// Whether it seems to be there for its motion: a bare skeleton with clips, or a character with only one.
bool looksLikeClipFile(const Model& model);

/// 1, unless the file states no unit and would make a character of an unlikely height. Then it is made 180 cm.
double suggestedScale(const StageModel& model);

/// The length of a first frame that is nothing like the second, as the T-pose of a motion capture is; otherwise 0.
double suggestedTrim(const Model& model);

/// Measures a model, guesses its usual clips, and hides its spare weapons.
Character characterOf(const StageModel& model, const ModelFile& file);
/// The look of an actor who has no Character yet.
Character characterOf(const FightActor& actor);

/// With the trim and the turn that the file seems to need.
ClipFile clipFileOf(const StageModel& source, std::string path);
/// Returns the names of the clips that the file brings.
std::vector<std::string> addClipFile(Character& character, const ClipFile& file, const StageModel& source);

/// Gives the actor a character, which the fight names by `reference`, and its size.
void cast(FightActor& actor, const Character& character, std::string reference);

/// Gives the fight a level. The level stays where its file has it, as in the engine, and the paths are moved onto its
/// floor.
void setLevel(Fight& fight, const std::shared_ptr<const StageModel>& model, const ModelFile& file);

} // namespace twoshot
