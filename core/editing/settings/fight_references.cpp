#include "core/editing/settings/fight_references.h"

namespace twoshot {
namespace {

/// After an event's kind has changed, clears the references that the new kind does not use, and fills in those that it
/// needs.
void refit(FightEvent& event, const Fight& fight, const EditContext& context) {
    const auto fit = [](std::string& name, bool isRead, const std::string& fallback) {
        if (!isRead || name.empty()) {
            name = isRead ? fallback : "";
        }
    };
    const auto enemy = std::ranges::find_if(fight.actors, [](const FightActor& actor) { return actor.id != playerId; });
    const auto push = std::ranges::find_if(fight.events, namesPush);
    fit(event.target, namesActor(event),
        enemy == fight.actors.end() || event.kind == EventKind::ShowView ? "" : enemy->id);
    fit(event.name, namesPush(event),
        push == fight.events.end() || push->name.empty() ? "push" : std::string(push->name));
    event.priority.reset();
    fit(event.preset, namesPreset(event), event.kind == EventKind::PushPreset ? context.anyPreset : "");
    fit(event.shot, playsShot(event), context.anyShot);
    fit(event.rig, namesRig(event), context.anyRig);
    fit(event.tag, namesTag(event), "State.Sprinting");
}

void followRoles(const PairedAction& before, PairedAction& after) {
    for (PairedRole& role : after.roles) {
        for (std::string* name : {&role.focusRole, &role.shot.placedOn, &role.shot.looksAt}) {
            const auto row = static_cast<std::size_t>(std::ranges::find(before.roles, *name, &PairedRole::role) -
                                                      before.roles.begin());
            *name = row < before.roles.size() && row < after.roles.size() ? after.roles[row].role : *name;
        }
    }
}

} // namespace

void updateFightReferences(const Fight& before, Fight& after, const EditContext& context) {
    const auto follow = [&](std::string& id) {
        if (const auto actor = actorIndex(before, id); actor && *actor < after.actors.size()) {
            id = after.actors[*actor].id;
        }
    };
    for (std::size_t i = 0; i < after.events.size(); ++i) {
        FightEvent& event = after.events[i];
        follow(event.target);
        follow(event.owner);
        follow(event.reference.actor);
        std::ranges::for_each(event.roles, follow, &CastRole::actor);
        if (i < before.events.size() && event.kind != before.events[i].kind) {
            refit(event, after, context);
        }
    }
    for (std::size_t i = 0; i < std::min(before.pairedActions.size(), after.pairedActions.size()); ++i) {
        PairedAction& action = after.pairedActions[i];
        follow(action.anchor.actor);
        std::ranges::for_each(action.roles, follow, &PairedRole::actor);
        followRoles(before.pairedActions[i], action);
    }
}

} // namespace twoshot
