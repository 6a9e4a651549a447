#pragma once

#include "core/assets/fight.h"
#include "core/model/stage_model.h"

namespace twoshot {

// Bringing a model into a fight.

/// Whether it has bones that move, as a character has and a level has not.
bool looksLikeACharacter(const Model& model);

/// 1, unless the file states no unit and would make a character of an unlikely height. Then it is made 180 cm.
double suggestedScale(const StageModel& model);

/// The length of a first frame that is nothing like the second, as the T-pose of a motion capture is; otherwise 0.
double suggestedTrim(const Model& model);

/// The actor takes the model's height, and any clips whose names suit. With none to stand in, its first clip plays.
void cast(FightActor& actor, const StageModel& model, const ModelFile& file, double trim);

/// The level stays where its file has it, as it will in the engine, and every path moves up or down with the player's
/// onto its floor.
void setLevel(Fight& fight, const std::shared_ptr<const StageModel>& model, const ModelFile& file);

} // namespace twoshot
