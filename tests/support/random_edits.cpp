#include "tests/support/random_edits.h"

#include "core/assets/inheritance.h"
#include "core/base/overloaded.h"
#include "core/editing/settings/mirroring.h"
#include "core/editing/shot/key_edits.h"
#include "core/editing/shot/retiming.h"
#include "core/settings/access.h"

namespace twoshot::test {
namespace {

constexpr std::array awkwardTexts{"", "ogre", "player", "State.Run", "鬼 Größe 🎥", "a \"b\" \\ // c", "%1\t=x\n", " "};

double awkwardNumber(const Setting& setting, Dice& dice) {
    const Range& range = setting.range;
    const double number = std::array{range.min, range.max, dice.between(range.min, range.max),
                                     range.clamped(dice.between(-3, 3)), range.clamped(1e-7)}[dice.below(5)];
    return setting.unit == Unit::Count ? std::round(number) : number;
}

Json awkwardValue(const Located& place, Dice& dice) {
    const Setting& setting = *place.setting;
    return std::visit(
        Overloaded{
            [](bool* flag) { return Json(!*flag); },
            [&](std::string*) { return Json(awkwardTexts[dice.below(awkwardTexts.size())]); },
            [&](OverrideField) { return dice.below(3) == 0 ? Json() : awkwardNumber(setting, dice); },
            [&](ChoiceField) { return Json(std::string(setting.options[dice.below(setting.options.size())].key)); },
            [&](VectorField parts) {
                Json::Array numbers(parts.size());
                std::ranges::generate(numbers, [&] { return awkwardNumber(setting, dice); });
                return Json(numbers);
            },
            [&](const auto&) { return Json(awkwardNumber(setting, dice)); },
        },
        place.field);
}

ShotEdit randomShotEdit(const Shot& shot, Dice& dice) {
    const Picks picks{.keys = {dice.below(shot.keys.size())}};
    const double time = dice.between(0, 4);
    switch (dice.below(6)) {
    case 0:
        return insertKey(shot, time);
    case 1:
        return movePicks(shot, picks, time - 2);
    case 2:
        return ripplePicks(shot, picks, time - 2);
    case 3:
        return scalePicks(shot, picksWithin(shot, {0, time}), 0, dice.between(0.5, 2), true);
    case 4:
        return removeTime(shot, time, 0.3);
    default:
        return deletePicks(shot, picks);
    }
}

} // namespace

Edit randomEdit(const Asset& asset, Dice& dice) {
    if (const auto* shot = std::get_if<Shot>(&asset); shot && dice.below(3) == 0) {
        return editOf(randomShotEdit(*shot, dice));
    }
    if (dice.below(30) == 0) {
        return {mirrored(asset)};
    }
    std::vector<std::pair<std::string, Located>> places;
    forEachSetting(*settingsOf(asset),
                   [&](const std::string& pointer, const Located& place) { places.emplace_back(pointer, place); });
    const auto& [pointer, place] = places[dice.below(places.size())];
    const EditContext context{.anyShot = "a.shot.json", .anyPreset = "a.lockon.json", .anyRig = "a.rig.json"};
    if (const auto* list = std::get_if<ListField>(&place.field)) {
        return list->size > 0 && dice.below(3) == 0 ? removeRow(asset, pointer, dice.below(list->size))
                                                    : addRow(asset, pointer, std::nullopt, context);
    }
    return setSetting(asset, pointer, awkwardValue(place, dice), context);
}

Asset randomlyEdited(const Asset& asset, Dice& dice) {
    for (;;) {
        if (Edit edit = randomEdit(asset, dice); !refusalOf(edit, asset) && edit.asset != asset) {
            restate(edit.asset, asset, nullptr);
            return std::move(edit.asset);
        }
    }
}

} // namespace twoshot::test
