#include "core/assets/fight_event.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

template <EventKind Kind>
bool is(const FightEvent& event) {
    return event.kind == Kind;
}

bool hasAPriority(const FightEvent& event) {
    return is<EventKind::PushPreset>(event) || playsShot(event);
}
bool isOnAnActor(const EventReference& reference) {
    return !reference.actor.empty();
}
double usualPriorityOf(const FightEvent& event) {
    return playsShot(event) ? priority::shot : priority::push;
}

constexpr std::array eventOptions{
    Option{"toggleLock", uiText("Fight", "Toggle Lock")},
    Option{"lockOn", uiText("Fight", "Lock On")},
    Option{"cycleTarget", uiText("Fight", "Cycle Target")},
    Option{"letGo", uiText("Fight", "Let Go")},
    Option{"preferTarget", uiText("Fight", "Prefer Target")},
    Option{"frameTogether", uiText("Fight", "Frame Together")},
    Option{"stick", uiText("Fight", "Stick")},
    Option{"pushPreset", uiText("Fight", "Push Preset")},
    Option{"popPreset", uiText("Fight", "Pop Preset")},
    Option{"playShot", uiText("Fight", "Play Shot")},
    Option{"endShot", uiText("Fight", "End Shot")},
    Option{"scaleTime", uiText("Fight", "Scale Time")},
    Option{"marker", uiText("Fight", "Marker")},
};

constexpr std::array directionOptions{
    Option{"left", uiText("Fight", "Left")},
    Option{"right", uiText("Fight", "Right")},
    Option{"up", uiText("Fight", "Up")},
    Option{"down", uiText("Fight", "Down")},
};

constexpr std::array roleSettings{
    Setting{.key = "role",
            .field = field<&CastRole::role>,
            .resets = false,
            .label = uiText("Fight", "Its Name"),
            .tip = uiText("Fight", "The role, as the shot's keys call it.")},
    Setting{.key = "actor",
            .field = field<&CastRole::actor>,
            .refersTo = Reference::Actor,
            .resets = false,
            .label = uiText("Fight", "Played By"),
            .tip = uiText("Fight", "The actor who plays it.")},
};

constexpr std::array referenceSettings{
    Setting{.key = "actor",
            .field = field<&EventReference::actor>,
            .refersTo = Reference::Actor,
            .placement = Placement::More,
            .label = uiText("Fight", "On"),
            .tip = uiText("Fight",
                          "The actor whose feet and heading the shot's space starts from. With nobody, the world.")},
    Setting{.key = "follows",
            .field = field<&EventReference::follows>,
            .placement = Placement::More,
            .appliesWhen = bound<isOnAnActor>,
            .label = uiText("Fight", "Follows"),
            .tip = uiText("Fight",
                          "The space moves and turns with them. Off, it stays where they were when the shot began.")},
    Setting{.key = "position",
            .field = field<&EventReference::position>,
            .unit = Unit::Centimetres,
            .range = anyCoordinate,
            .placement = Placement::More,
            .label = uiText("Fight", "Position"),
            .tip = uiText("Fight", "The origin of the shot's space.")},
    Setting{.key = "rotation", .field = field<&EventReference::rotation>, .placement = Placement::More},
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
            .tip = uiText("Fight", "Toggle Lock picks a target ahead, or lets go. Lock On takes the one named. Frame "
                                   "Together holds two in the picture with no lock, until Let Go.")},
    Setting{.key = "target",
            .field = field<&FightEvent::target>,
            .refersTo = Reference::Enemy,
            .resets = false,
            .appliesWhen = bound<namesAnActor>,
            .label = uiText("Fight", "Target"),
            .tip = uiText("Fight", "The actor to lock, prefer or frame. To prefer nobody, leave it empty.")},
    Setting{.key = "direction",
            .field = field<&FightEvent::direction>,
            .options = directionOptions,
            .resets = false,
            .appliesWhen = bound<is<EventKind::CycleTarget>>,
            .label = uiText("Fight", "Direction"),
            .tip = uiText("Fight", "Which way on screen to look for the next target or lock point.")},
    Setting{.key = "look",
            .field = field<&FightEvent::look>,
            .unit = Unit::DegreesPerSecond,
            .range = {-3600, 3600},
            .appliesWhen = bound<is<EventKind::Stick>>,
            .label = uiText("Fight", "Steers"),
            .tip = uiText("Fight", "How fast the stick turns right and looks up, until the next Stick event.")},
    Setting{.key = "name",
            .field = field<&FightEvent::name>,
            .resets = false,
            .appliesWhen = bound<hasAName>,
            .label = uiText("Fight", "Name"),
            .tip = uiText("Fight", "A pop releases only the push of this name, and a push replaces one of the same "
                                   "name. End Shot ends the shots of this name, or with none, all.")},
    Setting{.key = "preset",
            .field = field<&FightEvent::preset>,
            .refersTo = Reference::LockOn,
            .resets = false,
            .appliesWhen = bound<namesAPreset>,
            .label = uiText("Fight", "Preset"),
            .tip = uiText("Fight", "The preset to push, or the one whose Two Subject Framing frames the two.")},
    Setting{
        .key = "priority",
        .field = field<&FightEvent::priority>,
        .unit = Unit::Count,
        .range = anyPriority,
        .fallback = bound<usualPriorityOf>,
        .appliesWhen = bound<hasAPriority>,
        .label = uiText("Fight", "Priority"),
        .tip = uiText(
            "Fight",
            "The larger number wins, and then the later claim. A push has 40 and a shot 100 unless this is ticked.")},
    Setting{.key = "shot",
            .field = field<&FightEvent::shot>,
            .refersTo = Reference::Shot,
            .resets = false,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Shot"),
            .tip = uiText("Fight", "The shot to play. With no reference its keys are in world space.")},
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
    Setting{.key = "roles",
            .field = field<&FightEvent::roles>,
            .range = {0, 256},
            .isKeyed = true,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Role"),
            .tip = uiText("Fight", "Who plays the shot's roles. One that is not listed means the actor with that id, "
                                   "or for target whoever is locked.")},
    Setting{.key = "mirrored",
            .field = field<&FightEvent::mirrored>,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Mirrored"),
            .tip = uiText("Fight", "Plays the shot with left and right exchanged.")},
    Setting{.key = "avoidsWalls",
            .field = field<&FightEvent::avoidsWalls>,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Avoid Walls"),
            .tip = uiText("Fight", "Slides the camera towards its subject when the level is in the way.")},
    Setting{.key = "endsOnGameplay",
            .field = field<&FightEvent::endsOnGameplay>,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Ends On Gameplay"),
            .tip = uiText("Fight",
                          "The last key gives way to the gameplay camera, so there is nothing to blend back from.")},
    Setting{.key = "clock",
            .field = field<&FightEvent::clock>,
            .options = clockOptions,
            .placement = Placement::More,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Shot Runs On"),
            .tip = uiText(
                "Fight",
                "On game time the fight's own hit-stops hold the shot too. The shot's time-scale track never does.")},
    Setting{.key = "blendClock",
            .field = field<&FightEvent::blendClock>,
            .options = clockOptions,
            .placement = Placement::More,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Blends Run On"),
            .tip = uiText("Fight", "On game time any hit-stop or slow motion holds the blends back.")},
    Setting{.key = "reference",
            .field = field<&FightEvent::reference>,
            .placement = Placement::More,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Reference")},
    Setting{.key = "scale",
            .field = field<&FightEvent::scale>,
            .unit = Unit::Times,
            .range = anyTimeScale,
            .appliesWhen = bound<is<EventKind::ScaleTime>>,
            .label = uiText("Fight", "World Speed"),
            .tip = uiText("Fight", "0 is a hit-stop, and 0.25 is slow motion.")},
    Setting{.key = "duration",
            .field = field<&FightEvent::duration>,
            .unit = Unit::Seconds,
            .range = anySpan,
            .appliesWhen = bound<is<EventKind::ScaleTime>>,
            .label = uiText("Fight", "Lasts"),
            .tip = uiText("Fight", "In real time.")},
};

} // namespace

bool namesAnActor(const FightEvent& event) {
    return is<EventKind::LockOn>(event) || is<EventKind::PreferTarget>(event) || is<EventKind::FrameTogether>(event);
}

bool namesAPush(const FightEvent& event) {
    return is<EventKind::PushPreset>(event) || is<EventKind::PopPreset>(event);
}

bool namesAPreset(const FightEvent& event) {
    return is<EventKind::PushPreset>(event) || is<EventKind::FrameTogether>(event);
}

bool playsShot(const FightEvent& event) {
    return is<EventKind::PlayShot>(event);
}

bool hasAName(const FightEvent& event) {
    return namesAPush(event) || playsShot(event) || is<EventKind::EndShot>(event) || is<EventKind::Marker>(event);
}

double priorityOf(const FightEvent& event) {
    return event.priority.value_or(usualPriorityOf(event));
}

Text labelOf(EventKind kind) {
    return eventOptions[static_cast<std::size_t>(kind)].label;
}

const Table& tableOf(TableTag<CastRole>) {
    return tableFrom<CastRole, roleSettings>();
}

const Table& tableOf(TableTag<EventReference>) {
    return tableFrom<EventReference, referenceSettings>();
}

const Table& tableOf(TableTag<FightEvent>) {
    return tableFrom<FightEvent, eventSettings>();
}

} // namespace twoshot
