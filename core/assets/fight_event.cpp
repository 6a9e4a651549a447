#include "core/assets/fight_event.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

template <EventKind Kind>
bool is(const FightEvent& event) {
    return event.kind == Kind;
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
};

constexpr std::array directionOptions{
    Option{"left", uiText("Fight", "Left")},
    Option{"right", uiText("Fight", "Right")},
    Option{"up", uiText("Fight", "Up")},
    Option{"down", uiText("Fight", "Down")},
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
            .refersTo = Reference::Actor,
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
    Setting{
        .key = "name",
        .field = field<&FightEvent::name>,
        .resets = false,
        .appliesWhen = bound<namesAPush>,
        .label = uiText("Fight", "Push Name"),
        .tip = uiText("Fight", "A pop releases only the push of this name, and a push replaces one of the same name.")},
    Setting{.key = "preset",
            .field = field<&FightEvent::preset>,
            .refersTo = Reference::LockOn,
            .resets = false,
            .appliesWhen = bound<namesAPreset>,
            .label = uiText("Fight", "Preset"),
            .tip = uiText("Fight", "The preset to push, or the one whose Two Subject Framing frames the two.")},
    Setting{.key = "priority",
            .field = field<&FightEvent::priority>,
            .unit = Unit::Count,
            .range = anyPriority,
            .appliesWhen = bound<is<EventKind::PushPreset>>,
            .label = uiText("Fight", "Priority"),
            .tip = uiText("Fight", "The larger number wins, and then the later claim.")},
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

Text labelOf(EventKind kind) {
    return eventOptions[static_cast<std::size_t>(kind)].label;
}

const Table& tableOf(TableTag<FightEvent>) {
    return tableFrom<FightEvent, eventSettings>();
}

} // namespace twoshot
