#include "core/editing/setting_edits.h"

#include "core/assets/shot/channels.h"
#include "core/base/numbers.h"
#include "core/editing/key_edits.h"
#include "core/editing/retiming.h"
#include "core/editing/shot_settings.h"
#include "core/editing/track_edits.h"
#include "core/fight/paths.h"
#include "core/settings/access.h"

namespace twoshot {
namespace {

Edit checked(const Asset& original, Edit edit) {
    std::optional<Phrase> refusal = refusalOf(edit, original);
    return refusal ? Edit{original, {}, std::move(refusal)} : std::move(edit);
}

/// An event that has changed its kind keeps only the names that the new kind reads, and gets any that it needs.
void refit(FightEvent& event, const Fight& fight, const EditContext& context) {
    const auto fit = [](std::string& name, bool isRead, const std::string& fallback) {
        if (!isRead || name.empty()) {
            name = isRead ? fallback : "";
        }
    };
    const auto enemy = std::ranges::find_if(fight.actors, [](const FightActor& actor) { return actor.id != playerId; });
    const auto push = std::ranges::find_if(fight.events, namesAPush);
    fit(event.target, namesAnActor(event), enemy == fight.actors.end() ? "" : enemy->id);
    fit(event.name, namesAPush(event),
        push == fight.events.end() || push->name.empty() ? "push" : std::string(push->name));
    event.priority.reset();
    fit(event.preset, namesAPreset(event), event.kind == EventKind::PushPreset ? context.anyPreset : "");
    fit(event.shot, playsShot(event), context.anyShot);
}

/// Events follow a renamed actor, and their own change of kind.
void mendEvents(const Fight& before, Fight& after, const EditContext& context) {
    for (std::size_t i = 0; i < after.events.size(); ++i) {
        FightEvent& event = after.events[i];
        const auto follow = [&](std::string& id) {
            if (const auto actor = actorIndex(before, id); actor && *actor < after.actors.size()) {
                id = after.actors[*actor].id;
            }
        };
        follow(event.target);
        follow(event.reference.actor);
        std::ranges::for_each(event.roles, follow, &CastRole::actor);
        if (i < before.events.size() && event.kind != before.events[i].kind) {
            refit(event, after, context);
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

/// Makes the copy of a row differ from it, where two alike would break a rule or hide each other.
void setApart(Json& row, const Json* next) {
    for (auto& [key, value] : *row.object()) {
        const double* following = next && next->member(key) ? next->member(key)->number() : nullptr;
        if (key == "time") {
            value = roundTo(timeAfter(*value.number(), following), 4);
        } else if (key == "angle") {
            value = roundTo((*value.number() + (following ? *following : 180)) / 2, 4);
        } else if (key == "center") {
            constexpr double aside = 100;
            value.array()->front() = *value.array()->front().number() + aside;
        }
    }
}

/// The same for a row that needs a name that no other has: a role of an event, or a key's tangent.
void nameApart(Json& row, const Json::Array& rows, const Asset& asset, std::string_view list) {
    const auto firstFree = [&](std::string_view key, const auto& candidate) {
        std::size_t tried = 0;
        while (std::ranges::any_of(rows,
                                   [&](const Json& other) { return *other.member(key) == Json(candidate(tried)); }) &&
               tried < rows.size()) {
            ++tried;
        }
        return Json::Member{std::string(key), candidate(tried)};
    };
    if (const Fight* fight = std::get_if<Fight>(&asset); fight && list.ends_with("/roles")) {
        const auto role = [](std::size_t i) { return i == 0 ? std::string(targetRole) : "role" + std::to_string(i); };
        row = Json::Object{firstFree("role", role), {"actor", fight->actors.back().id}};
    } else if (list.ends_with("/tangents")) {
        row = Json::Object{
            firstFree("channel", [](std::size_t i) { return std::string(channelOptions[i % channelCount].key); })};
    }
}

void mirror(LockOnPreset& preset) {
    for (double* across : {&preset.twoShot.playerSpot.x, &preset.twoShot.targetSpot.x, &preset.closeUp.playerSpot.x,
                           &preset.closeUp.targetSpot.x, &preset.camera.composition.lookingUp.x,
                           &preset.camera.composition.lookingDown.x}) {
        *across *= -1;
    }
}

void mirror(Rig& rig) {
    rig.thirdPerson.socketOffset.y *= -1;
}

void mirror(Shot& shot) {
    for (std::size_t key = 0; key < shot.keys.size(); ++key) {
        shot.keys.edit(key) = mirrored(shot.keys[key]);
    }
}

void mirror(Fight& fight) {
    const auto flip = [](Vec3& place, double& yaw) {
        place.y *= -1;
        yaw *= -1;
    };
    for (FightActor& actor : fight.actors) {
        for (PathPoint& point : actor.path) {
            flip(point.position, point.yaw);
        }
        for (LockPoint& point : actor.lockPoints) {
            point.offset.y *= -1;
        }
    }
    for (Wall& wall : fight.walls) {
        flip(wall.center, wall.yaw);
    }
    for (Volume& volume : fight.volumes) {
        flip(volume.center, volume.yaw);
    }
    for (FightEvent& event : fight.events) {
        event.look.x *= -1;
        if (playsShot(event)) {
            event.mirrored = !event.mirrored;
            flip(event.reference.position, event.reference.rotation.yaw);
            event.reference.rotation.roll *= -1;
        }
        if (event.kind == EventKind::CycleTarget && event.direction <= Direction::Right) {
            event.direction = event.direction == Direction::Left ? Direction::Right : Direction::Left;
        }
    }
}

/// The panel shows a row of every track at once, so its edit of one leaves the others selected.
Edit ofThePanel(ShotEdit shotEdit) {
    Edit edit = editOf(std::move(shotEdit));
    std::erase_if(edit.selection, [](const auto& rows) { return rows.second.empty(); });
    return edit;
}

Edit setOne(const Asset& asset, std::string_view pointer, const Json& value, const EditContext& context) {
    const Shot* shot = std::get_if<Shot>(&asset);
    if (std::optional<ShotEdit> special =
            shot ? setShotSetting(*shot, pointer, value, context.sceneAt) : std::nullopt) {
        return checked(asset, ofThePanel(std::move(*special)));
    }
    Edit edit{asset};
    if (const Issues issues = writeValueAt(settingsOf(edit.asset), pointer, value); !issues.empty()) {
        return {asset, {}, issues.front().message};
    }
    if (const Fight* fight = std::get_if<Fight>(&asset)) {
        mendEvents(*fight, std::get<Fight>(edit.asset), context);
    } else if (shot) {
        mendKey(*shot, std::get<Shot>(edit.asset), pointer, context.sceneAt);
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
        mendKey(before, shot, pointer, sceneAt);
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
            return checked(asset, editOf(addToTrack(*shot, track, context.playhead)));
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
    Json row = place == 0 ? Json(Json::Object{}) : rows[place - 1];
    setApart(row, place < rows.size() ? &rows[place] : nullptr);
    nameApart(row, rows, asset, list);
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(place), std::move(row));
    return withRows(asset, list, std::move(rows), {place});
}

Edit removeRow(const Asset& asset, std::string_view list, std::size_t row) {
    if (const std::optional<Track> track = std::holds_alternative<Shot>(asset) ? trackAt(list) : std::nullopt) {
        Picks picks;
        picks.on(*track) = {row};
        ShotEdit edit = deletePicks(std::get<Shot>(asset), picks);
        if (const std::size_t left = countOn(edit.shot, *track); left > 0) {
            edit.selected.on(*track) = {std::min(row, left - 1)};
        }
        return ofThePanel(std::move(edit));
    }
    Json::Array rows = rowsOf(asset, list);
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row));
    Rows selected = rows.empty() ? Rows{} : Rows{std::min(row, rows.size() - 1)};
    return withRows(asset, list, std::move(rows), std::move(selected));
}

Asset mirrored(Asset asset) {
    std::visit([](auto& ofKind) { mirror(ofKind); }, asset);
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
