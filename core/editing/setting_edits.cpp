#include "core/editing/setting_edits.h"

#include "core/base/numbers.h"
#include "core/base/overloaded.h"
#include "core/fight/paths.h"
#include "core/settings/access.h"

namespace twoshot {
namespace {

Edit checked(const Asset& original, Edit edit) {
    std::optional<Phrase> refusal = refusalOf(edit);
    return refusal ? Edit{original, {}, std::move(refusal)} : std::move(edit);
}

std::optional<std::size_t> keyTimedBy(const Shot& shot, std::string_view pointer) {
    for (std::size_t i = 0; pointer.ends_with("/time") && i < shot.keys.size(); ++i) {
        if (pointer == childPointer(keysPointer, i) + "/time") {
            return i;
        }
    }
    return std::nullopt;
}

/// Events follow a renamed actor, and one that has changed its kind gets what the new kind needs.
void mendEvents(const Fight& before, Fight& after, const std::string& anyShot) {
    const auto enemy = std::ranges::find_if(after.actors, [](const FightActor& actor) { return actor.id != playerId; });
    for (FightEvent& event : after.events) {
        if (const auto actor = actorIndex(before, event.target); actor && *actor < after.actors.size()) {
            event.target = after.actors[*actor].id;
        }
        if (event.kind == EventKind::LockOn && event.target.empty() && enemy != after.actors.end()) {
            event.target = enemy->id;
        }
        if (event.kind == EventKind::PlayShot && event.shot.empty()) {
            event.shot = anyShot;
        }
    }
    for (std::size_t i = 0; i < std::min(before.events.size(), after.events.size()); ++i) {
        if (FightEvent& event = after.events[i]; event.kind != before.events[i].kind) {
            event.target = event.kind == EventKind::LockOn ? event.target : "";
            event.shot = event.kind == EventKind::PlayShot ? event.shot : "";
        }
    }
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

/// Half way to the next row, or a second later if that is sooner.
double timeAfter(double time, const double* next) {
    return next && *next > time ? std::min((time + *next) / 2, time + 1) : time + 1;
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

std::optional<Phrase> refusalOf(const Edit& edit) {
    const Issues issues = edit.refusal ? Issues{} : checkAsset(edit.asset);
    const Issue* error = firstError(issues);
    return error ? error->message : edit.refusal;
}

Edit editOf(KeyEdit keyEdit) {
    return {std::move(keyEdit.shot),
            {{std::string(keysPointer), std::move(keyEdit.selected)}},
            std::move(keyEdit.refusal),
            std::move(keyEdit.remark)};
}

Edit setSetting(const Asset& asset, std::string_view pointer, const Json& value, const std::string& anyShot) {
    const Shot* shot = std::get_if<Shot>(&asset);
    if (const auto key = shot && value.number() ? keyTimedBy(*shot, pointer) : std::nullopt) {
        return editOf(retimeKey(*shot, *key, *value.number()));
    }
    Edit edit{asset};
    if (const Issues issues = writeValueAt(settingsOf(edit.asset), pointer, value); !issues.empty()) {
        return {asset, {}, issues.front().message};
    }
    if (const Fight* fight = std::get_if<Fight>(&asset)) {
        mendEvents(*fight, std::get<Fight>(edit.asset), anyShot);
    }
    return checked(asset, std::move(edit));
}

Edit addRow(const Asset& asset, std::string_view list, std::optional<std::size_t> after) {
    if (const Shot* shot = std::get_if<Shot>(&asset)) {
        const std::size_t key = after.value_or(shot->keys.size() - 1);
        const double* next = key + 1 < shot->keys.size() ? &shot->keys[key + 1].time : nullptr;
        return checked(asset, editOf(insertKey(*shot, timeAfter(shot->keys[key].time, next))));
    }
    if (const Fight* fight = std::get_if<Fight>(&asset); fight && list == "/actors") {
        return checked(asset, addActor(*fight));
    }

    // Every other list is of timed rows.
    Json::Array rows = rowsOf(asset, list);
    const std::size_t place = rows.empty() ? 0 : after.value_or(rows.size() - 1) + 1;
    Json row = place == 0 ? Json(Json::Object{}) : rows[place - 1];
    for (auto& [key, value] : *row.object()) {
        if (key == "time") {
            value = roundTo(
                timeAfter(*value.number(), place < rows.size() ? rows[place].member(key)->number() : nullptr), 4);
        }
    }
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(place), std::move(row));
    return withRows(asset, list, std::move(rows), {place});
}

Edit removeRow(const Asset& asset, std::string_view list, std::size_t row) {
    if (const Shot* shot = std::get_if<Shot>(&asset)) {
        KeyEdit edit = deleteKeys(*shot, {row});
        edit.selected = {std::min(row, edit.shot.keys.size() - 1)};
        return editOf(std::move(edit));
    }
    Json::Array rows = rowsOf(asset, list);
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row));
    Rows selected = rows.empty() ? Rows{} : Rows{std::min(row, rows.size() - 1)};
    return withRows(asset, list, std::move(rows), std::move(selected));
}

Asset mirrored(Asset asset) {
    std::visit(Overloaded{
                   [](LockOnPreset& preset) {
                       preset.twoShot.playerSpot.x *= -1;
                       preset.twoShot.targetSpot.x *= -1;
                   },
                   [](Rig& rig) { rig.thirdPerson.socketOffset.y *= -1; },
                   [](Shot& shot) {
                       for (ShotKey& key : shot.keys) {
                           key.position.y *= -1;
                           key.rotation = {key.rotation.pitch, -key.rotation.yaw, -key.rotation.roll};
                       }
                   },
                   [](Fight& fight) {
                       for (FightActor& actor : fight.actors) {
                           for (PathPoint& point : actor.path) {
                               point.position.y *= -1;
                               point.yaw *= -1;
                           }
                       }
                   },
               },
               asset);
    return asset;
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
