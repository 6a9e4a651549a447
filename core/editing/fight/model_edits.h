#pragma once

#include "core/assets/asset.h"
#include "core/model/stage_model.h"

namespace twoshot {

// The edits behind the lists of a model's parts and bones.

/// Sets one use of some of the level's parts. Rules that change nothing are dropped.
Fight withPartsUsed(Fight fight, const StageModel& level, std::span<const std::size_t> parts, bool PartUse::*use,
                    bool value);

Character withPartsDrawn(Character character, const StageModel& model, std::span<const std::size_t> parts,
                         bool isDrawn);

/// Corrects one bone, or drops the correction if it is what was guessed.
void matchBone(std::vector<BoneMatch>& matches, const StageModel& model, HumanBone part, const std::string& bone);

} // namespace twoshot
