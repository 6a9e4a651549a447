#include "core/assets/lockon/turn_to_look.h"

#include "core/assets/lockon/features.h"
#include "core/base/easing.h"

namespace twoshot {
namespace {

bool aimsBetween(const TurnToLook& look) {
    return look.aimsAt == AimsAt::Between;
}

constexpr std::array curveSettings{
    Setting{.key = "angle",
            .field = field<&TurnCurvePoint::angle>,
            .unit = Unit::Degrees,
            .range = {0, 180},
            .placement = Placement::More,
            .resets = false,
            .label = uiText("Look", "With This Far To Go"),
            .tip = uiText("Look", "The angle still between the view and the target.")},
    Setting{.key = "scale",
            .field = field<&TurnCurvePoint::scale>,
            .unit = Unit::Times,
            .range = {0.05, 10},
            .placement = Placement::More,
            .label = uiText("Look", "Turns This Much Faster"),
            .tip = uiText("Look", "What Turns To The Target is multiplied by at that angle.")},
};

constexpr std::array steadySettings{
    Setting{.key = "enabled",
            .field = field<&SteadyClose::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Look", "Steady At Close Range"),
            .tip =
                uiText("Look", "In a clinch the camera turns more slowly, ignores small shuffles and does not dive.")},
    Setting{.key = "fullWithin",
            .field = field<&SteadyClose::fullWithin>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .appliesWhen = isOn<&SteadyClose::enabled>,
            .label = uiText("Look", "Full At"),
            .tip = uiText("Look", "The gap at which it is fully in force.")},
    Setting{.key = "goneBy",
            .field = field<&SteadyClose::goneBy>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .appliesWhen = isOn<&SteadyClose::enabled>,
            .label = uiText("Look", "Gone By"),
            .tip = uiText("Look", "The gap at which it no longer acts.")},
    Setting{.key = "minPitch",
            .field = field<&SteadyClose::minPitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .appliesWhen = isOn<&SteadyClose::enabled>,
            .label = uiText("Look", "Tilt No Lower Than"),
            .tip = uiText("Look", "How far the camera may look down at close range.")},
};

constexpr std::array aimOptions{
    Option{"target", uiText("Look", "The Target")},
    Option{"between", uiText("Look", "Between The Two")},
};

constexpr std::array lookSettings{
    Setting{.key = "turnSpeed",
            .field = field<&TurnToLook::turnSpeed>,
            .unit = Unit::PerSecond,
            .range = {0, 100},
            .label = uiText("Look", "Turns To The Target"),
            .tip = uiText("Look", "How fast the view closes on the target. 0 means that it does not turn.")},
    Setting{.key = "holdsAgainstStick",
            .field = field<&TurnToLook::holdsAgainstStick>,
            .range = {0, 1},
            .label = uiText("Look", "Holds Against The Stick"),
            .tip = uiText("Look", "How much of the player's steering is ignored. At 1 the view cannot be moved.")},
    Setting{.key = "glideTime",
            .field = field<&TurnToLook::glideTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .label = uiText("Look", "Glides To A New Target Over"),
            .tip =
                uiText("Look", "The time of the eased turn to a new target. At 0 it turns as it does to the first.")},
    Setting{.key = "aimsAt",
            .field = field<&TurnToLook::aimsAt>,
            .options = aimOptions,
            .label = uiText("Look", "Aims At"),
            .tip = uiText("Look", "What goes in the middle of the picture.")},
    Setting{.key = "framingBias",
            .field = field<&TurnToLook::framingBias>,
            .range = {0, 1},
            .appliesWhen = bound<aimsBetween>,
            .label = uiText("Look", "Framing Bias"),
            .tip = uiText("Look", "Where between the two it aims: 0 at you, 1 at the target.")},
    Setting{.key = "aimHeightOffset",
            .field = field<&TurnToLook::aimHeightOffset>,
            .unit = Unit::Centimetres,
            .range = {-1000, 1000},
            .appliesWhen = bound<aimsBetween>,
            .label = uiText("Look", "Aim Height Offset"),
            .tip = uiText("Look", "Raises the point that it aims at.")},
    Setting{.key = "minPitch",
            .field = field<&TurnToLook::minPitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .placement = Placement::More,
            .label = uiText("Look", "Lowest Tilt"),
            .tip = uiText("Look", "How far the camera may look down. Set both tilts alike to hold one.")},
    Setting{.key = "maxPitch",
            .field = field<&TurnToLook::maxPitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .placement = Placement::More,
            .label = uiText("Look", "Highest Tilt"),
            .tip = uiText("Look", "How far the camera may look up.")},
    Setting{.key = "deadZone",
            .field = field<&TurnToLook::deadZone>,
            .unit = Unit::Degrees,
            .range = {0, 45},
            .placement = Placement::More,
            .label = uiText("Look", "Dead Zone"),
            .tip = uiText("Look", "How far the target may stray from the middle before the camera turns.")},
    Setting{.key = "turnCurve",
            .field = field<&TurnToLook::turnCurve>,
            .range = {0, 32},
            .placement = Placement::More,
            .label = uiText("Look", "Curve Point"),
            .tip = uiText("Look", "Scales the turn by the angle still to go. The curve is straight between its points; "
                                  "with none it is flat.")},
    Setting{.key = "steady", .field = field<&TurnToLook::steady>, .feature = &steadyFeature},
};

constexpr std::array twoSubjectSettings{
    Setting{.key = "enabled",
            .field = field<&TwoSubjectFraming::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Look", "Two Subject Framing"),
            .tip = uiText("Look", "Moves the camera to hold both in the picture. A game can also ask for it without a "
                                  "lock, for a conversation.")},
    Setting{.key = "slide",
            .field = field<&TwoSubjectFraming::slide>,
            .range = {0, 1},
            .appliesWhen = isOn<&TwoSubjectFraming::enabled>,
            .appliesIn = bound<holdsNoAngle>,
            .label = uiText("Look", "Slide Towards Them"),
            .tip =
                uiText("Look",
                       "At 1 the arm hangs from the point midway between the two, as it always does on a held angle.")},
    Setting{.key = "pullsBack",
            .field = field<&TwoSubjectFraming::pullsBack>,
            .appliesWhen = isOn<&TwoSubjectFraming::enabled>,
            .label = uiText("Look", "Pull Back To Fit You Both"),
            .tip = uiText("Look", "Lengthens the arm until both are in frame.")},
    Setting{.key = "room",
            .field = field<&TwoSubjectFraming::room>,
            .unit = Unit::Centimetres,
            .range = {0, 1000},
            .appliesWhen = bound<pullsBackToFit>,
            .label = uiText("Look", "Room Around You"),
            .tip = uiText("Look", "The space kept between each of you and the edge of the picture.")},
    Setting{.key = "pullBackUpTo",
            .field = field<&TwoSubjectFraming::pullBackUpTo>,
            .unit = Unit::Times,
            .range = {1, 10},
            .appliesWhen = bound<pullsBackToFit>,
            .label = uiText("Look", "Pull Back Up To"),
            .tip = uiText("Look", "The longest arm that fitting may ask for, as a multiple of the arm.")},
};

} // namespace

double turnScaleAt(const TurnToLook& look, double angle) {
    const std::vector<TurnCurvePoint>& curve = look.turnCurve;
    if (curve.empty()) {
        return 1;
    }
    const auto above = std::ranges::upper_bound(curve, angle, {}, &TurnCurvePoint::angle);
    if (above == curve.begin() || above == curve.end()) {
        return above == curve.begin() ? curve.front().scale : curve.back().scale;
    }
    const TurnCurvePoint& below = *std::prev(above);
    return lerp(below.scale, above->scale, (angle - below.angle) / (above->angle - below.angle));
}

const Table& tableOf(TableTag<TurnCurvePoint>) {
    return tableFrom<TurnCurvePoint, curveSettings>();
}

const Table& tableOf(TableTag<SteadyClose>) {
    return tableFrom<SteadyClose, steadySettings>();
}

const Table& tableOf(TableTag<TurnToLook>) {
    return tableFrom<TurnToLook, lookSettings>();
}

const Table& tableOf(TableTag<TwoSubjectFraming>) {
    return tableFrom<TwoSubjectFraming, twoSubjectSettings>();
}

} // namespace twoshot
