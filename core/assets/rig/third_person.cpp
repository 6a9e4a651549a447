#include "core/assets/rig/third_person.h"

#include "core/assets/rig/features.h"
#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

bool looksAhead(const ThirdPerson& view) {
    return view.lookAhead > 0;
}

constexpr std::array zoomAxisSettings{
    Setting{.key = "enabled",
            .field = field<&ZoomAxis::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Rig", "Zoom"),
            .tip = uiText("Rig", "Lets the zoom axis shorten and lengthen the arm, beneath any state.")},
    Setting{.key = "speed",
            .field = field<&ZoomAxis::speed>,
            .unit = Unit::CentimetresPerSecond,
            .range = validLinearSpeed,
            .label = uiText("Rig", "Zooms At"),
            .tip = uiText("Rig", "How fast the arm shortens with the axis at 1.")},
    Setting{.key = "minDistance",
            .field = field<&ZoomAxis::minDistance>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .label = uiText("Rig", "No Nearer Than"),
            .tip = uiText("Rig", "The shortest arm.")},
    Setting{.key = "maxDistance",
            .field = field<&ZoomAxis::maxDistance>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .label = uiText("Rig", "No Further Than"),
            .tip = uiText("Rig", "The longest arm.")},
};

constexpr std::array yawLimitsSettings{
    Setting{
        .key = "enabled",
        .field = field<&YawLimits::enabled>,
        .placement = Placement::Switch,
        .label = uiText("Rig", "Yaw Limits"),
        .tip = uiText(
            "Rig",
            "Holds the yaw to a range: of the world while it is free, or round the character while it follows them.")},
    Setting{.key = "minYaw",
            .field = field<&YawLimits::minYaw>,
            .unit = Unit::Degrees,
            .range = {-360, 360},
            .label = uiText("Rig", "Leftmost"),
            .tip = uiText("Rig", "For a range across 180°, let the rightmost go on past it.")},
    Setting{.key = "maxYaw",
            .field = field<&YawLimits::maxYaw>,
            .unit = Unit::Degrees,
            .range = {-360, 360},
            .label = uiText("Rig", "Rightmost"),
            .tip = uiText("Rig", "The other end of the range.")},
};

constexpr std::array autoRecenterSettings{
    Setting{.key = "enabled",
            .field = field<&AutoRecenter::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Rig", "Auto Recenter"),
            .tip = uiText("Rig", "Swings behind the character while they move and the player does not steer.")},
    Setting{.key = "delay",
            .field = field<&AutoRecenter::delay>,
            .unit = Unit::Seconds,
            .range = {0, 60},
            .label = uiText("Rig", "After"),
            .tip = uiText("Rig", "How long since the player last steered.")},
    Setting{.key = "rate",
            .field = field<&AutoRecenter::rate>,
            .unit = Unit::DegreesPerSecond,
            .range = {0, 3600},
            .label = uiText("Rig", "Swings At"),
            .tip = uiText("Rig", "How fast it comes round.")},
    Setting{.key = "minSpeed",
            .field = field<&AutoRecenter::minSpeed>,
            .unit = Unit::CentimetresPerSecond,
            .range = validLinearSpeed,
            .label = uiText("Rig", "Only Above"),
            .tip = uiText("Rig", "The speed that the character must have.")},
};

constexpr std::array softFollowSettings{
    Setting{.key = "enabled",
            .field = field<&SoftFollow::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Rig", "Soft Follow"),
            .tip = uiText("Rig", "With no lock, turns towards the game's pick, or else the best candidate for a lock, "
                                 "while they are ahead.")},
    Setting{.key = "speed",
            .field = field<&SoftFollow::speed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .label = uiText("Rig", "Turns At"),
            .tip = uiText("Rig", "How fast the angle outside the dead zone closes; 0 is off.")},
    Setting{.key = "deadZone",
            .field = field<&SoftFollow::deadZone>,
            .unit = Unit::Degrees,
            .range = {0, 90},
            .label = uiText("Rig", "Dead Zone"),
            .tip = uiText("Rig", "It does not turn while the target is this near the middle.")},
    Setting{.key = "delay",
            .field = field<&SoftFollow::delay>,
            .unit = Unit::Seconds,
            .range = {0, 60},
            .label = uiText("Rig", "After"),
            .tip = uiText("Rig", "How long since the player last steered.")},
    Setting{.key = "minPitch",
            .field = field<&SoftFollow::minPitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .placement = Placement::More,
            .label = uiText("Rig", "Looks Down To"),
            .tip = uiText("Rig", "The lowest pitch that it asks for.")},
    Setting{.key = "maxPitch",
            .field = field<&SoftFollow::maxPitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .placement = Placement::More,
            .label = uiText("Rig", "Looks Up To"),
            .tip = uiText("Rig", "The highest pitch that it asks for.")},
};

constexpr std::array thirdPersonSettings{
    Setting{.key = "armLength",
            .field = field<&ThirdPerson::armLength>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .label = uiText("Rig", "Arm Length"),
            .tip = uiText("Rig", "How far behind the player's frame point the camera hangs.")},
    Setting{.key = "socketOffset",
            .field = field<&ThirdPerson::socketOffset>,
            .unit = Unit::Centimetres,
            .range = validOffset,
            .label = uiText("Rig", "Socket Offset"),
            .tip = uiText("Rig", "Shifts the camera at the end of its arm: forward, right and up.")},
    Setting{.key = "tilt",
            .field = field<&ThirdPerson::tilt>,
            .unit = Unit::Degrees,
            .range = validTilt,
            .label = uiText("Rig", "Camera Tilt"),
            .tip = uiText("Rig", "Turns the view up or down, and leaves the arm and the player's aim alone.")},
    Setting{.key = "lowPivot",
            .field = field<&ThirdPerson::lowPivot>,
            .unit = Unit::Centimetres,
            .range = validOffset,
            .placement = Placement::More,
            .label = uiText("Rig", "Low Pivot"),
            .tip = uiText("Rig", "Shifts the pivot while the camera is low and looks up: forward, right and up. The "
                                 "arm's pitch mixes the two.")},
    Setting{.key = "highPivot",
            .field = field<&ThirdPerson::highPivot>,
            .unit = Unit::Centimetres,
            .range = validOffset,
            .placement = Placement::More,
            .label = uiText("Rig", "High Pivot"),
            .tip = uiText("Rig", "The same while the camera is high and looks down.")},
    Setting{.key = "minPitch",
            .field = field<&ThirdPerson::minPitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .placement = Placement::More,
            .label = uiText("Rig", "Looks Down To"),
            .tip = uiText("Rig", "The lowest pitch that the player can steer to.")},
    Setting{.key = "maxPitch",
            .field = field<&ThirdPerson::maxPitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .placement = Placement::More,
            .label = uiText("Rig", "Looks Up To"),
            .tip = uiText("Rig", "The highest pitch that the player can steer to.")},
    Setting{
        .key = "ceiling",
        .field = field<&ThirdPerson::ceiling>,
        .unit = Unit::Centimetres,
        .range = validOffset,
        .placement = Placement::More,
        .label = uiText("Rig", "Ceiling"),
        .tip = uiText("Rig",
                      "The arm shortens to keep the camera below this height over the feet. It does not bind a lock.")},
    Setting{
        .key = "floor",
        .field = field<&ThirdPerson::floor>,
        .unit = Unit::Centimetres,
        .range = validOffset,
        .placement = Placement::More,
        .label = uiText("Rig", "Floor"),
        .tip = uiText("Rig",
                      "The arm shortens to keep the camera above this height over the feet. It does not bind a lock.")},
    Setting{.key = "positionLagSpeed",
            .field = field<&ThirdPerson::positionLagSpeed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .feature = &rig_features::lag,
            .label = uiText("Rig", "Position Lag Speed"),
            .tip = uiText("Rig", "How fast the camera catches up with the player. Lower is lazier; 0 means no lag.")},
    Setting{.key = "rotationLagSpeed",
            .field = field<&ThirdPerson::rotationLagSpeed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .feature = &rig_features::lag,
            .label = uiText("Rig", "Rotation Lag Speed"),
            .tip = uiText("Rig", "How fast the arm catches up with the player's aim; 0 means no lag.")},
    Setting{.key = "lookAhead",
            .field = field<&ThirdPerson::lookAhead>,
            .unit = Unit::Centimetres,
            .range = {0, 1000},
            .feature = &rig_features::lag,
            .label = uiText("Rig", "Look Ahead"),
            .tip = uiText("Rig", "How far the pivot leads a player who runs.")},
    Setting{.key = "lookAheadSpeed",
            .field = field<&ThirdPerson::lookAheadSpeed>,
            .unit = Unit::CentimetresPerSecond,
            .range = {1, 100000},
            .feature = &rig_features::lag,
            .appliesWhen = bound<looksAhead>,
            .label = uiText("Rig", "In Full At"),
            .tip = uiText("Rig", "The speed at which it leads by all of that.")},
    Setting{.key = "yawMode",
            .field = field<&ThirdPerson::yawMode>,
            .options = yawModeOptions,
            .feature = &rig_features::control,
            .label = uiText("Rig", "Yaw"),
            .tip = uiText(
                "Rig",
                "Free, only the player turns it. Following, it turns with the character, and steering is an offset.")},
    Setting{.key = "shoulderSwapTime",
            .field = field<&ThirdPerson::shoulderSwapTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .feature = &rig_features::control,
            .label = uiText("Rig", "Shoulder Swap Takes"),
            .tip = uiText("Rig", "A swap mirrors the socket offset, after the states have changed it; 0 cuts.")},
    Setting{.key = "zoom", .field = field<&ThirdPerson::zoom>, .feature = &rig_features::zoom},
    Setting{.key = "yawLimits", .field = field<&ThirdPerson::yawLimits>, .feature = &rig_features::yawLimits},
    Setting{.key = "recenter", .field = field<&ThirdPerson::recenter>, .feature = &rig_features::recenter},
    Setting{.key = "softFollow", .field = field<&ThirdPerson::softFollow>, .feature = &rig_features::softFollow},
};

} // namespace

const Table& tableOf(TableTag<ZoomAxis>) {
    return tableFrom<ZoomAxis, zoomAxisSettings>();
}

const Table& tableOf(TableTag<YawLimits>) {
    return tableFrom<YawLimits, yawLimitsSettings>();
}

const Table& tableOf(TableTag<AutoRecenter>) {
    return tableFrom<AutoRecenter, autoRecenterSettings>();
}

const Table& tableOf(TableTag<SoftFollow>) {
    return tableFrom<SoftFollow, softFollowSettings>();
}

const Table& tableOf(TableTag<ThirdPerson>) {
    return tableFrom<ThirdPerson, thirdPersonSettings>();
}

} // namespace twoshot
