#include "core/assets/fight.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

constexpr double mostRows = 1e6;

Phrase summarizeSetUp(const Fight& fight) {
    return {fight.lockOn.empty() ? uiText("Fight", "%1 s, with no preset") : uiText("Fight", "%1 s long"),
            {roundedText(fight.duration)}};
}

Phrase summarizeActors(const Fight& fight) {
    return fight.actors.size() > 1
               ? Phrase{uiText("Fight", "The player against %1"), {std::to_string(fight.actors.size() - 1)}}
               : Phrase{uiText("Fight", "The player alone")};
}

Phrase summarizePaths(const Fight& /*fight*/) {
    return {uiText("Fight", "Where this actor goes")};
}

Phrase summarizeActions(const Fight& /*fight*/) {
    return {uiText("Fight", "What this actor is seen to do")};
}

Phrase summarizeEvents(const Fight& fight) {
    return {uiText("Fight", "%1 in all"), {std::to_string(fight.events.size())}};
}

bool locksOn(const FightEvent& event) {
    return event.kind == EventKind::LockOn;
}

bool playsShot(const FightEvent& event) {
    return event.kind == EventKind::PlayShot;
}

constexpr Band fightBand{0, uiText("Band", "The Fight")};
constexpr Band castBand{1, uiText("Band", "The Cast")};

constexpr Feature setUpFeature{&fightBand, uiText("Fight", "Set-Up"), bound<summarizeSetUp>, true};
constexpr Feature eventsFeature{&fightBand, uiText("Fight", "Events"), bound<summarizeEvents>, true};
constexpr Feature actorsFeature{&castBand, uiText("Fight", "Actors"), bound<summarizeActors>, true};
constexpr Feature pathFeature{&castBand, uiText("Fight", "Path"), bound<summarizePaths>};
constexpr Feature actionsFeature{&castBand, uiText("Fight", "Actions"), bound<summarizeActions>};

constexpr std::array actionOptions{
    Option{"strike", uiText("Fight", "Strike")},
    Option{"roll", uiText("Fight", "Roll")},
    Option{"stagger", uiText("Fight", "Stagger")},
    Option{"fall", uiText("Fight", "Fall")},
};

constexpr std::array eventOptions{
    Option{"toggleLock", uiText("Fight", "Toggle Lock")},
    Option{"lockOn", uiText("Fight", "Lock On")},
    Option{"playShot", uiText("Fight", "Play Shot")},
};

constexpr std::array pathSettings{
    Setting{.key = "time",
            .field = field<&PathPoint::time>,
            .unit = Unit::Seconds,
            .range = anyTime,
            .resets = false,
            .label = uiText("Fight", "Time"),
            .tip = uiText("Fight", "When the actor is here.")},
    Setting{.key = "position",
            .field = field<&PathPoint::position>,
            .unit = Unit::Centimetres,
            .range = anyCoordinate,
            .resets = false,
            .label = uiText("Fight", "Position"),
            .tip = uiText("Fight", "Where the actor's feet are: X forward, Y right, Z up.")},
    Setting{.key = "yaw",
            .field = field<&PathPoint::yaw>,
            .unit = Unit::Degrees,
            .range = anyAngle,
            .resets = false,
            .label = uiText("Fight", "Facing"),
            .tip = uiText("Fight", "The way the actor faces. Between points they turn the short way.")},
    Setting{.key = "interpolation",
            .field = field<&PathPoint::interpolation>,
            .options = interpolationOptions,
            .label = uiText("Fight", "To The Next Point"),
            .tip = uiText("Fight", "Linear walks straight. Smooth curves and eases. Hold waits, then jumps.")},
};

constexpr std::array actionSettings{
    Setting{.key = "time",
            .field = field<&ActorAction::time>,
            .unit = Unit::Seconds,
            .range = anyTime,
            .resets = false,
            .label = uiText("Fight", "Time"),
            .tip = uiText("Fight", "When the action starts.")},
    Setting{
        .key = "do",
        .field = field<&ActorAction::kind>,
        .options = actionOptions,
        .resets = false,
        .label = uiText("Fight", "Does"),
        .tip = uiText("Fight", "The pose that the mannequin takes. One who falls stays down until their next action.")},
};

constexpr std::array actorSettings{
    Setting{.key = "id",
            .field = field<&FightActor::id>,
            .resets = false,
            .label = uiText("Fight", "Id"),
            .tip = uiText("Fight", "The actor called \"player\" is the player; the others can be locked.")},
    Setting{.key = "height",
            .field = field<&FightActor::height>,
            .unit = Unit::Centimetres,
            .range = {1, 100000},
            .label = uiText("Fight", "Height"),
            .tip = uiText("Fight", "From the feet to the top of the head.")},
    Setting{.key = "radius",
            .field = field<&FightActor::radius>,
            .unit = Unit::Centimetres,
            .range = {0, 100000},
            .placement = Placement::More,
            .label = uiText("Fight", "Radius"),
            .tip = uiText("Fight", "How broad the body is.")},
    Setting{.key = "frameHeight",
            .field = field<&FightActor::frameHeight>,
            .unit = Unit::Centimetres,
            .range = {0, 100000},
            .label = uiText("Fight", "Frame Height"),
            .tip = uiText("Fight", "The height above the feet of the point that a spot puts on screen.")},
    Setting{.key = "path",
            .field = field<&FightActor::path>,
            .range = {0, mostRows},
            .feature = &pathFeature,
            .label = uiText("Fight", "Point"),
            .tip = uiText("Fight", "Where the actor is, in rising time. They wait at both ends.")},
    Setting{.key = "actions",
            .field = field<&FightActor::actions>,
            .range = {0, mostRows},
            .feature = &actionsFeature,
            .label = uiText("Fight", "Action"),
            .tip = uiText("Fight", "What the mannequin is seen to do, in rising time. The camera takes no notice.")},
};

constexpr std::array eventSettings{
    Setting{.key = "time",
            .field = field<&FightEvent::time>,
            .unit = Unit::Seconds,
            .range = anyTime,
            .resets = false,
            .label = uiText("Fight", "Time"),
            .tip = uiText("Fight", "The event acts from this time on.")},
    Setting{.key = "do",
            .field = field<&FightEvent::kind>,
            .options = eventOptions,
            .resets = false,
            .label = uiText("Fight", "Does"),
            .tip = uiText("Fight", "Toggle Lock picks a target ahead, or lets go. Lock On takes the one named.")},
    Setting{.key = "target",
            .field = field<&FightEvent::target>,
            .refersTo = Reference::Actor,
            .resets = false,
            .appliesWhen = bound<locksOn>,
            .label = uiText("Fight", "Target"),
            .tip = uiText("Fight", "The actor to lock.")},
    Setting{.key = "shot",
            .field = field<&FightEvent::shot>,
            .refersTo = Reference::Shot,
            .resets = false,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Shot"),
            .tip = uiText("Fight", "The shot to play. Its keys are in world space.")},
    Setting{.key = "blendIn",
            .field = field<&FightEvent::blendIn>,
            .unit = Unit::Seconds,
            .range = anyBlendTime,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Blend In"),
            .tip = uiText("Fight", "The time taken to reach the shot; 0 cuts.")},
    Setting{.key = "blendOut",
            .field = field<&FightEvent::blendOut>,
            .unit = Unit::Seconds,
            .range = anyBlendTime,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Blend Out"),
            .tip = uiText("Fight", "The time taken to return after the last key; 0 cuts.")},
    Setting{.key = "playRate",
            .field = field<&FightEvent::playRate>,
            .range = {0.01, 100},
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Play Rate"),
            .tip = uiText("Fight", "2 plays the shot twice as fast.")},
};

constexpr std::array fightSettings{
    nameSetting<Fight>,
    Setting{.key = "duration",
            .field = field<&Fight::duration>,
            .unit = Unit::Seconds,
            .range = anyTime,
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
            .tip = uiText("Fight", "What frames a lock. With none, the camera simply turns to look.")},
    Setting{.key = "actors",
            .field = field<&Fight::actors>,
            .range = {1, 256},
            .feature = &actorsFeature,
            .label = uiText("Fight", "Actor"),
            .tip = uiText("Fight", "The player and those who can be locked.")},
    Setting{.key = "events",
            .field = field<&Fight::events>,
            .range = {0, mostRows},
            .feature = &eventsFeature,
            .label = uiText("Fight", "Event"),
            .tip = uiText("Fight", "What the game asks of the camera, and when.")},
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

void checkEvent(const Fight& fight, const FightEvent& event, const std::string& pointer, Issues& issues) {
    if (locksOn(event) && (event.target == playerId || !actorIndex(fight, event.target))) {
        issues.push_back(
            errorAt(pointer + "/target",
                    uiText("Rules", "\"%1\" cannot be locked; give the id of an actor other than the player"),
                    {excerpt(event.target)}));
    }
    if (playsShot(event) && event.shot.empty()) {
        issues.push_back(errorAt(pointer + "/shot", uiText("Rules", "the event needs the path of a shot to play")));
    }
    if (event.time > fight.duration) {
        issues.push_back(warningAt(pointer + "/time",
                                   uiText("Rules", "the fight ends at %1 s, so this event never happens"),
                                   {shortestText(fight.duration)}));
    }
}

} // namespace

std::optional<std::size_t> actorIndex(const Fight& fight, std::string_view id) {
    const auto found = std::ranges::find(fight.actors, id, &FightActor::id);
    return found == fight.actors.end() ? std::nullopt : std::optional<std::size_t>(found - fight.actors.begin());
}

const Table& tableOf(TableTag<PathPoint>) {
    return tableFrom<PathPoint, pathSettings>();
}

const Table& tableOf(TableTag<ActorAction>) {
    return tableFrom<ActorAction, actionSettings>();
}

const Table& tableOf(TableTag<FightActor>) {
    return tableFrom<FightActor, actorSettings>();
}

const Table& tableOf(TableTag<FightEvent>) {
    return tableFrom<FightEvent, eventSettings>();
}

const Table& tableOf(TableTag<Fight>) {
    return tableFrom<Fight, fightSettings>();
}

void checkRules(const Fight& fight, Issues& issues) {
    checkActors(fight, issues);
    for (std::size_t i = 0; i < fight.events.size(); ++i) {
        checkEvent(fight, fight.events[i], childPointer("/events", i), issues);
    }
}

Text labelOf(EventKind kind) {
    return eventOptions[static_cast<std::size_t>(kind)].label;
}

Text labelOf(ActionKind kind) {
    return actionOptions[static_cast<std::size_t>(kind)].label;
}

} // namespace twoshot
