#include "core/editing/setting_edits.h"

#include "core/base/numbers.h"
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

/// An event that has changed its kind keeps only the names that the new kind reads, and gets any that it needs.
void refit(FightEvent& event, const Fight& fight, const AnyAssets& any) {
    const auto fit = [](std::string& name, bool isRead, const std::string& fallback) {
        if (!isRead || name.empty()) {
            name = isRead ? fallback : "";
        }
    };
    const auto enemy = std::ranges::find_if(fight.actors, [](const FightActor& actor) { return actor.id != playerId; });
    const auto push = std::ranges::find_if(fight.events, [](const FightEvent& other) { return !other.name.empty(); });
    fit(event.target, namesAnActor(event), enemy == fight.actors.end() ? "" : enemy->id);
    fit(event.name, namesAPush(event), push == fight.events.end() ? "push" : std::string(push->name));
    fit(event.preset, namesAPreset(event), event.kind == EventKind::PushPreset ? any.preset : "");
    fit(event.shot, playsShot(event), any.shot);
}

/// Events follow a renamed actor, and their own change of kind.
void mendEvents(const Fight& before, Fight& after, const AnyAssets& any) {
    for (std::size_t i = 0; i < after.events.size(); ++i) {
        FightEvent& event = after.events[i];
        if (const auto actor = actorIndex(before, event.target); actor && *actor < after.actors.size()) {
            event.target = after.actors[*actor].id;
        }
        if (i < before.events.size() && event.kind != before.events[i].kind) {
            refit(event, after, any);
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
    for (ShotKey& key : shot.keys) {
        key.position.y *= -1;
        key.rotation = {key.rotation.pitch, -key.rotation.yaw, -key.rotation.roll};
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
        if (event.kind == EventKind::CycleTarget && event.direction <= Direction::Right) {
            event.direction = event.direction == Direction::Left ? Direction::Right : Direction::Left;
        }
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

Edit setSetting(const Asset& asset, std::string_view pointer, const Json& value, const AnyAssets& any) {
    const Shot* shot = std::get_if<Shot>(&asset);
    if (const auto key = shot && value.number() ? keyTimedBy(*shot, pointer) : std::nullopt) {
        return editOf(retimeKey(*shot, *key, *value.number()));
    }
    Edit edit{asset};
    if (const Issues issues = writeValueAt(settingsOf(edit.asset), pointer, value); !issues.empty()) {
        return {asset, {}, issues.front().message};
    }
    if (const Fight* fight = std::get_if<Fight>(&asset)) {
        mendEvents(*fight, std::get<Fight>(edit.asset), any);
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

    Json::Array rows = rowsOf(asset, list);
    const std::size_t place = rows.empty() ? 0 : after.value_or(rows.size() - 1) + 1;
    Json row = place == 0 ? Json(Json::Object{}) : rows[place - 1];
    setApart(row, place < rows.size() ? &rows[place] : nullptr);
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
