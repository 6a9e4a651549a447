#include "core/fight/staging.h"

#include "core/fight/paths.h"

namespace twoshot {
namespace {

std::optional<Request> requestOf(const FightEvent& event, const Staging& staging) {
    const std::optional<ActorId> target = actorIndex(*staging.fight, event.target);
    const Preset preset = staging.presetAt(event.preset);
    switch (event.kind) {
    case EventKind::ToggleLock:
        return {{ToggleLock{}}};
    case EventKind::LockOn:
        return {{LockOn{target.value_or(0)}}};
    case EventKind::CycleTarget:
        return {{CycleTarget{event.direction}}};
    case EventKind::LetGo:
        return {{LetGo{}}};
    case EventKind::PreferTarget:
        return {{PreferTarget{target}}};
    case EventKind::FrameTogether:
        return {{FrameTogether{target.value_or(0), preset}}};
    case EventKind::Stick:
        return {{Steer{event.look}}};
    case EventKind::PushPreset:
        return preset ? std::optional(Request{PushPreset{event.name, preset, event.priority}}) : std::nullopt;
    case EventKind::PopPreset:
        return {{PopPreset{event.name}}};
    case EventKind::PlayShot:
        if (const auto shot = staging.shots.find(event.shot); shot != staging.shots.end()) {
            return {{PlayShot{shot->second.get(), event.blendIn, event.blendOut, event.playRate}}};
        }
    }
    return std::nullopt;
}

} // namespace

Preset Staging::presetAt(const std::string& path) const {
    const auto found = presets.find(path);
    return found == presets.end() ? Preset{} : found->second;
}

std::vector<TimedRequest> scheduleOf(const Staging& staging) {
    if (staging.solo) {
        return {{0, {PlayShot{.shot = staging.solo.get(), .holdsLastKey = true}}}};
    }
    std::vector<TimedRequest> schedule;
    const Fight& fight = *staging.fight;
    for (std::size_t i = 0; i < fight.actors.size(); ++i) {
        for (const ActorAction& action : fight.actors[i].actions) {
            if (action.kind == ActionKind::Fall) {
                schedule.push_back({action.time, {Fell{i}}});
            }
        }
    }
    for (const FightEvent& event : fight.events) {
        if (std::optional<Request> request = requestOf(event, staging)) {
            schedule.push_back({event.time, std::move(*request)});
        }
    }
    std::ranges::stable_sort(schedule, {}, &TimedRequest::time);
    return schedule;
}

Actor actorAt(const Fight& fight, std::size_t index, double time) {
    const FightActor& actor = fight.actors[index];
    const Footing footing = footingAt(actor, time);
    return {.id = index,
            .position = footing.position,
            .yaw = footing.yaw,
            .frameHeight = actor.frameHeight,
            .height = actor.height,
            .name = actor.id,
            .lockable = isLockableAt(actor, time),
            .reach = actor.reach,
            .acquireWeight = actor.acquireWeight,
            .presetPriority = actor.presetPriority,
            .lockPoints = actor.lockPoints};
}

} // namespace twoshot
