#include "core/editing/settings/setting_edits.h"

#include "core/assets/shot/channels.h"
#include "core/base/numbers.h"
#include "core/editing/settings/fight_references.h"
#include "core/editing/settings/new_rows.h"
#include "core/editing/shot/key_edits.h"
#include "core/editing/shot/retiming.h"
#include "core/editing/shot/shot_settings.h"
#include "core/editing/shot/track_edits.h"
#include "core/fight/replay/paths.h"
#include "core/settings/access.h"
#include "core/settings/writing.h"

namespace twoshot {
namespace {

Edit checked(const Asset& original, Edit edit) {
    std::optional<Phrase> refusal = refusalOf(edit, original);
    return refusal ? Edit{original, {}, std::move(refusal)} : std::move(edit);
}

Edit addActor(Fight fight) {
    constexpr double spacing = 150;
    std::size_t number = fight.actors.size();
    while (actorIndex(fight, "enemy" + std::to_string(number))) {
        ++number;
    }
    const Vec3 place{500, spacing * static_cast<double>(fight.actors.size() - 1), 0};
    fight.actors.push_back(standingActor("enemy" + std::to_string(number), {place, 180}));
    const Selection selection{{"/actors", {fight.actors.size() - 1}}};
    return {std::move(fight), selection};
}

/// The panel shows a row of every track at once, so editing one keeps the others selected.
Edit ofPanel(ShotEdit shotEdit) {
    Edit edit = editOf(std::move(shotEdit));
    std::erase_if(edit.selection, [](const auto& rows) { return rows.second.empty(); });
    return edit;
}

/// A layer's value means nothing in another mode, so a change of mode starts from one that changes little.
void neutralizeChange(const Asset& before, Asset& after, std::string_view pointer) {
    const std::string value = std::string(pointer.substr(0, pointer.rfind('/'))) + "/value";
    const std::optional<Located> place = pointer.ends_with("/mode") ? locate(settingsOf(after), value) : std::nullopt;
    if (!place || before == after) {
        return;
    }
    const Json mode = valueAt(settingsOf(after), pointer).value_or(Json());
    Json neutral = defaultOf(*place->owner.table, *place->setting);
    if (mode != Json("replace")) {
        const double number = mode == Json("scale") ? 1 : 0;
        neutral = neutral.array() ? Json(Json::Array(neutral.array()->size(), number)) : Json(number);
    }
    writeValueAt(settingsOf(after), value, neutral);
}

Edit setOne(const Asset& asset, std::string_view pointer, const Json& value, const EditContext& context) {
    const Shot* shot = std::get_if<Shot>(&asset);
    if (std::optional<ShotEdit> special =
            shot ? setShotSetting(*shot, pointer, value, context.sceneAt) : std::nullopt) {
        return checked(asset, ofPanel(std::move(*special)));
    }
    Edit edit{asset};
    if (const Issues issues = writeValueAt(settingsOf(edit.asset), pointer, value); !issues.empty()) {
        return {asset, {}, issues.front().message};
    }
    neutralizeChange(asset, edit.asset, pointer);
    if (const Fight* fight = std::get_if<Fight>(&asset)) {
        updateFightReferences(*fight, std::get<Fight>(edit.asset), context);
    } else if (shot) {
        adjustKeyAfterEdit(*shot, std::get<Shot>(edit.asset), pointer, context.sceneAt);
    }
    return checked(asset, std::move(edit));
}

/// Unchecked, since the whole is checked once. A refusal leaves the shot as it was.
void setInShot(Shot& shot, const std::string& pointer, const Json& value, const SceneAt& sceneAt) {
    if (std::optional<ShotEdit> special = setShotSetting(shot, pointer, value, sceneAt)) {
        shot = std::move(special->shot);
    } else {
        const Shot before = shot;
        writeValueAt(recordOf(shot), pointer, value);
        adjustKeyAfterEdit(before, shot, pointer, sceneAt);
    }
}

Json::Array rowsOf(const Asset& asset, std::string_view list) {
    Json rows = valueAt(settingsOf(asset), list).value_or(Json());
    return rows.array() ? std::move(*rows.array()) : Json::Array{};
}

Edit withRows(const Asset& asset, std::string_view list, Json::Array rows, Rows selected) {
    Edit edit{asset, {{std::string(list), std::move(selected)}}};
    const std::optional<Issue> error = setValue(edit.asset, list, std::move(rows));
    return error ? Edit{asset, {}, error->message} : edit;
}

} // namespace

std::optional<Phrase> refusalOf(const Edit& edit, const Asset& original) {
    const Issues issues = edit.refusal ? Issues{} : checkAsset(edit.asset, &original);
    const Issue* error = firstError(issues);
    return error ? error->message : edit.refusal;
}

Edit editOf(ShotEdit shotEdit) {
    Edit edit{std::move(shotEdit.shot), {}, std::move(shotEdit.refusal), std::move(shotEdit.remark)};
    for (const Track track : tracks) {
        edit.selection.emplace(pointerOf(track), std::move(shotEdit.selected.on(track)));
    }
    return edit;
}

Edit setSetting(const Asset& asset, std::string_view pointer, const Json& value, const EditContext& context) {
    Edit edit = setOne(asset, pointer, value, context);
    edit.assigned = {std::string(pointer)};
    const Rows& keys = context.selectedKeys;
    const auto rowOf = [](std::size_t key) { return childPointer(keysPointer, key) + '/'; };
    const auto shown = std::ranges::find_if(keys, [&](std::size_t key) { return pointer.starts_with(rowOf(key)); });
    if (keys.size() < 2 || shown == keys.end() || pointer.ends_with("/time") || edit.refusal) {
        return edit;
    }
    auto& shot = std::get<Shot>(edit.asset);
    const std::string member(pointer.substr(rowOf(*shown).size()));
    for (const std::size_t key : keys) {
        const std::string own = rowOf(key) + member;
        if (key != *shown && appliesAt(shot, own)) {
            setInShot(shot, own, value, context.sceneAt);
        }
    }
    edit.selection.clear();
    return checked(asset, std::move(edit));
}

Edit addRow(const Asset& asset, std::string_view list, std::optional<std::size_t> after, const EditContext& context) {
    if (const Shot* shot = trackAt(list) ? std::get_if<Shot>(&asset) : nullptr) {
        if (const Track track = trackAt(list).value_or(Track::Keys); track != Track::Keys) {
            return checked(asset, editOf(addToTrack(*shot, track, context.playhead, context.sceneAt)));
        }
        const std::size_t key = after.value_or(shot->keys.size() - 1);
        const double* next = key + 1 < shot->keys.size() ? &shot->keys[key + 1].time : nullptr;
        return checked(asset, editOf(insertKey(*shot, timeAfter(shot->keys[key].time, next), context.sceneAt)));
    }
    if (const Fight* fight = std::get_if<Fight>(&asset); fight && list == "/actors") {
        return checked(asset, addActor(*fight));
    }

    Json::Array rows = rowsOf(asset, list);
    const std::size_t place = rows.empty() ? 0 : after.value_or(rows.size() - 1) + 1;
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(place), newRow(asset, list, rows, place, context));
    return withRows(asset, list, std::move(rows), {place});
}

Edit removeRow(const Asset& asset, std::string_view list, std::size_t row) {
    if (const std::optional<Track> track = std::holds_alternative<Shot>(asset) ? trackAt(list) : std::nullopt) {
        ShotEdit edit = deletePicks(std::get<Shot>(asset), pickOf(*track, row));
        if (const std::size_t left = countOn(edit.shot, *track); left > 0) {
            edit.selected.on(*track) = {std::min(row, left - 1)};
        }
        return ofPanel(std::move(edit));
    }
    Json::Array rows = rowsOf(asset, list);
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row));
    Rows selected = rows.empty() ? Rows{} : Rows{std::min(row, rows.size() - 1)};
    return withRows(asset, list, std::move(rows), std::move(selected));
}

Asset templateOf(AssetKind kind) {
    if (kind == AssetKind::Shot) {
        return Shot{.keys = {{.time = 0, .position = {-250, 250, 170}, .rotation = {-6, -32, 0}, .fieldOfView = 60},
                             {.time = 2, .position = {150, 480, 140}, .rotation = {-3, -90, 0}, .fieldOfView = 60}}};
    }
    if (kind == AssetKind::Fight) {
        Fight fight = defaultStage();
        fight.events.push_back({.time = 0.5});
        return fight;
    }
    return defaultAsset(kind);
}

} // namespace twoshot
