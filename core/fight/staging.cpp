#include "core/fight/staging.h"

#include "core/fight/paths.h"

#include <utility>

namespace twoshot {
namespace {

/// So that the shot's first marker, or else its first second, leads up to the player's last blow.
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

} // namespace

Preset Staging::presetAt(const std::string& path) const {
    const auto found = presets.find(path);
    return found == presets.end() ? Preset{} : found->second;
}

void makeSolo(Staging& staging, const std::shared_ptr<const Shot>& shot) {
    const Fight& fight = *staging.fight;
    staging.solo = shot;
    const auto own = std::ranges::find_if(fight.events, [&](const FightEvent& event) {
        return playsShot(event) && staging.shots.contains(event.shot) && staging.shots[event.shot] == shot;
    });
    FightEvent& cue = staging.cue;
    if (own == fight.events.end()) {
        cue.time = fittingCueTime(fight, *shot);
    } else {
        cue = *own;
        staging.cueEvent = own - fight.events.begin();
    }
    const bool isCast = actorIndex(fight, targetRole) || std::ranges::count(cue.roles, targetRole, &CastRole::role) > 0;
    if (const std::string target = likelyTarget(fight, cue.time); !isCast && !target.empty()) {
        cue.roles.push_back({std::string(targetRole), target});
    }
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

Staging withTheFightAround(Staging staging) {
    Fight fight = *staging.fight;
    FightEvent& event = staging.cueEvent ? fight.events[*staging.cueEvent] : fight.events.emplace_back();
    event = staging.cue;
    event.shot.clear();
    staging.shots[event.shot] = std::exchange(staging.solo, nullptr);
    staging.fight = std::make_shared<Fight>(std::move(fight));
    return staging;
}

Actor actorAt(const Fight& fight, std::size_t index, double time) {
    const FightActor& actor = fight.actors[index];
    const Footing footing = footingAt(actor, time);
    return {.id = index,
            .position = footing.position,
            .yaw = footing.yaw,
            .frameHeight = actor.frameHeight,
            .height = actor.height,
            .radius = actor.radius,
            .name = actor.id,
            .lockable = isLockableAt(actor, time),
            .reach = actor.reach,
            .acquireWeight = actor.acquireWeight,
            .presetPriority = actor.presetPriority,
            .lockPoints = actor.lockPoints};
}

} // namespace twoshot
