#include "core/assets/lockon/behaviour_settings.h"

#include "core/assets/lockon/features.h"

namespace twoshot {
namespace {

bool takesSmallerTurn(const LineRules& line) {
    return line.side == SideChoice::SmallerTurn;
}

constexpr std::array sideOptions{
    Option{"smallerTurn", uiText("Line", "The Smaller Turn")},
    Option{"asAuthored", uiText("Line", "As Authored")},
};

constexpr std::array lineSettings{
    Setting{.key = "side",
            .field = field<&LineRules::side>,
            .options = sideOptions,
            .label = uiText("Line", "Side"),
            .tip = uiText("Line", "Which side of the line the camera takes. On the other side the spots are mirrored, "
                                  "so a roll through the enemy does not swing it round. The Smaller Turn also leaves a "
                                  "side that a wall has cramped.")},
    Setting{.key = "hysteresis",
            .field = field<&LineRules::hysteresis>,
            .unit = Unit::Degrees,
            .range = {0, 180},
            .appliesWhen = bound<takesSmallerTurn>,
            .label = uiText("Line", "Hysteresis"),
            .tip = uiText("Line", "How much turning the other side must save before the camera takes it.")},
    Setting{.key = "crossingTime",
            .field = field<&LineRules::crossingTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .label = uiText("Line", "Crossing Time"),
            .tip = uiText(
                "Line",
                "The time taken to settle after a change of side, or after one fighter has passed through the other.")},
    Setting{.key = "holdWithin",
            .field = field<&LineRules::holdWithin>,
            .unit = Unit::Centimetres,
            .range = {0, 500},
            .placement = Placement::More,
            .label = uiText("Line", "Hold The Heading Within"),
            .tip = uiText("Line", "Nearer than this the two count as overlapping, and the line keeps its heading. With "
                                  "Dynamics on it stays slack a little further out.")},
};

constexpr std::array stickSettings{
    Setting{.key = "enabled",
            .field = field<&StickRules::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Stick", "The Stick"),
            .tip = uiText("Stick", "Lets the player steer the shot from rest. Their input is never damped.")},
    Setting{.key = "yawRange",
            .field = field<&StickRules::yawRange>,
            .unit = Unit::Degrees,
            .range = {0, 180},
            .appliesWhen = isOn<&StickRules::enabled>,
            .label = uiText("Stick", "Steers Round By"),
            .tip = uiText("Stick", "How far to either side.")},
    Setting{.key = "pitchRange",
            .field = field<&StickRules::pitchRange>,
            .unit = Unit::Degrees,
            .range = {0, 80},
            .appliesWhen = isOn<&StickRules::enabled>,
            .label = uiText("Stick", "Steers Up And Down By"),
            .tip = uiText("Stick", "How far above and below the resting tilt.")},
    Setting{.key = "returnDelay",
            .field = field<&StickRules::returnDelay>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .appliesWhen = isOn<&StickRules::enabled>,
            .label = uiText("Stick", "Returns After"),
            .tip = uiText("Stick", "How long the stick must be still before the shot eases home.")},
    Setting{.key = "returnTime",
            .field = field<&StickRules::returnTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .placement = Placement::More,
            .appliesWhen = isOn<&StickRules::enabled>,
            .label = uiText("Stick", "Returns Over"),
            .tip = uiText("Stick", "The time that easing home takes.")},
};

constexpr std::array bigTargetSettings{
    Setting{.key = "enabled",
            .field = field<&BigTargets::enabled>,
            .placement = Placement::Switch,
            .label = uiText("BigTargets", "Frame Big Targets"),
            .tip = uiText("BigTargets", "Stands back and lifts until a tall target's head is in frame. Past the caps "
                                        "the target is cropped, never the player.")},
    Setting{.key = "tallerThan",
            .field = field<&BigTargets::tallerThan>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .appliesWhen = isOn<&BigTargets::enabled>,
            .label = uiText("BigTargets", "Taller Than"),
            .tip = uiText("BigTargets", "The height from which a target counts as big.")},
    Setting{.key = "standBackUpTo",
            .field = field<&BigTargets::standBackUpTo>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .appliesWhen = isOn<&BigTargets::enabled>,
            .label = uiText("BigTargets", "Stand Back Up To"),
            .tip = uiText("BigTargets", "The most that is added to the arm, within Stand Back No More Than.")},
    Setting{.key = "liftUpTo",
            .field = field<&BigTargets::liftUpTo>,
            .unit = Unit::Centimetres,
            .range = {0, 1000},
            .appliesWhen = isOn<&BigTargets::enabled>,
            .label = uiText("BigTargets", "Lift Up To"),
            .tip = uiText(
                "BigTargets",
                "How far the camera rises when it stands right back. The player sits lower in the picture for it.")},
};

constexpr std::array subjectOptions{
    Option{"player", uiText("Framing", "You")},
    Option{"target", uiText("Framing", "The Target")},
};

constexpr std::array remedyOptions{
    Option{"pullWidenTilt", uiText("Framing", "Pull Back, Widen, Tilt")},
    Option{"pullTiltWiden", uiText("Framing", "Pull Back, Tilt, Widen")},
    Option{"widenPullTilt", uiText("Framing", "Widen, Pull Back, Tilt")},
    Option{"widenTiltPull", uiText("Framing", "Widen, Tilt, Pull Back")},
    Option{"tiltPullWiden", uiText("Framing", "Tilt, Pull Back, Widen")},
    Option{"tiltWidenPull", uiText("Framing", "Tilt, Widen, Pull Back")},
};

constexpr std::array framingSettings{
    Setting{.key = "keepsSpot",
            .field = field<&FramingDetail::keepsSpot>,
            .options = subjectOptions,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Framing", "Who Keeps Their Spot"),
            .tip =
                uiText("Framing", "Who stays on their ring when both cannot. The player stays in frame either way.")},
    Setting{.key = "safeMargin",
            .field = field<&FramingDetail::safeMargin>,
            .unit = Unit::ScreenFraction,
            .range = {0, 0.3},
            .label = uiText("Framing", "Safe Margin"),
            .tip = uiText("Framing", "The border of the picture that the other fighter is kept out of.")},
    Setting{.key = "remedies",
            .field = field<&FramingDetail::remedies>,
            .options = remedyOptions,
            .label = uiText("Framing", "Remedies"),
            .tip = uiText("Framing", "What is tried first to keep the other in frame. Each is used up to its cap "
                                     "before the next; pulling back is capped in Limits.")},
    Setting{.key = "widenUpTo",
            .field = field<&FramingDetail::widenUpTo>,
            .unit = Unit::Degrees,
            .range = {0, 60},
            .label = uiText("Framing", "Widen The Lens Up To"),
            .tip = uiText("Framing", "The most that may be added to the field of view.")},
    Setting{.key = "tiltUpTo",
            .field = field<&FramingDetail::tiltUpTo>,
            .unit = Unit::Degrees,
            .range = {0, 60},
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Framing", "Tilt Past The Limit Up To"),
            .tip = uiText("Framing", "How far the camera may go beyond its lowest or highest tilt.")},
};

constexpr std::array followSettings{
    Setting{.key = "enabled",
            .field = field<&Follow::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Follow", "How It Follows"),
            .tip = uiText("Follow", "Lets the camera lag behind each fighter's moves.")},
    Setting{.key = "acrossSpeed",
            .field = field<&Follow::acrossSpeed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .appliesWhen = isOn<&Follow::enabled>,
            .label = uiText("Follow", "Across"),
            .tip = uiText("Follow",
                          "How fast it catches up with a move across the picture. Lower is lazier; 0 means no lag.")},
    Setting{.key = "alongSpeed",
            .field = field<&Follow::alongSpeed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .appliesWhen = isOn<&Follow::enabled>,
            .label = uiText("Follow", "Along"),
            .tip = uiText("Follow", "How fast it catches up with a move towards or away from the camera.")},
    Setting{.key = "upSpeed",
            .field = field<&Follow::upSpeed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .appliesWhen = isOn<&Follow::enabled>,
            .label = uiText("Follow", "Up"),
            .tip = uiText("Follow", "How fast it catches up with a jump or a fall.")},
    Setting{.key = "usesZones",
            .field = field<&Follow::usesZones>,
            .appliesWhen = isOn<&Follow::enabled>,
            .label = uiText("Follow", "Zones"),
            .tip = uiText("Follow", "Gives each spot a dead zone and a soft zone.")},
    Setting{.key = "deadZone",
            .field = field<&Follow::deadZone>,
            .unit = Unit::ScreenFraction,
            .range = {0, 0.5},
            .appliesWhen = bound<followsWithZones>,
            .label = uiText("Follow", "Dead Zone"),
            .tip = uiText("Follow", "How far from their spot a fighter may stray before the camera follows.")},
    Setting{.key = "softZone",
            .field = field<&Follow::softZone>,
            .unit = Unit::ScreenFraction,
            .range = {0, 0.5},
            .appliesWhen = bound<followsWithZones>,
            .label = uiText("Follow", "Soft Zone"),
            .tip = uiText("Follow", "The furthest from their spot that lag may leave them.")},
};

constexpr std::array dynamicsSettings{
    Setting{
        .key = "enabled",
        .field = field<&Dynamics::enabled>,
        .placement = Placement::Switch,
        .label = uiText("Dynamics", "Dynamics"),
        .tip = uiText(
            "Dynamics",
            "Puts springs on the turn and the arm. With this and How It Follows off, every frame is the exact solve.")},
    Setting{.key = "maxTurnRate",
            .field = field<&Dynamics::maxTurnRate>,
            .unit = Unit::DegreesPerSecond,
            .range = {10, 2000},
            .appliesWhen = isOn<&Dynamics::enabled>,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Dynamics", "Top Turn Rate"),
            .tip =
                uiText("Dynamics", "The fastest that the camera turns of its own accord once the lock has arrived.")},
    Setting{.key = "yawTime",
            .field = field<&Dynamics::yawTime>,
            .unit = Unit::Seconds,
            .range = {0, 3},
            .appliesWhen = isOn<&Dynamics::enabled>,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Dynamics", "Yaw Spring"),
            .tip = uiText("Dynamics", "How long the heading trails a steady turn. It never overshoots.")},
    Setting{.key = "pitchTime",
            .field = field<&Dynamics::pitchTime>,
            .unit = Unit::Seconds,
            .range = {0, 3},
            .appliesWhen = isOn<&Dynamics::enabled>,
            .appliesIn = bound<choosesAngle>,
            .label = uiText("Dynamics", "Pitch Spring"),
            .tip = uiText("Dynamics", "How long the tilt trails a steady change.")},
    Setting{.key = "armOutTime",
            .field = field<&Dynamics::armOutTime>,
            .unit = Unit::Seconds,
            .range = {0, 3},
            .appliesWhen = isOn<&Dynamics::enabled>,
            .label = uiText("Dynamics", "Arm Spring Out"),
            .tip = uiText("Dynamics", "How long the arm trails when it pulls back.")},
    Setting{.key = "armInTime",
            .field = field<&Dynamics::armInTime>,
            .unit = Unit::Seconds,
            .range = {0, 3},
            .placement = Placement::More,
            .appliesWhen = isOn<&Dynamics::enabled>,
            .label = uiText("Dynamics", "Arm Spring In"),
            .tip = uiText("Dynamics", "How long the arm trails when it comes in again.")},
    Setting{
        .key = "armHoldTime",
        .field = field<&Dynamics::armHoldTime>,
        .unit = Unit::Seconds,
        .range = {0, 30},
        .placement = Placement::More,
        .appliesWhen = isOn<&Dynamics::enabled>,
        .label = uiText("Dynamics", "Stay Back For"),
        .tip = uiText(
            "Dynamics",
            "How long a pull-back is kept after it was last needed, so that the arm does not pump with the fight.")},
};

} // namespace

const Table& tableOf(TableTag<LineRules>) {
    return tableFrom<LineRules, lineSettings>();
}

const Table& tableOf(TableTag<StickRules>) {
    return tableFrom<StickRules, stickSettings>();
}

const Table& tableOf(TableTag<BigTargets>) {
    return tableFrom<BigTargets, bigTargetSettings>();
}

const Table& tableOf(TableTag<FramingDetail>) {
    return tableFrom<FramingDetail, framingSettings>();
}

const Table& tableOf(TableTag<Follow>) {
    return tableFrom<Follow, followSettings>();
}

const Table& tableOf(TableTag<Dynamics>) {
    return tableFrom<Dynamics, dynamicsSettings>();
}

} // namespace twoshot
