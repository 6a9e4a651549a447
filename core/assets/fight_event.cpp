#include "core/assets/fight_event.h"

#include "core/assets/rig.h"
#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

template <EventKind... Kinds>
bool is(const FightEvent& event) {
    return ((event.kind == Kinds) || ...);
}

bool isOnActor(const EventReference& reference) {
    return !reference.actor.empty();
}
double defaultPriorityOf(const FightEvent& event) {
    if (is<EventKind::ShowView>(event)) {
        return priority::gameplay;
    }
    return playsShot(event) ? priority::shot : priority::push;
}

double defaultBlendTimeOf(const FightEvent& /*event*/) {
    return defaultViewBlendTime;
}

double defaultShotBlendOf(const FightEvent& /*event*/) {
    return defaultShotBlendTime;
}

double oneOf(const FightEvent& /*event*/) {
    return 1;
}

constexpr std::array slotOptions{
    Option{"weapon", uiText("Fight", "Weapon")},
    Option{"style", uiText("Fight", "Combat Style")},
    Option{"default", uiText("Fight", "Default")},
};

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
    Option{"skipShot", uiText("Fight", "Skip Shot")},
    Option{"scaleTime", uiText("Fight", "Scale Time")},
    Option{"marker", uiText("Fight", "Marker")},
    Option{"addTag", uiText("Fight", "Add Tag")},
    Option{"removeTag", uiText("Fight", "Remove Tag")},
    Option{"swapShoulder", uiText("Fight", "Swap Shoulder")},
    Option{"setRig", uiText("Fight", "Set Base Rig")},
    Option{"pushLayer", uiText("Fight", "Push Layer")},
    Option{"endLayer", uiText("Fight", "End Layer")},
    Option{"showView", uiText("Fight", "Show View")},
    Option{"endView", uiText("Fight", "End View")},
    Option{"softTarget", uiText("Fight", "Soft Target")},
    Option{"turnView", uiText("Fight", "Turn View")},
    Option{"stepZoom", uiText("Fight", "Step Zoom")},
    Option{"resetPan", uiText("Fight", "Reset Pan")},
    Option{"rideRail", uiText("Fight", "Ride Rail")},
    Option{"trauma", uiText("Fight", "Trauma")},
    Option{"recoil", uiText("Fight", "Recoil")},
    Option{"zoom", uiText("Fight", "Zoom")},
    Option{"teleport", uiText("Fight", "Teleport")},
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
            .appliesWhen = bound<isOnActor>,
            .label = uiText("Fight", "Follows"),
            .tip = uiText("Fight",
                          "The space moves and turns with them. Off, it stays where they were when the shot began.")},
    Setting{.key = "position",
            .field = field<&EventReference::position>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .placement = Placement::More,
            .label = uiText("Fight", "Position"),
            .tip = uiText("Fight", "The origin of the shot's space.")},
    Setting{.key = "rotation", .field = field<&EventReference::rotation>, .placement = Placement::More},
};

constexpr std::array eventSettings{
    Setting{.key = "time",
            .field = field<&FightEvent::time>,
            .unit = Unit::Seconds,
            .range = validTime,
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
            .appliesWhen = bound<namesActor>,
            .label = uiText("Fight", "Target"),
            .tip =
                uiText("Fight", "The actor to lock, prefer, follow or frame. With nobody, a view is of the player.")},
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
    Setting{.key = "zoom",
            .field = field<&FightEvent::zoom>,
            .range = {-1, 1},
            .placement = Placement::More,
            .appliesWhen = bound<is<EventKind::Stick>>,
            .label = uiText("Fight", "Zoom Axis"),
            .tip = uiText("Fight", "Above 0 it shortens the arm of a rig that zooms.")},
    Setting{.key = "pan",
            .field = field<&FightEvent::pan>,
            .range = {-1, 1},
            .placement = Placement::More,
            .appliesWhen = bound<is<EventKind::Stick>>,
            .label = uiText("Fight", "Pan Axes"),
            .tip = uiText("Fight", "Pans a top-down view right and up the picture.")},
    Setting{.key = "pointer",
            .field = field<&FightEvent::pointer>,
            .unit = Unit::ScreenFraction,
            .range = validSpot,
            .placement = Placement::More,
            .appliesWhen = bound<is<EventKind::Stick>>,
            .label = uiText("Fight", "Pointer"),
            .tip = uiText("Fight", "Where the mouse is on screen, for Edge Scroll.")},
    Setting{
        .key = "name",
        .field = field<&FightEvent::name>,
        .resets = false,
        .appliesWhen = bound<hasName>,
        .label = uiText("Fight", "Name"),
        .tip = uiText("Fight",
                      "A pop releases only the push of this name, and a push replaces one of the same "
                      "name. An End event ends the shots, layers or views of this name; End Shot with none ends all.")},
    Setting{.key = "preset",
            .field = field<&FightEvent::preset>,
            .refersTo = Reference::LockOn,
            .resets = false,
            .appliesWhen = bound<namesPreset>,
            .label = uiText("Fight", "Preset"),
            .tip = uiText("Fight", "The preset to push, or the one whose Two Subject Framing frames the two.")},
    Setting{.key = "priority",
            .field = field<&FightEvent::priority>,
            .unit = Unit::Count,
            .range = validPriority,
            .fallback = bound<defaultPriorityOf>,
            .appliesWhen = bound<is<EventKind::PushPreset, EventKind::PlayShot, EventKind::ShowView>>,
            .label = uiText("Fight", "Priority"),
            .tip = uiText("Fight", "The highest wins, and the newest request on a tie. Unticked, a push has 40, a shot "
                                   "its own, and a view its own or 50.")},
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
            .range = validBlendTime,
            .fallback = bound<defaultShotBlendOf>,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Blend In"),
            .tip = uiText("Fight", "The time taken to reach the shot; 0 cuts. Unticked, the shot's own.")},
    Setting{.key = "blendOut",
            .field = field<&FightEvent::blendOut>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .fallback = bound<defaultShotBlendOf>,
            .appliesWhen = bound<playsShot>,
            .label = uiText("Fight", "Blend Out"),
            .tip = uiText("Fight", "The time taken to return after the last key; 0 cuts. Unticked, the shot's own.")},
    Setting{.key = "playRate",
            .field = field<&FightEvent::playRate>,
            .range = validPlayRate,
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
    Setting{
        .key = "avoidsWalls",
        .field = field<&FightEvent::avoidsWalls>,
        .appliesWhen = bound<playsShot>,
        .label = uiText("Fight", "Avoid Walls"),
        .tip = uiText(
            "Fight",
            "Keeps the shot out of the level, in the ways that its own Walls allow. Off, it plays exactly as keyed.")},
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
            .range = validTimeScale,
            .appliesWhen = bound<is<EventKind::ScaleTime>>,
            .label = uiText("Fight", "World Speed"),
            .tip = uiText("Fight", "0 is a hit-stop, and 0.25 is slow motion.")},
    Setting{.key = "duration",
            .field = field<&FightEvent::duration>,
            .unit = Unit::Seconds,
            .range = validDuration,
            .appliesWhen = bound<is<EventKind::ScaleTime>>,
            .label = uiText("Fight", "Lasts"),
            .tip = uiText("Fight", "In real time.")},
    Setting{.key = "tag",
            .field = field<&FightEvent::tag>,
            .resets = false,
            .appliesWhen = bound<namesTag>,
            .label = uiText("Fight", "Tag"),
            .tip = uiText("Fight", "Such as State.Sprinting. The rig's states answer to the player's tags.")},
    Setting{.key = "slot",
            .field = field<&FightEvent::slot>,
            .options = slotOptions,
            .resets = false,
            .appliesWhen = bound<is<EventKind::SetRig>>,
            .label = uiText("Fight", "Slot"),
            .tip = uiText("Fight",
                          "The first slot that holds a rig supplies every base value: weapon, combat style, default.")},
    Setting{.key = "rig",
            .field = field<&FightEvent::rig>,
            .refersTo = Reference::Rig,
            .resets = false,
            .appliesWhen = bound<namesRig>,
            .label = uiText("Fight", "Rig"),
            .tip = uiText("Fight", "The rig to put in the slot, or the view to show.")},
    Setting{.key = "blendTime",
            .field = field<&FightEvent::blendTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .fallback = bound<defaultBlendTimeOf>,
            .appliesWhen = bound<is<EventKind::ShowView>>,
            .label = uiText("Fight", "Blend Time"),
            .tip = uiText("Fight", "The time taken to reach the view. Unticked, the view's own.")},
    Setting{.key = "lasts",
            .field = field<&FightEvent::lasts>,
            .unit = Unit::Seconds,
            .range = validDuration,
            .fallback = bound<oneOf>,
            .appliesWhen = bound<is<EventKind::ShowView>>,
            .label = uiText("Fight", "Lasts"),
            .tip = uiText("Fight", "Unticked, until End View.")},
    Setting{.key = "owner",
            .field = field<&FightEvent::owner>,
            .refersTo = Reference::Actor,
            .appliesWhen = bound<is<EventKind::PushLayer>>,
            .label = uiText("Fight", "Owner"),
            .tip = uiText("Fight", "The actor whose layer it is.")},
    Setting{.key = "layer", .field = field<&FightEvent::layer>, .appliesWhen = bound<is<EventKind::PushLayer>>},
    Setting{.key = "steps",
            .field = field<&FightEvent::steps>,
            .unit = Unit::Count,
            .range = {-16, 16},
            .appliesWhen = bound<is<EventKind::TurnView, EventKind::StepZoom>>,
            .label = uiText("Fight", "Steps"),
            .tip = uiText("Fight", "Of a top-down view: 1 turns right or zooms in, and -1 the other way.")},
    Setting{.key = "place",
            .field = field<&FightEvent::place>,
            .range = {0, 1},
            .fallback = bound<oneOf>,
            .appliesWhen = bound<is<EventKind::RideRail>>,
            .label = uiText("Fight", "Place"),
            .tip = uiText("Fight",
                          "From 0 at the rail's first point to 1 at its end. Unticked, nearest the target again.")},
    Setting{.key = "amount",
            .field = field<&FightEvent::amount>,
            .range = {0, 1},
            .appliesWhen = bound<is<EventKind::Trauma, EventKind::Recoil, EventKind::Zoom>>,
            .label = uiText("Fight", "Amount"),
            .tip = uiText("Fight", "The trauma added, the strength of the recoil, or how far the zoom is held in. The "
                                   "rig needs a modifier of that kind.")},
    Setting{.key = "turn",
            .field = field<&FightEvent::turn>,
            .unit = Unit::Degrees,
            .range = {-360, 360},
            .appliesWhen = bound<is<EventKind::Teleport>>,
            .label = uiText("Fight", "Turns By"),
            .tip = uiText("Fight", "The camera cuts to rest wherever the player now is, with its heading turned right "
                                   "by this. Give their path a Hold point at the same time.")},
};

} // namespace

bool namesActor(const FightEvent& event) {
    return is<EventKind::LockOn, EventKind::FrameTogether>(event) || mayNameNobody(event);
}

bool mayNameNobody(const FightEvent& event) {
    return is<EventKind::PreferTarget, EventKind::SoftTarget, EventKind::ShowView>(event);
}

bool namesTag(const FightEvent& event) {
    return is<EventKind::AddTag, EventKind::RemoveTag>(event);
}

bool namesRig(const FightEvent& event) {
    return is<EventKind::SetRig, EventKind::ShowView>(event);
}

bool namesPush(const FightEvent& event) {
    return is<EventKind::PushPreset, EventKind::PopPreset>(event);
}

bool namesPreset(const FightEvent& event) {
    return is<EventKind::PushPreset, EventKind::FrameTogether>(event);
}

bool playsShot(const FightEvent& event) {
    return is<EventKind::PlayShot>(event);
}

bool hasName(const FightEvent& event) {
    return namesPush(event) ||
           is<EventKind::PlayShot, EventKind::EndShot, EventKind::SkipShot, EventKind::Marker, EventKind::PushLayer,
              EventKind::EndLayer, EventKind::ShowView, EventKind::EndView>(event);
}

ShotPlaying playingOf(const FightEvent& event, const Shot& shot) {
    const ShotPlaying& own = shot.playing;
    return {event.blendIn.value_or(own.blendIn), own.curveIn, event.blendOut.value_or(own.blendOut), own.curveOut,
            event.priority.value_or(own.priority)};
}

double priorityOf(const FightEvent& event) {
    return event.priority.value_or(defaultPriorityOf(event));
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
