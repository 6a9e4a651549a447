#include "core/editing/fight/model_edits.h"

#include <algorithm>
#include <set>

namespace twoshot {

Fight withPartsUsed(Fight fight, const StageModel& level, std::span<const std::size_t> parts, bool PartUse::*use,
                    bool value) {
    const PartUses before = level.parts.with(fight.levelParts);
    std::set<std::string> names;
    std::ranges::transform(parts, std::inserter(names, names.end()),
                           [&](std::size_t part) { return level.model.parts[part].name; });
    std::erase_if(fight.levelParts, [&](const PartRule& rule) { return names.contains(rule.name); });

    const PartUses withoutOwnRules = level.parts.with(fight.levelParts);
    for (const std::size_t part : parts) {
        PartUse wanted = before[part];
        wanted.*use = value;
        if (wanted != withoutOwnRules[part]) {
            fight.levelParts.push_back({level.model.parts[part].name, wanted.isDrawn, wanted.isSolid});
        }
    }
    return fight;
}

Character withPartsDrawn(Character character, const StageModel& model, std::span<const std::size_t> parts,
                         bool isDrawn) {
    PartUses wanted = model.parts.without(character.hiddenParts);
    for (const std::size_t part : parts) {
        wanted[part].isDrawn = isDrawn;
    }
    // A pattern that hides a part that is wanted gives way to the names of the others that it hid.
    std::erase_if(character.hiddenParts, [&](const HiddenPart& hidden) {
        return std::ranges::any_of(model.parts.matching(hidden.name),
                                   [&](std::size_t part) { return wanted[part].isDrawn; });
    });
    const PartUses now = model.parts.without(character.hiddenParts);
    for (std::size_t part = 0; part < wanted.size(); ++part) {
        if (now[part].isDrawn && !wanted[part].isDrawn) {
            character.hiddenParts.push_back({model.model.parts[part].name});
        }
    }
    return character;
}

void matchBone(std::vector<BoneMatch>& matches, const StageModel& model, HumanBone part, const std::string& bone) {
    std::erase_if(matches, [part](const BoneMatch& match) { return match.part == part; });
    const HumanBones::Node guess = guessHumanBones(model.model, matches)[part];
    if (bone != (guess ? model.model.nodes[*guess].name : "")) {
        matches.push_back({part, bone});
    }
}

} // namespace twoshot
