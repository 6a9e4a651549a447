#include "core/assets/fight.h"

#include "core/assets/shared_settings.h"

#include <set>

namespace twoshot {
namespace {

Phrase summarizeSetUp(const Fight& fight) {
    return {fight.lockOn.empty() ? uiText("Fight", "%1 s, with no preset") : uiText("Fight", "%1 s long"),
            {roundedText(fight.duration)}};
}

Phrase summarizeActors(const Fight& fight) {
    return fight.actors.size() > 1
               ? Phrase{uiText("Fight", "The player against %1"), {std::to_string(fight.actors.size() - 1)}}
               : Phrase{uiText("Fight", "The player alone")};
}

Phrase summarizeLevel(const Fight& fight) {
    const std::string& path = fight.level.path;
    return {path.empty() ? uiText("List", "None") : uiText("Fight", "%1"), {path.substr(path.find_last_of("/\\") + 1)}};
}

bool namesLevel(const Fight& fight) {
    return !fight.level.path.empty();
}

bool hasPreset(const Fight& fight) {
    return !fight.lockOn.empty();
}

constexpr Heading levelHeading{2, uiText("Band", "The Level")};

constexpr Feature setUpFeature{&fightHeading, uiText("Fight", "Set-Up"), bound<summarizeSetUp>, true};
constexpr Feature eventsFeature{&fightHeading, uiText("Fight", "Events"), bound<summarizeList<Fight, &Fight::events>>,
                                true};
constexpr Feature pairedFeature{&fightHeading, uiText("Fight", "Paired Actions"),
                                bound<summarizeList<Fight, &Fight::pairedActions>>};
constexpr Feature actorsFeature{&castHeading, uiText("Fight", "Actors"), bound<summarizeActors>, true};
constexpr Feature modelFeature{&levelHeading, uiText("Fight", "Model"), bound<summarizeLevel>};
constexpr Feature levelPartsFeature{
    .heading = &levelHeading,
    .label = uiText("Model", "Parts"),
    .summary = [](const void*) { return Phrase{uiText("Fight", "What is drawn, and what is an obstacle")}; },
    .hidesWhenUnused = true};
constexpr Feature wallsFeature{&levelHeading, uiText("Fight", "Walls"), bound<summarizeList<Fight, &Fight::walls>>};
constexpr Feature volumesFeature{&levelHeading, uiText("Fight", "Volumes"),
                                 bound<summarizeList<Fight, &Fight::volumes>>};

constexpr Feature referenceFeature{&levelHeading, uiText("Fight", "Frame Of Reference"),
                                   bound<summarizeList<Fight, &Fight::frameOfReference>>};

constexpr std::array fightSettings{
    nameSetting<Fight>,
    Setting{.key = "duration",
            .field = field<&Fight::duration>,
            .unit = Unit::Seconds,
            .range = validTime,
            .feature = &setUpFeature,
            .label = uiText("Fight", "Duration"),
            .tip = uiText("Fight", "How long the fight lasts.")},
    Setting{.key = "rig",
            .field = field<&Fight::rig>,
            .refersTo = Reference::Rig,
            .feature = &setUpFeature,
            .label = uiText("Fight", "Rig"),
            .tip = uiText("Fight", "The player's camera. With none, the default rig.")},
    Setting{.key = "lockOn",
            .field = field<&Fight::lockOn>,
            .refersTo = Reference::LockOn,
            .feature = &setUpFeature,
            .label = uiText("Fight", "Lock-On Preset"),
            .tip = uiText(
                "Fight",
                "What frames a lock unless another preset outranks it. With none, the camera simply turns to look.")},
    Setting{.key = "lockOnPriority",
            .field = field<&Fight::lockOnPriority>,
            .unit = Unit::Count,
            .range = validPriority,
            .feature = &setUpFeature,
            .placement = Placement::More,
            .appliesWhen = bound<hasPreset>,
            .label = uiText("Fight", "Its Priority"),
            .tip = uiText("Fight", "That preset's priority. The highest wins, and the newest request on a tie.")},
    Setting{.key = "options", .field = field<&Fight::options>, .feature = &setUpFeature},
    Setting{.key = "actors",
            .field = field<&Fight::actors>,
            .range = {1, 256},
            .feature = &actorsFeature,
            .label = uiText("Fight", "Actor"),
            .tip = uiText("Fight", "The player and those who can be locked.")},
    Setting{.key = "level", .field = field<&Fight::level>, .feature = &modelFeature},
    Setting{.key = "levelParts",
            .field = field<&Fight::levelParts>,
            .range = validPartCount,
            .feature = &levelPartsFeature,
            .placement = Placement::More,
            .appliesWhen = bound<namesLevel>,
            .label = uiText("Model", "Rule"),
            .tip = uiText("Model", "What parts of the level are for. A later rule replaces an earlier.")},
    Setting{.key = "ground",
            .field = field<&Fight::ground>,
            .feature = &wallsFeature,
            .label = uiText("Fight", "Ground"),
            .tip = uiText("Fight", "Whether the plane at a height of 0 is solid.")},
    Setting{.key = "walls",
            .field = field<&Fight::walls>,
            .range = {0, 10000},
            .feature = &wallsFeature,
            .label = uiText("Fight", "Wall"),
            .tip = uiText("Fight", "Boxes that stop the camera and block sight. Actors pass through them.")},
    Setting{.key = "volumes",
            .field = field<&Fight::volumes>,
            .range = {0, 1000},
            .feature = &volumesFeature,
            .label = uiText("Fight", "Volume"),
            .tip = uiText("Fight", "Places that request a preset or a view while the player is in them.")},
    Setting{.key = "events",
            .field = field<&Fight::events>,
            .range = validRowCount,
            .feature = &eventsFeature,
            .label = uiText("Fight", "Event"),
            .tip = uiText("Fight", "What the game asks of the camera, and when.")},
    Setting{.key = "pairedActions",
            .field = field<&Fight::pairedActions>,
            .range = {0, 1000},
            .feature = &pairedFeature,
            .label = uiText("Fight", "Paired Action"),
            .tip = uiText("Fight", "Grabs and executions, whose roles carry hooks for the camera.")},
    Setting{.key = "aspect",
            .field = field<&Fight::aspect>,
            .range = validAspect,
            .feature = &setUpFeature,
            .placement = Placement::More,
            .label = uiText("Fight", "Screen Shape"),
            .tip = uiText("Fight", "Width over height of the screen that this fight is audited on, and opens at.")},
    Setting{.key = "seed",
            .field = field<&Fight::seed>,
            .unit = Unit::Count,
            .range = {0, 1e6},
            .feature = &setUpFeature,
            .placement = Placement::More,
            .label = uiText("Fight", "Seed For Play"),
            .tip = uiText("Fight", "Decides how the enemies circle and lunge when you play this fight yourself.")},
    Setting{.key = "frameOfReference",
            .field = field<&Fight::frameOfReference>,
            .range = validRowCount,
            .feature = &referenceFeature,
            .label = uiText("Fight", "Point"),
            .tip = uiText("Fight", "The path of a lift, a deck or a planet that carries the whole fight, level and "
                                   "all. The camera is carried too, and takes its up.")},
};

void checkActors(const Fight& fight, Issues& issues) {
    if (!fight.actors.empty() && !actorIndex(fight, playerId)) {
        issues.push_back(errorAt("/actors", uiText("Rules", "a fight needs an actor whose id is \"player\"")));
    }
    for (std::size_t i = 0; i < fight.actors.size(); ++i) {
        const FightActor& actor = fight.actors[i];
        const std::string pointer = childPointer("/actors", i);
        if (actor.id.empty()) {
            issues.push_back(errorAt(pointer + "/id", uiText("Rules", "an actor needs an id")));
        } else if (actorIndex(fight, actor.id) != i) {
            issues.push_back(errorAt(pointer + "/id",
                                     uiText("Rules", "another actor is called \"%1\"; each needs its own id"),
                                     {excerpt(actor.id)}));
        }
        checkTimesRise(actor.path, pointer + "/path", issues);
        checkTimesRise(actor.actions, pointer + "/actions", issues);
    }
}

void checkActor(const Fight& fight, const std::string& id, std::string pointer, Issues& issues) {
    if (!actorIndex(fight, id)) {
        issues.push_back(
            errorAt(std::move(pointer), uiText("Rules", "there is no actor called \"%1\""), {excerpt(id)}));
    }
}

void checkCast(const Fight& fight, const FightEvent& event, const std::string& pointer, Issues& issues) {
    for (std::size_t i = 0; i < event.roles.size(); ++i) {
        const auto& [role, actor, unknownKeys] = event.roles[i];
        const std::string place = childPointer(pointer + "/roles", excerpt(role));
        checkActor(fight, actor, place, issues);
        if (role.empty() || &*std::ranges::find(event.roles, role, &CastRole::role) != &event.roles[i]) {
            issues.push_back(errorAt(place, uiText("Rules", "each role needs a name of its own")));
        }
    }
    if (!event.reference.actor.empty()) {
        checkActor(fight, event.reference.actor, pointer + "/reference/actor", issues);
    }
}

void checkRigEvent(const Fight& fight, const FightEvent& event, const std::string& pointer, Issues& issues) {
    if (namesTag(event)) {
        checkTag(event.tag, pointer + "/tag", issues);
    } else if (event.kind == EventKind::PushLayer) {
        checkActor(fight, event.owner, pointer + "/owner", issues);
        checkLayer(event.layer, pointer + "/layer", issues);
    } else if (event.kind == EventKind::ShowView && event.rig.empty()) {
        issues.push_back(errorAt(pointer + "/rig", uiText("Rules", "the event needs the path of a rig to show")));
    }
}

void checkPairedAction(const Fight& fight, const PairedAction& action, const std::string& pointer, Issues& issues) {
    checkAction(action, pointer, issues);
    if (!action.anchor.actor.empty()) {
        checkActor(fight, action.anchor.actor, pointer + "/anchor/actor", issues);
    }
    for (std::size_t i = 0; i < action.roles.size(); ++i) {
        checkActor(fight, action.roles[i].actor, childPointer(pointer + "/roles", i) + "/actor", issues);
    }
}

void checkEvent(const Fight& fight, const FightEvent& event, const std::string& pointer, Issues& issues) {
    checkRigEvent(fight, event, pointer, issues);
    const bool namesNobody = mayNameNobody(event) && event.target.empty();
    if (namesActor(event) && !namesNobody && (event.target == playerId || !actorIndex(fight, event.target))) {
        issues.push_back(
            errorAt(pointer + "/target",
                    uiText("Rules", "\"%1\" cannot be locked; give the id of an actor other than the player"),
                    {excerpt(event.target)}));
    }
    if (namesPush(event) && event.name.empty()) {
        issues.push_back(
            errorAt(pointer + "/name", uiText("Rules", "a push needs a name, by which a pop releases it")));
    }
    if (event.kind == EventKind::PushPreset && event.preset.empty()) {
        issues.push_back(errorAt(pointer + "/preset", uiText("Rules", "the event needs the path of a preset to push")));
    }
    if (playsShot(event) && event.shot.empty()) {
        issues.push_back(errorAt(pointer + "/shot", uiText("Rules", "the event needs the path of a shot to play")));
    }
    if (playsShot(event)) {
        checkCast(fight, event, pointer, issues);
    }
    if (event.time > fight.duration) {
        issues.push_back(warningAt(pointer + "/time",
                                   uiText("Rules", "the fight ends at %1 s, so this event never happens"),
                                   {shortestText(fight.duration)}));
    }
}

void checkPops(const std::vector<FightEvent>& events, Issues& issues) {
    using enum EventKind;
    std::set<std::pair<EventKind, std::string_view>> begun;
    for (const FightEvent& event : events) {
        begun.emplace(event.kind, event.name);
    }
    for (std::size_t i = 0; i < events.size(); ++i) {
        for (const auto& [beginning, ending] :
             {std::pair(PushPreset, PopPreset), {PushLayer, EndLayer}, {ShowView, EndView}}) {
            if (events[i].kind == ending && !events[i].name.empty() && !begun.contains({beginning, events[i].name})) {
                issues.push_back(warningAt(
                    childPointer("/events", i) + "/name",
                    ending == PopPreset ? uiText("Rules", "nothing is pushed as \"%1\", so this pop does nothing")
                                        : uiText("Rules", "nothing begins as \"%1\", so this ends nothing"),
                    {excerpt(events[i].name)}));
            }
        }
    }
}

} // namespace

std::optional<std::size_t> actorIndex(const Fight& fight, std::string_view id) {
    const auto found = std::ranges::find(fight.actors, id, &FightActor::id);
    return found == fight.actors.end() ? std::nullopt : std::optional<std::size_t>(found - fight.actors.begin());
}

const Table& tableOf(TableTag<Fight>) {
    return tableFrom<Fight, fightSettings>();
}

void checkRules(const Fight& fight, Issues& issues) {
    checkActors(fight, issues);
    for (std::size_t i = 0; i < fight.events.size(); ++i) {
        checkEvent(fight, fight.events[i], childPointer("/events", i), issues);
    }
    for (std::size_t i = 0; i < fight.pairedActions.size(); ++i) {
        checkPairedAction(fight, fight.pairedActions[i], childPointer("/pairedActions", i), issues);
    }
    checkPops(fight.events, issues);
    checkTimesRise(fight.frameOfReference, "/frameOfReference", issues);
}

} // namespace twoshot
