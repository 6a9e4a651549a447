#include "core/assets/rig/first_person.h"

#include "core/assets/rig/features.h"
#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

bool hasNoHeadset(const FirstPerson& view) {
    return !view.headset;
}

constexpr std::array firstPersonSettings{
    Setting{.key = "eyeOffset",
            .field = field<&FirstPerson::eyeOffset>,
            .unit = Unit::Centimetres,
            .range = validOffset,
            .label = uiText("Rig", "Eye Offset"),
            .tip = uiText("Rig", "From the character's eyes: forward, right and up.")},
    Setting{.key = "heightSmoothing",
            .field = field<&FirstPerson::heightSmoothing>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .label = uiText("Rig", "Height Smoothing"),
            .tip =
                uiText("Rig", "The time constant with which the eyes follow a step or a crouch. Nothing else lags.")},
    Setting{.key = "pitchLimit",
            .field = field<&FirstPerson::pitchLimit>,
            .unit = Unit::Degrees,
            .range = {0, 89},
            .appliesWhen = bound<hasNoHeadset>,
            .label = uiText("Rig", "Pitch Limit"),
            .tip = uiText("Rig", "How far the player can look up and down.")},
    Setting{.key = "yawMode",
            .field = field<&FirstPerson::yawMode>,
            .options = yawModeOptions,
            .label = uiText("Rig", "Yaw"),
            .tip = uiText(
                "Rig", "Following, the game turns the character and the view with them. Free, look input turns it.")},
    Setting{
        .key = "headset",
        .field = field<&FirstPerson::headset>,
        .label = uiText("Rig", "Headset"),
        .tip = uiText(
            "Rig", "Gives only a position and a yaw, for the headset to add to. Nothing tilts, rolls or shakes it.")},
};

} // namespace

const Table& tableOf(TableTag<FirstPerson>) {
    return tableFrom<FirstPerson, firstPersonSettings>();
}

} // namespace twoshot
