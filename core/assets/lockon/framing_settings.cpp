#include "core/assets/lockon/framing_settings.h"

#include "core/assets/lockon/features.h"

namespace twoshot {
namespace {

constexpr Range validGroupSize{1, largestGroup};

constexpr std::array twoShotSettings{
    Setting{.key = "enabled",
            .field = field<&TwoShot::enabled>,
            .placement = Placement::Switch,
            .label = uiText("TwoShot", "Solve The Two-Shot"),
            .tip = uiText("TwoShot", "Stands the camera where both fighters land on their spots. Off, the player's "
                                     "camera simply turns to look at the target.")},
    Setting{.key = "playerSpot",
            .field = field<&TwoShot::playerSpot>,
            .unit = Unit::ScreenFraction,
            .range = validSpot,
            .appliesIn = bound<solvesTwoShot>,
            .label = uiText("TwoShot", "You Sit At"),
            .tip = uiText("TwoShot", "Where the player is on screen: 0 is the centre, 0.5 the right or top edge.")},
    Setting{.key = "targetSpot",
            .field = field<&TwoShot::targetSpot>,
            .unit = Unit::ScreenFraction,
            .range = validSpot,
            .appliesIn = bound<solvesTwoShot>,
            .label = uiText("TwoShot", "Target Sits At"),
            .tip = uiText("TwoShot", "Where the target is on screen, as far as the limits allow.")},
};

constexpr std::array closeUpSettings{
    Setting{.key = "enabled",
            .field = field<&CloseUp::enabled>,
            .placement = Placement::Switch,
            .label = uiText("CloseUp", "Close Up"),
            .tip =
                uiText("CloseUp", "A second pair of spots, with hollow rings, that takes over as the two close in.")},
    Setting{.key = "playerSpot",
            .field = field<&CloseUp::playerSpot>,
            .unit = Unit::ScreenFraction,
            .range = validSpot,
            .appliesWhen = isOn<&CloseUp::enabled>,
            .label = uiText("CloseUp", "You Sit Close At"),
            .tip = uiText("CloseUp", "Where the player is on screen at sword range.")},
    Setting{.key = "targetSpot",
            .field = field<&CloseUp::targetSpot>,
            .unit = Unit::ScreenFraction,
            .range = validSpot,
            .appliesWhen = isOn<&CloseUp::enabled>,
            .label = uiText("CloseUp", "Target Sits Close At"),
            .tip = uiText(
                "CloseUp",
                "Where the target is on screen at sword range. Spots near each other stay exact at a shorter gap.")},
    Setting{.key = "fullWithin",
            .field = field<&CloseUp::fullWithin>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .placement = Placement::More,
            .appliesWhen = isOn<&CloseUp::enabled>,
            .label = uiText("CloseUp", "Fully In Force Within"),
            .tip = uiText("CloseUp", "At this gap or less, only the close spots count.")},
    Setting{.key = "goneBy",
            .field = field<&CloseUp::goneBy>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .placement = Placement::More,
            .appliesWhen = isOn<&CloseUp::enabled>,
            .label = uiText("CloseUp", "Gone By"),
            .tip = uiText("CloseUp", "At this gap or more, only the main spots count.")},
};

constexpr std::array whoTurnsOptions{
    Option{"lock", uiText("Timing", "The Lock")},
    Option{"player", uiText("Timing", "The Player")},
};

constexpr std::array timingSettings{
    Setting{.key = "framingBlendTime",
            .field = field<&LockTiming::framingBlendTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .label = uiText("Timing", "Framing Blend Time"),
            .tip = uiText("Timing", "The shortest time that locking on takes, and the time that letting go takes.")},
    Setting{.key = "timeFollowsTheTurn",
            .field = field<&LockTiming::timeFollowsTheTurn>,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Timing", "Time Follows The Turn"),
            .tip =
                uiText("Timing",
                       "Takes longer to lock on, or to glide to a new target, when the camera has further to turn.")},
    Setting{.key = "turningAt",
            .field = field<&LockTiming::turningAt>,
            .unit = Unit::DegreesPerSecond,
            .range = {10, 720},
            .appliesWhen = isOn<&LockTiming::timeFollowsTheTurn>,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Timing", "Turning At"),
            .tip = uiText("Timing", "The average rate of a long turn onto the target.")},
    Setting{.key = "noLongerThan",
            .field = field<&LockTiming::noLongerThan>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .appliesWhen = isOn<&LockTiming::timeFollowsTheTurn>,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Timing", "No Longer Than"),
            .tip = uiText("Timing", "The most time that a long turn may take.")},
    Setting{.key = "blendTime",
            .field = field<&LockTiming::blendTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .label = uiText("Timing", "Blend Time"),
            .tip = uiText("Timing", "The time taken to blend to this preset from another during a lock. A blend that "
                                    "would pass the top turn rate takes longer.")},
    Setting{.key = "whoTurns",
            .field = field<&LockTiming::whoTurns>,
            .options = whoTurnsOptions,
            .appliesIn = bound<holdsNoAngle>,
            .label = uiText("Timing", "Who Turns The Camera"),
            .tip = uiText("Timing", "When the player turns it, the lock only moves the camera to keep both in frame.")},
    Setting{.key = "styleChangeTime",
            .field = field<&LockTiming::styleChangeTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .feature = &styleFeature,
            .label = uiText("Timing", "Changing Camera Style Takes"),
            .tip =
                uiText("Timing", "The time taken to crane between a camera that turns and one that holds an angle.")},
};

constexpr std::array limitsSettings{
    Setting{.key = "comeRound",
            .field = field<&Limits::comeRound>,
            .unit = Unit::Degrees,
            .range = {0, 85},
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Limits", "Come Round No More Than"),
            .tip = uiText("Limits", "How far the camera may swing from the line that joins you to the target.")},
    Setting{.key = "minPitch",
            .field = field<&Limits::minPitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Limits", "Lowest Tilt"),
            .tip = uiText("Limits", "How far the camera may look down. Below 0 is below the horizon.")},
    Setting{.key = "maxPitch",
            .field = field<&Limits::maxPitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Limits", "Highest Tilt"),
            .tip = uiText("Limits", "How far the camera may look up.")},
    Setting{.key = "softness",
            .field = field<&Limits::softness>,
            .unit = Unit::Degrees,
            .range = {0, 30},
            .placement = Placement::More,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Limits", "Softness"),
            .tip = uiText("Limits", "How long before a limit the camera starts to slow, so that it never hits one.")},
    Setting{.key = "closeRange",
            .field = field<&Limits::closeRange>,
            .unit = Unit::Centimetres,
            .range = {0, 1000},
            .placement = Placement::More,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Limits", "Close Range"),
            .tip = uiText("Limits", "Fighters nearer than this are framed as if they stood this far apart.")},
    Setting{
        .key = "maxArmLength",
        .field = field<&Limits::maxArmLength>,
        .unit = Unit::Centimetres,
        .range = validArm,
        .label = uiText("Limits", "Stand Back No More Than"),
        .tip = uiText("Limits",
                      "How far from you the camera may pull back to keep others in frame. It never shortens the arm.")},
    Setting{
        .key = "limitsWorldYaw",
        .field = field<&Limits::limitsWorldYaw>,
        .appliesIn = bound<choosesAngle>,
        .label = uiText("Limits", "Limit The World Yaw"),
        .tip = uiText(
            "Limits",
            "Keeps the camera facing one way in the world, as on a set with no fourth wall. It outranks Come Round.")},
    Setting{.key = "minYaw",
            .field = field<&Limits::minYaw>,
            .unit = Unit::Degrees,
            .range = {-360, 360},
            .appliesWhen = isOn<&Limits::limitsWorldYaw>,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Limits", "Leftmost Yaw"),
            .tip = uiText("Limits", "The lowest heading in the world. 0 looks along X, and 90 along Y.")},
    Setting{.key = "maxYaw",
            .field = field<&Limits::maxYaw>,
            .unit = Unit::Degrees,
            .range = {-360, 360},
            .appliesWhen = isOn<&Limits::limitsWorldYaw>,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Limits", "Rightmost Yaw"),
            .tip = uiText("Limits", "The highest heading in the world.")},
    Setting{.key = "lowTargetPitch",
            .field = field<&Limits::lowTargetPitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .placement = Placement::More,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Limits", "Lowest Tilt On A Low Target"),
            .tip = uiText("Limits", "Takes the place of Lowest Tilt as a short enemy comes within Close Range, so that "
                                    "the view does not dive.")},
};

constexpr std::array groupSettings{
    Setting{.key = "enabled",
            .field = field<&GroupFraming::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Group", "Frame The Group"),
            .tip = uiText("Group", "Pulls back to keep the enemies near the target in frame as well.")},
    Setting{.key = "mostMembers",
            .field = field<&GroupFraming::mostMembers>,
            .unit = Unit::Count,
            .range = validGroupSize,
            .appliesWhen = isOn<&GroupFraming::enabled>,
            .label = uiText("Group", "Up To"),
            .tip = uiText("Group", "How many other enemies count. Those nearest the target do.")},
    Setting{.key = "radius",
            .field = field<&GroupFraming::radius>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .appliesWhen = isOn<&GroupFraming::enabled>,
            .label = uiText("Group", "Within"),
            .tip = uiText("Group", "How near the target they must be. They fade in over the outer quarter of this.")},
    Setting{.key = "pullBackUpTo",
            .field = field<&GroupFraming::pullBackUpTo>,
            .unit = Unit::Times,
            .range = {1, 5},
            .appliesWhen = isOn<&GroupFraming::enabled>,
            .label = uiText("Group", "Pull Back Up To"),
            .tip = uiText("Group", "The longest arm that the group may ask for, as a multiple of the arm.")},
};

} // namespace

const Table& tableOf(TableTag<TwoShot>) {
    return tableFrom<TwoShot, twoShotSettings>();
}

const Table& tableOf(TableTag<CloseUp>) {
    return tableFrom<CloseUp, closeUpSettings>();
}

const Table& tableOf(TableTag<LockTiming>) {
    return tableFrom<LockTiming, timingSettings>();
}

const Table& tableOf(TableTag<Limits>) {
    return tableFrom<Limits, limitsSettings>();
}

const Table& tableOf(TableTag<GroupFraming>) {
    return tableFrom<GroupFraming, groupSettings>();
}

} // namespace twoshot
