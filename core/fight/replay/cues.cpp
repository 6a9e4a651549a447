#include "core/fight/replay/cues.h"

#include "core/evaluator/shot/shot_player.h"
#include "core/fight/replay/paths.h"

namespace twoshot {
namespace {

/// The kinds of thing that a fight's events can name.
enum class Named : std::uint8_t { Shot, Layer, View, Action };

/// Those of one kind and name share a handle, so that one event ends them all.
Handle handleOf(Named kind, const std::string& name) {
    constexpr unsigned roomForKind = 3;
    return name.empty() && kind == Named::Shot
               ? 0
               : std::hash<std::string>()(name) << roomForKind | static_cast<Handle>(kind);
}

/// One with no label goes by the name of what pushed it.
std::shared_ptr<const RigLayer> labelled(RigLayer layer, const std::string& name) {
    layer.label = layer.label.empty() ? name : layer.label;
    return std::make_shared<RigLayer>(std::move(layer));
}

std::optional<Request> rigRequestOf(const FightEvent& event, const Staging& staging) {
    const std::optional<ActorId> target = actorIndex(*staging.fight, event.target);
    const LoadedRig rig = loadedAt(staging.rigs, event.rig);
    switch (event.kind) {
    case EventKind::AddTag:
    case EventKind::RemoveTag:
        return {{SetTag{event.tag, event.kind == EventKind::AddTag}}};
    case EventKind::SwapShoulder:
        return {{ViewControl(SetShoulder{})}};
    case EventKind::SetRig:
        return {{SetRig{event.slot, rig}}};
    case EventKind::PushLayer:
        return {{PushLayer{handleOf(Named::Layer, event.name), labelled(event.layer, event.name),
                           actorIndex(*staging.fight, event.owner).value_or(0)}}};
    case EventKind::EndLayer:
        return {{End{handleOf(Named::Layer, event.name)}}};
    case EventKind::ShowView:
        return rig ? std::optional(Request{ShowView{handleOf(Named::View, event.name), rig, event.priority,
                                                    event.blendTime, event.lasts, target}})
                   : std::nullopt;
    case EventKind::EndView:
        return {{End{handleOf(Named::View, event.name)}}};
    case EventKind::SoftTarget:
        return {{PickSoftTarget{target}}};
    case EventKind::TurnView:
        return {{ViewControl(TurnView{static_cast<int>(event.steps)})}};
    case EventKind::StepZoom:
        return {{ViewControl(StepZoom{static_cast<int>(event.steps)})}};
    case EventKind::ResetPan:
        return {{ViewControl(ResetPan{})}};
    case EventKind::RideRail:
        return {{ViewControl(RideRail{event.place})}};
    case EventKind::Trauma:
        return {{CueModifiers{ModifierKind::Shake, event.amount}}};
    case EventKind::Recoil:
        return {{CueModifiers{ModifierKind::Recoil, event.amount}}};
    case EventKind::Zoom:
        return {{CueModifiers{ModifierKind::Zoom, event.amount}}};
    default:
        return std::nullopt;
    }
}

std::optional<Request> requestOf(const FightEvent& event, const Staging& staging) {
    const std::optional<ActorId> target = actorIndex(*staging.fight, event.target);
    const Preset preset = loadedAt(staging.presets, event.preset);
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
        return {{Steer{event.look, {event.zoom, event.pan, event.pointer}}}};
    case EventKind::PushPreset:
        return preset ? std::optional(Request{PushPreset{event.name, preset, priorityOf(event)}}) : std::nullopt;
    case EventKind::PopPreset:
        return {{PopPreset{event.name}}};
    case EventKind::PlayShot:
        if (const auto shot = staging.shots.find(event.shot); shot != staging.shots.end()) {
            return {{playRequestOf(event, staging, shot->second)}};
        }
        break;
    case EventKind::EndShot:
    case EventKind::SkipShot:
        return {{EndShot{event.name.empty() ? std::nullopt : std::optional(handleOf(Named::Shot, event.name)),
                         event.kind == EventKind::SkipShot}}};
    case EventKind::ScaleTime:
        return {{ScaleTime{event.scale}}};
    case EventKind::Teleport:
        return {{Teleport{event.turn}}};
    default:
        return rigRequestOf(event, staging);
    }
    return std::nullopt;
}

ActionRole actionRoleOf(const PairedRole& role, const PairedAction& action, const Staging& staging) {
    const auto actorPlaying = [&](const std::string& name) -> std::optional<ActorId> {
        const auto found = std::ranges::find(action.roles, name, &PairedRole::role);
        return found == action.roles.end() ? std::nullopt : actorIndex(*staging.fight, found->actor);
    };
    const ShotHook& hook = role.shot;
    const std::shared_ptr<const Shot> shot = hook.path.empty() ? nullptr : loadedAt(staging.shots, hook.path);
    const std::optional<ActorId> looked = actorPlaying(hook.looksAt);
    return {role.role,
            actorPlaying(role.role).value_or(0),
            loadedAt(staging.autoViews, role.autoView),
            actorPlaying(role.focusRole),
            {shot, hook.startTime, actorPlaying(hook.placedOn),
             looked ? std::optional(ShotLook{*looked, hook.lookOffset}) : std::nullopt, hook.priority, hook.blendIn,
             hook.blendOut, loadedAt(staging.fallbacks, shot)},
            changesAnything(role.layer) ? labelled(role.layer, action.name) : nullptr};
}

void addPairedAction(std::vector<Cue>& cues, std::size_t index, const Staging& staging) {
    const PairedAction& action = staging.fight->pairedActions[index];
    const GroundPose anchor = anchorOf(action, *staging.fight);
    std::vector<ActionRole> roles;
    for (const PairedRole& role : action.roles) {
        roles.push_back(actionRoleOf(role, action, staging));
    }
    const BeginAction begin{handleOf(Named::Action, std::to_string(index)), anchor.position, anchor.yaw,
                            action.playRate, ActionCast(roles)};
    cues.push_back({action.time, {begin}});
    for (std::size_t i = 0; i < action.roles.size(); ++i) {
        if (const double length = fightSecondsOf(action, action.roles[i].duration); length < fightSecondsOf(action)) {
            cues.push_back({action.time + length, {End{begin.handle, roles[i].actor}}});
        }
    }
    cues.push_back({action.time + fightSecondsOf(action), {End{begin.handle}}});
}

} // namespace

PlayShot playRequestOf(const FightEvent& event, const Staging& staging, const std::shared_ptr<const Shot>& shot) {
    const Fight& fight = *staging.fight;
    std::vector<RoleBinding> roles;
    for (const CastRole& cast : event.roles) {
        if (const std::optional<ActorId> actor = actorIndex(fight, cast.actor)) {
            roles.push_back({cast.role, *actor});
        }
    }
    const EventReference& place = event.reference;
    const ShotPlaying playing = playingOf(event, *shot);
    return {.shot = shot,
            .takeover = {handleOf(Named::Shot, event.name), playing.priority, playing.blendIn, playing.blendOut,
                         event.blendClock, event.avoidsWalls},
            .playRate = event.playRate,
            .clock = event.clock,
            .endsOnGameplay = event.endsOnGameplay,
            .isMirrored = event.mirrored,
            .reference = {actorIndex(fight, place.actor), place.follows, place.position, place.rotation},
            .roles = std::make_shared<std::vector<RoleBinding>>(std::move(roles)),
            .withoutLastPose = event.endsOnGameplay ? withoutItsLastPose(*shot) : nullptr,
            .fallback = loadedAt(staging.fallbacks, shot)};
}

std::vector<Cue> cuesOf(const Staging& staging) {
    std::vector<Cue> cues;
    const Fight& fight = *staging.fight;
    for (const std::string& tag : staging.tags) {
        cues.push_back({0, {SetTag{tag, true, true}}});
    }
    for (std::size_t i = 0; i < fight.actors.size(); ++i) {
        for (const ActorAction& action : fight.actors[i].actions) {
            if (action.kind == ActionKind::Fall) {
                cues.push_back({action.time, {Defeated{i}}});
            }
        }
    }
    for (const FightEvent& event : fight.events) {
        if (std::optional<Request> request = requestOf(event, staging)) {
            cues.push_back({event.time, std::move(*request), event.duration});
        }
    }
    for (std::size_t i = 0; i < fight.pairedActions.size(); ++i) {
        addPairedAction(cues, i, staging);
    }
    std::ranges::stable_sort(cues, {}, &Cue::fightTime);
    return cues;
}

} // namespace twoshot
