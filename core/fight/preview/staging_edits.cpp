#include "core/fight/preview/staging_edits.h"

#include "core/assets/shared_settings.h"
#include "core/fight/figures/clip_player.h"
#include "core/fight/figures/posed_actor.h"
#include "core/fight/replay/paths.h"

#include <utility>

namespace twoshot {
namespace {

/// A start time at which the shot's first marker, or else its first second, lands on the player's last blow.
double fittingCueTime(const Fight& fight, const Shot& shot) {
    const std::vector<ActorAction>& actions = fight.actors[actorIndex(fight, playerId).value_or(0)].actions;
    const auto strike = std::ranges::find(actions.rbegin(), actions.rend(), ActionKind::Strike, &ActorAction::kind);
    const double lead = shot.markers.empty() ? 1 : std::ranges::min(shot.markers, {}, &ShotMarker::time).time;
    constexpr double windUp = 0.45;
    constexpr double onceLocked = 2;
    return std::max(strike == actions.rend() ? std::min(onceLocked, fight.duration) : strike->time + windUp - lead,
                    0.0);
}

std::string likelyTarget(const Fight& fight, double time) {
    std::string target;
    for (const FightEvent& event : fight.events) {
        target = event.kind == EventKind::LockOn && event.time <= time ? event.target : target;
    }
    const auto enemy = std::ranges::find_if(fight.actors, [](const FightActor& actor) { return actor.id != playerId; });
    return target.empty() && enemy != fight.actors.end() ? enemy->id : target;
}

void takeCueFromHook(Staging& staging) {
    for (const PairedAction& action : staging.fight->pairedActions) {
        const auto hooked = std::ranges::find(action.roles, staging.solo, [&](const PairedRole& role) {
            return loadedAt(staging.shots, role.shot.path);
        });
        if (hooked == action.roles.end()) {
            continue;
        }
        const GroundPose anchor = anchorOf(action, *staging.fight);
        FightEvent& cue = staging.cue;
        cue.time = action.time + hooked->shot.startTime / action.playRate;
        cue.playRate = action.playRate;
        cue.reference = {.position = anchor.position, .rotation = {.yaw = anchor.yaw}};
        for (const PairedRole& role : action.roles) {
            cue.roles.push_back({role.role, role.actor});
            cue.reference = role.role == hooked->shot.placedOn ? EventReference{role.actor} : cue.reference;
        }
        return;
    }
}

void castTarget(Staging& staging) {
    FightEvent& cue = staging.cue;
    const bool isCast =
        actorIndex(*staging.fight, targetRole) || std::ranges::count(cue.roles, targetRole, &CastRole::role) > 0;
    if (const std::string target = likelyTarget(*staging.fight, cue.time); !isCast && !target.empty()) {
        cue.roles.push_back({std::string(targetRole), target});
    }
}

bool takesCamera(const FightEvent& event) {
    using enum EventKind;
    constexpr std::array kinds{ToggleLock, LockOn, FrameTogether, PlayShot, SetRig, ShowView};
    return std::ranges::count(kinds, event.kind) > 0;
}

} // namespace

void makeSolo(Staging& staging, const std::shared_ptr<const Shot>& shot) {
    const Fight& fight = *staging.fight;
    staging.solo = shot;
    const auto own = std::ranges::find_if(fight.events, [&](const FightEvent& event) {
        return playsShot(event) && staging.shots.contains(event.shot) && staging.shots[event.shot] == shot;
    });
    if (own == fight.events.end()) {
        staging.cue.time = fittingCueTime(fight, *shot);
        takeCueFromHook(staging);
        castTarget(staging);
    } else {
        takeCue(staging, static_cast<std::size_t>(own - fight.events.begin()));
    }
}

void takeCue(Staging& staging, std::size_t event) {
    staging.cue = staging.fight->events[event];
    staging.cueEvent = event;
    castTarget(staging);
}

void applyTrial(Staging& staging, const ShotTrial& trial) {
    FightEvent& cue = staging.cue;
    cue.time = trial.start.value_or(cue.time);
    cue.mirrored = trial.mirrored.value_or(cue.mirrored);
    if (trial.target && actorIndex(*staging.fight, *trial.target)) {
        std::erase_if(cue.roles, [](const CastRole& cast) { return cast.role == targetRole; });
        cue.roles.push_back({std::string(targetRole), *trial.target});
    }
}

Staging withFightAround(Staging staging) {
    Fight fight = *staging.fight;
    FightEvent& event = staging.cueEvent ? fight.events[*staging.cueEvent] : fight.events.emplace_back();
    event = staging.cue;
    event.shot.clear();
    staging.shots[event.shot] = std::exchange(staging.solo, nullptr);
    staging.fight = std::make_shared<Fight>(std::move(fight));
    return staging;
}

Staging withPresetExchanged(Staging staging, const Preset& old, const Preset& preset) {
    staging.preset = staging.preset == old ? preset : staging.preset;
    for (auto& [path, named] : staging.presets) {
        named = named == old ? preset : named;
    }
    return staging;
}

void showRig(Staging& staging, const LoadedRig& rig) {
    Fight fight = *staging.fight;
    std::erase_if(fight.events, takesCamera);
    fight.pairedActions.clear();
    fight.volumes.clear();
    staging.fight = std::make_shared<Fight>(std::move(fight));
    staging.rig = rig;
}

void showAutoView(Staging& staging, const std::shared_ptr<const AutoView>& view) {
    if (std::ranges::any_of(staging.autoViews, [&](const auto& named) { return named.second == view; })) {
        return;
    }
    constexpr double start = 0.5;
    const std::string path = "view";
    Fight fight = *staging.fight;
    PairedAction action{.name = view->name,
                        .time = start,
                        .duration = longestDuration,
                        .anchor = {std::string(playerId)},
                        .roles = {{.role = std::string(playerRole), .actor = std::string(playerId), .autoView = path}}};
    if (const std::string target = likelyTarget(fight, fight.duration); !target.empty()) {
        action.roles.push_back({std::string(targetRole), target});
    }
    fight.events.clear();
    fight.pairedActions = {std::move(action)};
    staging.fight = std::make_shared<Fight>(std::move(fight));
    staging.autoViews[path] = view;
}

void showCharacter(Staging& staging, const Character& character) {
    Fight fight = *staging.fight;
    FightActor& player = fight.actors[actorIndex(fight, playerId).value_or(0)];
    player = resizedTo(std::move(player), character.height);
    player.clips.clear();
    player.frameBone.clear();
    staging.characters[player.id] = character;
    staging.fight = std::make_shared<Fight>(std::move(fight));
}

void addModels(Staging& staging, const FindStageModel& find) {
    std::vector<std::string> paths{staging.fight->level.path};
    for (const FightActor& actor : staging.fight->actors) {
        std::ranges::copy(Appearance(actor, staging).files(), std::back_inserter(paths));
    }
    for (const std::string& path : paths) {
        if (std::shared_ptr<const StageModel> model = path.empty() ? nullptr : find(path)) {
            staging.models[path] = std::move(model);
        }
    }
    if (!staging.models.empty()) {
        staging.fight = std::make_shared<Fight>(withRootMotion(staging));
    }
}

Body bodyOf(const Actor& actor) {
    return {actor.position, actor.yaw, actor.frameHeight, actor.height, actor.radius};
}

Actor actorAt(const Staging& staging, std::size_t index, double time) {
    const FightActor& actor = staging.fight->actors[index];
    const GroundPose groundPose = groundPoseAt(actor, time);
    const PosedActor character = PosedActor(actor, staging, time);
    const std::optional<Vec3> bone = actor.frameBone.empty() ? std::nullopt : character.offsetOf(actor.frameBone);
    return {.id = index,
            .position = bone ? groundPose.position + axesOf({.yaw = groundPose.yaw}).toWorld(character.shift())
                             : groundPose.position,
            .yaw = groundPose.yaw,
            .frameHeight = bone ? bone->z : actor.frameHeight,
            .height = actor.height,
            .radius = actor.radius,
            .name = actor.id,
            .lockable = isLockableAt(actor, time),
            .reach = actor.reach,
            .acquireWeight = actor.acquireWeight,
            .presetPriority = actor.presetPriority};
}

} // namespace twoshot
