#pragma once

#include "core/assets/fight.h"
#include "core/model/stage_model.h"

namespace twoshot {

// Bringing a model into a fight.

/// Whether it has bones that move, as a character has and a level has not.
bool looksLikeCharacter(const Model& model);

/// 1, unless the file states no unit and would make a character of an unlikely height. Then it is made 180 cm.
double suggestedScale(const StageModel& model);

/// The length of a first frame that is nothing like the second, as the T-pose of a motion capture is; otherwise 0.
double suggestedTrim(const Model& model);

/// Gives the actor a model, its height, and any clips with suitable names. If there is no idle clip, the first one
/// plays.
void cast(FightActor& actor, const StageModel& model, const ModelFile& file, double trim);

/// Gives the fight a level. The level stays where its file has it, as in the engine, and the paths are moved onto its
/// floor.
void setLevel(Fight& fight, const std::shared_ptr<const StageModel>& model, const ModelFile& file);

} // namespace twoshot
