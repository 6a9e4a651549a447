#include "core/assets/auto_view.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

Phrase summarizeViewFraming(const AutoView& view) {
    return {uiText("AutoView", "From %1°, lens %2°"),
            {wholeText(view.autoView.viewAngle), wholeText(view.autoView.fieldOfView)}};
}

Phrase summarizePlaying(const AutoView& view) {
    return {uiText("AutoView", "In %1 s, out %2 s"),
            {roundedText(view.autoView.blendIn), roundedText(view.autoView.blendOut)}};
}

constexpr Heading autoViewHeading{0, uiText("Band", "The Shot")};
constexpr Feature autoFramingFeature{&autoViewHeading, uiText("AutoView", "Framing"), bound<summarizeViewFraming>,
                                     true};
constexpr Feature playingFeature{&feelHeading, uiText("AutoView", "Playing"), bound<summarizePlaying>, true};

constexpr std::array autoFramingSettings{
    Setting{.key = "viewAngle",
            .field = field<&AutoFraming::viewAngle>,
            .unit = Unit::Degrees,
            .range = {-360, 360},
            .label = uiText("AutoView", "View Angle"),
            .tip = uiText("AutoView",
                          "Where it stands round the action's anchor: 0 is its front, 90 its right and 180 its back.")},
    Setting{.key = "takesNearerSide",
            .field = field<&AutoFraming::takesNearerSide>,
            .label = uiText("AutoView", "On The Nearer Side"),
            .tip = uiText("AutoView", "Mirrors that angle when the camera is already on the anchor's other side.")},
    Setting{.key = "margin",
            .field = field<&AutoFraming::margin>,
            .unit = Unit::Times,
            .range = {0.1, 10},
            .label = uiText("AutoView", "Margin"),
            .tip = uiText("AutoView", "At 1 the two just fill the picture.")},
    Setting{.key = "heightOffset",
            .field = field<&AutoFraming::heightOffset>,
            .unit = Unit::Centimetres,
            .range = validOffset,
            .label = uiText("AutoView", "Height Offset"),
            .tip = uiText("AutoView", "How far above the middle of the two it stands.")},
    Setting{.key = "fieldOfView",
            .field = field<&AutoFraming::fieldOfView>,
            .unit = Unit::Degrees,
            .range = validFieldOfView,
            .label = uiText("AutoView", "Field Of View"),
            .tip = uiText("AutoView", "The horizontal angle of the lens.")},
    Setting{.key = "minDistance",
            .field = field<&AutoFraming::minDistance>,
            .unit = Unit::Centimetres,
            .range = validArm,
            .label = uiText("AutoView", "At Least"),
            .tip = uiText("AutoView", "How far away it stands, however small the two are.")},
    Setting{.key = "followSpeed",
            .field = field<&AutoFraming::followSpeed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .feature = &playingFeature,
            .label = uiText("AutoView", "Follow Speed"),
            .tip = uiText("AutoView", "How fast it keeps up with them; 0 means no lag.")},
    Setting{.key = "probeRadius",
            .field = field<&AutoFraming::probeRadius>,
            .unit = Unit::Centimetres,
            .range = {0, 500},
            .feature = &playingFeature,
            .label = uiText("AutoView", "Wall Probe"),
            .tip = uiText("AutoView", "The radius of the sphere that keeps it out of the level; 0 lets it through.")},
    Setting{.key = "blendIn",
            .field = field<&AutoFraming::blendIn>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .feature = &playingFeature,
            .label = uiText("AutoView", "Blend In"),
            .tip = uiText("AutoView", "The time taken to reach it; 0 cuts.")},
    Setting{.key = "blendOut",
            .field = field<&AutoFraming::blendOut>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .feature = &playingFeature,
            .label = uiText("AutoView", "Blend Out"),
            .tip = uiText("AutoView", "The time taken to return when the role ends; 0 cuts.")},
    Setting{.key = "priority",
            .field = field<&AutoFraming::priority>,
            .unit = Unit::Count,
            .range = validPriority,
            .feature = &playingFeature,
            .label = uiText("AutoView", "Priority"),
            .tip = uiText("AutoView", "Among shots and overrides the highest shows, and the newest on a tie.")},
};

constexpr std::array autoViewSettings{
    nameSetting<AutoView>,
    Setting{.key = autoViewKey, .field = field<&AutoView::autoView>, .feature = &autoFramingFeature},
};

} // namespace

const Table& tableOf(TableTag<AutoFraming>) {
    return tableFrom<AutoFraming, autoFramingSettings>();
}

const Table& tableOf(TableTag<AutoView>) {
    return tableFrom<AutoView, autoViewSettings>();
}

} // namespace twoshot
