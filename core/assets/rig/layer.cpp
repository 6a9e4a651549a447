#include "core/assets/rig/layer.h"

#include "core/assets/rig.h"
#include "core/assets/shared_settings.h"
#include "core/base/easing.h"

namespace twoshot {
namespace {

constexpr std::array modeOptions{
    Option{"replace", uiText("Layer", "Replace")},
    Option{"add", uiText("Layer", "Add")},
    Option{"scale", uiText("Layer", "Scale")},
};

constexpr std::array layerCurveOptions{
    Option{"cubicInOut", uiText("Layer", "Cubic Ease In-Out")},
    Option{"smooth", uiText("Layer", "Smooth")},
    Option{"easeIn", uiText("Layer", "Ease In")},
    Option{"easeOut", uiText("Layer", "Ease Out")},
    Option{"linear", uiText("Layer", "Linear")},
    Option{"custom", uiText("Layer", "Custom")},
};

using ArmChange = ValueChange<Layered::Arm>;
constexpr std::array armChangeSettings{
    Setting{.key = "enabled",
            .field = field<&ArmChange::enabled>,
            .placement = Placement::Change,
            .label = uiText("Layer", "Arm Length"),
            .tip = uiText("Layer", "Changes the arm of a third-person view, or the distance of a top-down one.")},
    Setting{.key = "mode",
            .field = field<&ArmChange::mode>,
            .options = modeOptions,
            .resets = false,
            .appliesWhen = isOn<&ArmChange::enabled>,
            .label = uiText("Layer", "Arm Mode"),
            .tip = uiText("Layer", "Replace sets the value; Add and Scale act on what lies below.")},
    Setting{.key = "value",
            .field = field<&ArmChange::value>,
            .range = validOffset,
            .resets = false,
            .appliesWhen = isOn<&ArmChange::enabled>,
            .label = uiText("Layer", "Arm Value"),
            .tip = uiText("Layer", "Centimetres, or a factor.")},
};

using SocketChange = ValueChange<Layered::Socket>;
constexpr std::array socketChangeSettings{
    Setting{.key = "enabled",
            .field = field<&SocketChange::enabled>,
            .placement = Placement::Change,
            .label = uiText("Layer", "Socket Offset"),
            .tip = uiText("Layer", "Changes the socket offset of a third-person view.")},
    Setting{.key = "mode",
            .field = field<&SocketChange::mode>,
            .options = modeOptions,
            .resets = false,
            .appliesWhen = isOn<&SocketChange::enabled>,
            .label = uiText("Layer", "Offset Mode"),
            .tip = uiText("Layer", "Replace sets the value; Add and Scale act on what lies below.")},
    Setting{.key = "value",
            .field = field<&SocketChange::value>,
            .range = validOffset,
            .resets = false,
            .appliesWhen = isOn<&SocketChange::enabled>,
            .label = uiText("Layer", "Offset Value"),
            .tip = uiText("Layer", "Forward, right and up: centimetres, or a factor for each.")},
};

using TiltChange = ValueChange<Layered::Tilt>;
constexpr std::array tiltChangeSettings{
    Setting{.key = "enabled",
            .field = field<&TiltChange::enabled>,
            .placement = Placement::Change,
            .label = uiText("Layer", "Camera Tilt"),
            .tip = uiText("Layer", "Changes how far the view is tilted.")},
    Setting{.key = "mode",
            .field = field<&TiltChange::mode>,
            .options = modeOptions,
            .resets = false,
            .appliesWhen = isOn<&TiltChange::enabled>,
            .label = uiText("Layer", "Tilt Mode"),
            .tip = uiText("Layer", "Replace sets the value; Add and Scale act on what lies below.")},
    Setting{.key = "value",
            .field = field<&TiltChange::value>,
            .range = validOffset,
            .resets = false,
            .appliesWhen = isOn<&TiltChange::enabled>,
            .label = uiText("Layer", "Tilt Value"),
            .tip = uiText("Layer", "Degrees, or a factor.")},
};

using LensChange = ValueChange<Layered::Lens>;
constexpr std::array lensChangeSettings{
    Setting{.key = "enabled",
            .field = field<&LensChange::enabled>,
            .placement = Placement::Change,
            .label = uiText("Layer", "Field Of View"),
            .tip = uiText("Layer", "Changes the lens.")},
    Setting{.key = "mode",
            .field = field<&LensChange::mode>,
            .options = modeOptions,
            .resets = false,
            .appliesWhen = isOn<&LensChange::enabled>,
            .label = uiText("Layer", "Lens Mode"),
            .tip = uiText("Layer", "Replace sets the value; Add and Scale act on what lies below.")},
    Setting{.key = "value",
            .field = field<&LensChange::value>,
            .range = validOffset,
            .resets = false,
            .appliesWhen = isOn<&LensChange::enabled>,
            .label = uiText("Layer", "Lens Value"),
            .tip = uiText("Layer", "Degrees, or a factor.")},
};

bool hasCustomCurve(const RigLayer& layer) {
    return layer.curve == LayerCurve::Custom;
}

constexpr std::array blendPointSettings{
    Setting{.key = "share",
            .field = field<&BlendPoint::fraction>,
            .range = {0, 1},
            .placement = Placement::More,
            .resets = false,
            .label = uiText("Layer", "Share Of The Time"),
            .tip = uiText("Layer", "How much of the blend has gone by.")},
    Setting{.key = "weight",
            .field = field<&BlendPoint::weight>,
            .range = {-1, 2},
            .placement = Placement::More,
            .resets = false,
            .label = uiText("Layer", "Weight There"),
            .tip = uiText("Layer", "How much of the change is in force by then. Above 1 it overshoots.")},
};

constexpr std::array labelSettings{
    Setting{.key = "label",
            .field = field<&RigLayer::label>,
            .resets = false,
            .label = uiText("Layer", "Label"),
            .tip = uiText("Layer", "What the table of layers calls it.")},
};

constexpr std::array tagSettings{
    Setting{.key = "requiredTags",
            .field = field<&RigState::requiredTags>,
            .range = {0, 64},
            .isBare = true,
            .label = uiText("Layer", "Required Tag"),
            .tip = uiText("Layer", "It applies while the player has all of these. State is met by State.Sprinting.")},
    Setting{.key = "blockedTags",
            .field = field<&RigState::blockedTags>,
            .range = {0, 64},
            .isBare = true,
            .label = uiText("Layer", "Blocked Tag"),
            .tip = uiText("Layer", "It does not apply while the player has any of these.")},
};

constexpr std::array blendSettings{
    Setting{.key = "priority",
            .field = field<&RigLayer::priority>,
            .unit = Unit::Count,
            .range = validPriority,
            .label = uiText("Layer", "Priority"),
            .tip =
                uiText("Layer", "The higher is on top. On a tie, the later row, and a pushed layer over any state.")},
    Setting{.key = "blendIn",
            .field = field<&RigLayer::blendIn>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .label = uiText("Layer", "Blend In"),
            .tip = uiText("Layer", "The time taken to come into force; 0 cuts.")},
    Setting{.key = "blendOut",
            .field = field<&RigLayer::blendOut>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .label = uiText("Layer", "Blend Out"),
            .tip = uiText("Layer", "The time taken to go; 0 cuts.")},
    Setting{.key = "curve",
            .field = field<&RigLayer::curve>,
            .options = layerCurveOptions,
            .placement = Placement::More,
            .label = uiText("Layer", "Curve"),
            .tip = uiText("Layer", "The shape of both blends.")},
    Setting{.key = "customCurve",
            .field = field<&RigLayer::customCurve>,
            .range = {0, 64},
            .placement = Placement::More,
            .appliesWhen = bound<hasCustomCurve>,
            .label = uiText("Layer", "Curve Point"),
            .tip = uiText("Layer", "The curve runs in straight lines from 0 through these to 1.")},
};

using Condition = bool (*)(const void*);

constexpr auto changeSettings(Condition hasArm, Condition hasSocket, Condition tilts) {
    return std::array{
        Setting{.key = "armLength", .field = field<&RigLayer::armLength>, .givenMeansOn = true, .appliesIn = hasArm},
        Setting{.key = "socketOffset",
                .field = field<&RigLayer::socketOffset>,
                .givenMeansOn = true,
                .appliesIn = hasSocket},
        Setting{.key = "tilt", .field = field<&RigLayer::tilt>, .givenMeansOn = true, .appliesIn = tilts},
        Setting{.key = "fieldOfView", .field = field<&RigLayer::fieldOfView>, .givenMeansOn = true},
    };
}

// A pushed layer may apply to any kind of view, so it shows every setting. A state knows its rig's view.
constexpr auto rigLayerSettings = joined(labelSettings, blendSettings, changeSettings(nullptr, nullptr, nullptr));
constexpr auto rigStateSettings =
    joined(labelSettings, tagSettings, blendSettings,
           changeSettings(bound<hasArm>, bound<hasView<ViewKind::ThirdPerson>>, bound<isOnScreen>));

double customWeight(const std::vector<BlendPoint>& points, double fraction) {
    Vec2 before(0);
    for (const BlendPoint& point : points) {
        if (fraction < point.fraction) {
            return lerp(before.y, point.weight, fractionOf(fraction - before.x, point.fraction - before.x));
        }
        before = {point.fraction, point.weight};
    }
    return lerp(before.y, 1.0, fractionOf(fraction - before.x, 1 - before.x));
}

/// `whole` is the range of the value that it changes.
template <Layered Which>
void checkChange(const ValueChange<Which>& change, const Range& whole, const std::string& pointer, Issues& issues) {
    constexpr Range factors{Which == Layered::Lens ? 0.01 : (Which == Layered::Arm ? 0 : -100), 100};
    const double span = whole.max - whole.min;
    const Range usable = std::array{whole, Range{-span, span}, factors}[static_cast<std::size_t>(change.mode)];
    const Vec3 values(change.value);
    for (int axis = 0; change.enabled && axis < (Which == Layered::Socket ? 3 : 1); ++axis) {
        if (!usable.contains(values[axis]) && validOffset.contains(values[axis])) {
            issues.push_back(errorAt(pointer + "/value" + (Which == Layered::Socket ? '/' + std::to_string(axis) : ""),
                                     uiText("Rules", "%1 cannot be used to %2 here; it must be from %3 to %4"),
                                     {shortestText(values[axis]),
                                      std::string(modeOptions[static_cast<std::size_t>(change.mode)].key),
                                      shortestText(usable.min), shortestText(usable.max)}));
        }
    }
}

void checkRequiredTag(const std::string& tag, const RigState& state, const std::string& pointer, Issues& issues) {
    checkTag(tag, pointer, issues);
    for (const GameplayTag& blocked : state.blockedTags) {
        if (blocked.tag == tag) {
            issues.push_back(errorAt(
                pointer, uiText("Rules", "\"%1\" is both required and blocked; it may be only one"), {excerpt(tag)}));
        } else if (meets(tag, blocked.tag)) {
            issues.push_back(warningAt(
                pointer, uiText("Rules", "\"%1\" falls under the blocked tag \"%2\", so the state never applies"),
                {excerpt(tag), excerpt(blocked.tag)}));
        }
    }
}

} // namespace

double weightOf(const RigLayer& layer, double fraction) {
    if (fraction <= 0 || fraction >= 1) {
        return std::clamp(fraction, 0.0, 1.0);
    }
    switch (layer.curve) {
    case LayerCurve::CubicInOut:
        return fraction < 0.5 ? 4 * fraction * fraction * fraction : 1 - 4 * std::pow(1 - fraction, 3);
    case LayerCurve::Smooth:
        return smoothstep(fraction);
    case LayerCurve::EaseIn:
        return eased(Ease::EaseIn, fraction);
    case LayerCurve::EaseOut:
        return eased(Ease::EaseOut, fraction);
    case LayerCurve::Custom:
        return customWeight(layer.customCurve, fraction);
    case LayerCurve::Linear:
        break;
    }
    return fraction;
}

void checkLayer(const RigLayer& layer, const std::string& pointer, Issues& issues) {
    checkChange(layer.armLength, validLength, pointer + "/armLength", issues);
    checkChange(layer.socketOffset, validOffset, pointer + "/socketOffset", issues);
    checkChange(layer.tilt, validTilt, pointer + "/tilt", issues);
    checkChange(layer.fieldOfView, validFieldOfView, pointer + "/fieldOfView", issues);
    for (std::size_t i = 1; i < layer.customCurve.size(); ++i) {
        checkOrder(layer.customCurve[i - 1].fraction, layer.customCurve[i].fraction,
                   childPointer(pointer + "/customCurve", i) + "/share",
                   uiText("Rules", "%2 is below the %1 before it; a curve's shares must rise"), issues);
    }
    if (!changesAnything(layer)) {
        issues.push_back(warningAt(
            pointer,
            uiText(
                "Rules",
                "nothing is ticked, so it changes nothing; give it an armLength, socketOffset, tilt or fieldOfView")));
    }
    if (hasCustomCurve(layer) && layer.customCurve.empty()) {
        issues.push_back(warningAt(pointer + "/customCurve",
                                   uiText("Rules", "the blend is custom but has no curve, so it is linear")));
    }
}

void checkState(const RigState& state, const std::string& pointer, Issues& issues) {
    checkLayer(state, pointer, issues);
    for (std::size_t i = 0; i < state.requiredTags.size(); ++i) {
        checkRequiredTag(state.requiredTags[i].tag, state, childPointer(pointer + "/requiredTags", i), issues);
    }
    for (std::size_t i = 0; i < state.blockedTags.size(); ++i) {
        checkTag(state.blockedTags[i].tag, childPointer(pointer + "/blockedTags", i), issues);
    }
    if (state.requiredTags.empty() && state.blockedTags.empty()) {
        issues.push_back(
            warningAt(pointer + "/requiredTags", uiText("Rules", "the state has no tags, so it always applies")));
    }
}

const Table& tableOf(TableTag<ArmChange>) {
    return tableFrom<ArmChange, armChangeSettings>();
}

const Table& tableOf(TableTag<SocketChange>) {
    return tableFrom<SocketChange, socketChangeSettings>();
}

const Table& tableOf(TableTag<TiltChange>) {
    return tableFrom<TiltChange, tiltChangeSettings>();
}

const Table& tableOf(TableTag<LensChange>) {
    return tableFrom<LensChange, lensChangeSettings>();
}

const Table& tableOf(TableTag<BlendPoint>) {
    return tableFrom<BlendPoint, blendPointSettings>();
}

const Table& tableOf(TableTag<RigLayer>) {
    return tableFrom<RigLayer, rigLayerSettings>();
}

const Table& tableOf(TableTag<RigState>) {
    return tableFrom<RigState, rigStateSettings, RigLayer>();
}

} // namespace twoshot
