#include "core/assets/shot/key.h"

#include "core/assets/shared_settings.h"
#include "core/assets/shot/channels.h"
#include "core/assets/shot/features.h"
#include "core/assets/shot/tracks.h"

namespace twoshot {
namespace {

template <Channel Which>
bool reads(const ShotKey& key) {
    return valueOf(key, Which) != nullptr;
}

constexpr Range validSlope{-1e9, 1e9};

constexpr std::array rotationSettings{
    Setting{.key = "pitch",
            .field = field<&Rotation::pitch>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .resets = false,
            .label = uiText("Shot", "Pitch"),
            .tip = uiText("Shot", "Above 0 looks up.")},
    Setting{.key = "yaw",
            .field = field<&Rotation::yaw>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .resets = false,
            .label = uiText("Shot", "Yaw"),
            .tip = uiText("Shot", "Above 0 turns right. Angles play as keyed: 0 to 720 is two turns.")},
    Setting{.key = "roll",
            .field = field<&Rotation::roll>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .label = uiText("Shot", "Roll"),
            .tip = uiText("Shot", "Above 0 dips the camera's right side.")},
};

constexpr std::array tangentSettings{
    Setting{.key = "channel",
            .field = field<&Tangent::channel>,
            .options = channelOptions,
            .resets = false,
            .label = uiText("Shot", "Of"),
            .tip = uiText("Shot", "The curve that it shapes.")},
    Setting{.key = "arrive",
            .field = field<&Tangent::arrive>,
            .range = validSlope,
            .resets = false,
            .label = uiText("Shot", "Arrives At"),
            .tip = uiText(
                "Shot",
                "The curve's change a second as it reaches the key, and as it leaves unless the tangents are broken.")},
    Setting{.key = "leave",
            .field = field<&Tangent::leave>,
            .range = validSlope,
            .resets = false,
            .label = uiText("Shot", "Leaves At"),
            .tip = uiText("Shot", "The curve's change a second as it leaves a key whose tangents are broken.")},
};

constexpr std::array paceSettings{
    Setting{.key = "enabled",
            .field = field<&KeyPace::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Shot", "Paced"),
            .tip = uiText("Shot", "The way to the next key is timed by distance, and its shape stays. Even Speed and "
                                  "Eased Speed set this along a whole move.")},
    Setting{.key = "leaves",
            .field = field<&KeyPace::leaves>,
            .unit = Unit::Times,
            .range = {0, fastestPace},
            .label = uiText("Shot", "Sets Off At"),
            .tip = uiText("Shot", "Its speed as it leaves this key, against its mean speed to the next.")},
    Setting{.key = "arrives",
            .field = field<&KeyPace::arrives>,
            .unit = Unit::Times,
            .range = {0, fastestPace},
            .label = uiText("Shot", "Ends At"),
            .tip = uiText("Shot", "Its speed as it reaches the next key, against its mean speed.")},
};

constexpr std::array keySettings{
    Setting{.key = "time",
            .field = field<&ShotKey::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Shot", "Time"),
            .tip = uiText("Shot", "When the camera is here, counted from the start of the shot.")},
    Setting{.key = "position",
            .field = field<&ShotKey::position>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .feature = &shot_features::placement,
            .resets = false,
            .appliesWhen = bound<isPlaced>,
            .label = uiText("Shot", "Position"),
            .tip = uiText("Shot", "Where the camera stands, from the shot's reference: X forward, Y right, Z up.")},
    Setting{.key = "rotation",
            .field = field<&ShotKey::rotation>,
            .feature = &shot_features::aim,
            .appliesWhen = bound<isPlaced>},
    Setting{.key = "composed", .field = field<&ShotKey::composed>, .givenMeansOn = true},
    Setting{.key = "fieldOfView",
            .field = field<&ShotKey::fieldOfView>,
            .unit = Unit::LensAngle,
            .range = validFieldOfView,
            .feature = &shot_features::lens,
            .resets = false,
            .appliesWhen = bound<reads<Channel::FieldOfView>>,
            .label = uiText("Shot", "Field Of View"),
            .tip = uiText("Shot", "The horizontal angle of the lens. A focal length can be typed too, as in 35 mm.")},
    Setting{.key = "focusDistance",
            .field = field<&ShotKey::focusDistance>,
            .unit = Unit::Centimetres,
            .range = {1, farthestCoordinate},
            .feature = &shot_features::focus,
            .resets = false,
            .appliesWhen = bound<reads<Channel::Focus>>,
            .label = uiText("Shot", "Focus Distance"),
            .tip = uiText("Shot", "How far ahead the picture is sharp.")},
    Setting{.key = "aperture",
            .field = field<&ShotKey::aperture>,
            .unit = Unit::FStop,
            .range = {0.7, 32},
            .feature = &shot_features::focus,
            .label = uiText("Shot", "Aperture"),
            .tip = uiText("Shot", "A lower number blurs more of what is not in focus.")},
    Setting{.key = "interpolation",
            .field = field<&ShotKey::interpolation>,
            .options = interpolationOptions,
            .label = uiText("Shot", "To The Next Key"),
            .tip = uiText("Shot",
                          "Linear moves at one speed. Smooth eases and never overshoots. Hold stays put, then cuts.")},
    pinSetting<ShotKey>,
    Setting{.key = "useTangents",
            .field = field<&ShotKey::useTangents>,
            .feature = &shot_features::tangents,
            .placement = Placement::Switch,
            .label = uiText("Shot", "Use Tangents"),
            .tip =
                uiText("Shot",
                       "Gives the key its own slopes, to drag in Curves or on the stage. They shape Smooth segments.")},
    Setting{.key = "brokenTangents",
            .field = field<&ShotKey::brokenTangents>,
            .feature = &shot_features::tangents,
            .appliesWhen = isOn<&ShotKey::useTangents>,
            .label = uiText("Shot", "Broken"),
            .tip = uiText("Shot", "Lets a curve leave the key at another slope than it arrived at.")},
    Setting{.key = "tangents",
            .field = field<&ShotKey::tangents>,
            .range = {0, channelCount},
            .feature = &shot_features::tangents,
            .appliesWhen = isOn<&ShotKey::useTangents>,
            .label = uiText("Shot", "Tangent"),
            .tip = uiText("Shot", "The slopes of each channel. One that is not listed stays automatic.")},
    Setting{.key = "keepsShape", .field = field<&ShotKey::keepsShape>, .placement = Placement::Hidden},
    Setting{.key = "onBlendAt", .field = field<&ShotKey::onBlendAt>, .range = {0, 1}, .placement = Placement::Hidden},
    Setting{.key = "pace", .field = field<&ShotKey::pace>, .feature = &shot_features::pace, .givenMeansOn = true},
};

} // namespace

bool areAlike(const ShotKey& first, const ShotKey& second) {
    if (isPlaced(first) || isPlaced(second)) {
        return isPlaced(first) && isPlaced(second);
    }
    const KeyPlacement& stands = first.composed.placement;
    const KeyPlacement& standsNext = second.composed.placement;
    const KeyAim& aims = first.composed.aim;
    const KeyAim& aimsNext = second.composed.aim;
    return stands.mode == standsNext.mode && (isFixed(stands) || followSame(stands.anchor, standsNext.anchor)) &&
           (!orbits(stands) || stands.frame == standsNext.frame) && aims.mode == aimsNext.mode &&
           (!looksAt(aims) || followSame(aims.anchor, aimsNext.anchor));
}

const Table& tableOf(TableTag<Rotation>) {
    return tableFrom<Rotation, rotationSettings>();
}

const Table& tableOf(TableTag<Tangent>) {
    return tableFrom<Tangent, tangentSettings>();
}

const Table& tableOf(TableTag<KeyPace>) {
    return tableFrom<KeyPace, paceSettings>();
}

const Table& tableOf(TableTag<ShotKey>) {
    return tableFrom<ShotKey, keySettings>();
}

} // namespace twoshot
