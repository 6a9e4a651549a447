#include "core/assets/rig/other_views.h"

#include "core/assets/rig/features.h"
#include "core/assets/shared_settings.h"
#include "core/assets/shot/key.h"

namespace twoshot {
namespace {

bool hasNoHeadset(const FirstPerson& view) {
    return !view.headset;
}

bool staysAsTurned(const FixedView& view) {
    return !view.tracks;
}

bool framesItsTarget(const FixedView& view) {
    return view.tracks && view.framesTarget;
}

constexpr std::array firstPersonSettings{
    Setting{.key = "eyeOffset",
            .field = field<&FirstPerson::eyeOffset>,
            .unit = Unit::Centimetres,
            .range = anyOffset,
            .label = uiText("Rig", "Eye Offset"),
            .tip = uiText("Rig", "From the character's eyes: forward, right and up.")},
    Setting{.key = "heightSmoothing",
            .field = field<&FirstPerson::heightSmoothing>,
            .unit = Unit::Seconds,
            .range = anyBlendTime,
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

constexpr std::array fixedViewSettings{
    Setting{.key = "position",
            .field = field<&FixedView::position>,
            .unit = Unit::Centimetres,
            .range = anyCoordinate,
            .resets = false,
            .label = uiText("Rig", "Position"),
            .tip = uiText("Rig", "Where it stands in the world.")},
    Setting{.key = "tracks",
            .field = field<&FixedView::tracks>,
            .label = uiText("Rig", "Tracks Its Target"),
            .tip = uiText("Rig", "Turns to the player, or to whoever the game names, and focuses on them.")},
    Setting{.key = "rotation", .field = field<&FixedView::rotation>, .appliesWhen = bound<staysAsTurned>},
    Setting{.key = "targetOffset",
            .field = field<&FixedView::targetOffset>,
            .unit = Unit::Centimetres,
            .range = anyOffset,
            .appliesWhen = isOn<&FixedView::tracks>,
            .label = uiText("Rig", "Target Offset"),
            .tip = uiText("Rig", "From the target's feet to the point that it looks at.")},
    Setting{.key = "trackingTime",
            .field = field<&FixedView::trackingTime>,
            .unit = Unit::Seconds,
            .range = anyBlendTime,
            .appliesWhen = isOn<&FixedView::tracks>,
            .label = uiText("Rig", "Tracking Time"),
            .tip = uiText("Rig", "The time constant with which it turns after them.")},
    Setting{.key = "framesTarget",
            .field = field<&FixedView::framesTarget>,
            .appliesWhen = isOn<&FixedView::tracks>,
            .label = uiText("Rig", "Frame Target"),
            .tip = uiText("Rig", "Narrows the lens as they go further off: never under 5°, nor over its own.")},
    Setting{.key = "framedHeight",
            .field = field<&FixedView::framedHeight>,
            .unit = Unit::Centimetres,
            .range = {1, 10000},
            .appliesWhen = bound<framesItsTarget>,
            .label = uiText("Rig", "Fills The Height"),
            .tip = uiText("Rig", "The length at the target that fills the picture's height.")},
};

constexpr std::array railPointSettings{
    Setting{.key = "position",
            .field = field<&RailPoint::position>,
            .unit = Unit::Centimetres,
            .range = anyCoordinate,
            .resets = false,
            .label = uiText("Rig", "Position"),
            .tip = uiText("Rig", "The rail runs through it. Drag it in the Stage view.")},
};

constexpr std::array railViewSettings{
    Setting{
        .key = "points",
        .field = field<&RailView::points>,
        .range = {2, mostRailPoints},
        .isBare = true,
        .label = uiText("Rig", "Point"),
        .tip = uiText("Rig", "A smooth curve runs through these. Double-click the rail in the Stage view to add one.")},
    Setting{.key = "closed",
            .field = field<&RailView::closed>,
            .label = uiText("Rig", "Closed"),
            .tip = uiText("Rig", "Joins the last point to the first.")},
    Setting{.key = "targetOffset",
            .field = field<&RailView::targetOffset>,
            .unit = Unit::Centimetres,
            .range = anyOffset,
            .label = uiText("Rig", "Target Offset"),
            .tip = uiText("Rig", "From the target's feet to the point that it rides nearest to, and looks at.")},
    Setting{.key = "lead",
            .field = field<&RailView::lead>,
            .unit = Unit::Centimetres,
            .range = anyOffset,
            .label = uiText("Rig", "Leads By"),
            .tip = uiText("Rig", "How far along the rail it rides beyond the nearest point.")},
    Setting{.key = "smoothing",
            .field = field<&RailView::smoothing>,
            .unit = Unit::Seconds,
            .range = anyBlendTime,
            .label = uiText("Rig", "Smoothing"),
            .tip = uiText("Rig", "The time constant with which it follows along the rail.")},
    Setting{.key = "looksAtTarget",
            .field = field<&RailView::looksAtTarget>,
            .label = uiText("Rig", "Looks At Its Target"),
            .tip = uiText("Rig", "Off, it looks along the rail.")},
};

constexpr std::array zoomLevelSettings{
    Setting{.key = "distance",
            .field = field<&ZoomLevel::distance>,
            .unit = Unit::Centimetres,
            .range = anyArm,
            .resets = false,
            .label = uiText("Rig", "Distance"),
            .tip = uiText("Rig", "From the focus to the camera.")},
};

constexpr std::array topDownSettings{
    Setting{.key = "pitchDown",
            .field = field<&TopDown::pitchDown>,
            .unit = Unit::Degrees,
            .range = {5, 89},
            .label = uiText("Rig", "Looks Down By"),
            .tip = uiText("Rig", "From the horizon.")},
    Setting{.key = "yaw",
            .field = field<&TopDown::yaw>,
            .unit = Unit::Degrees,
            .range = {-360, 360},
            .label = uiText("Rig", "Yaw"),
            .tip = uiText("Rig", "The way that it faces before the player turns it.")},
    Setting{.key = "zoomLevels",
            .field = field<&TopDown::zoomLevels>,
            .range = {1, 16},
            .isBare = true,
            .label = uiText("Rig", "Zoom Level"),
            .tip = uiText("Rig",
                          "The distances that the player steps between, nearest first. It starts on the middle one.")},
    Setting{.key = "followLag",
            .field = field<&TopDown::followLag>,
            .unit = Unit::Seconds,
            .range = anyBlendTime,
            .label = uiText("Rig", "Follow Lag"),
            .tip = uiText("Rig", "The time constant with which the focus follows the player.")},
    Setting{.key = "dropsToGround",
            .field = field<&TopDown::dropsToGround>,
            .label = uiText("Rig", "Drops To The Ground"),
            .tip =
                uiText("Rig", "Keeps the focus on whatever lies beneath it, so that a leap does not lift the view.")},
    Setting{.key = "turnStep",
            .field = field<&TopDown::turnStep>,
            .unit = Unit::Degrees,
            .range = {1, 180},
            .placement = Placement::More,
            .label = uiText("Rig", "Turns In Steps Of"),
            .tip = uiText("Rig", "How far each turn takes it round.")},
    Setting{.key = "turnTime",
            .field = field<&TopDown::turnTime>,
            .unit = Unit::Seconds,
            .range = anyBlendTime,
            .placement = Placement::More,
            .label = uiText("Rig", "A Turn Takes"),
            .tip = uiText("Rig", "It is eased; 0 cuts.")},
    Setting{.key = "zoomTime",
            .field = field<&TopDown::zoomTime>,
            .unit = Unit::Seconds,
            .range = anyBlendTime,
            .placement = Placement::More,
            .label = uiText("Rig", "Zoom Time"),
            .tip = uiText("Rig", "The time constant from one level to the next.")},
    Setting{.key = "panSpeed",
            .field = field<&TopDown::panSpeed>,
            .unit = Unit::CentimetresPerSecond,
            .range = anyPace,
            .feature = &rig_features::panning,
            .label = uiText("Rig", "Pan Speed"),
            .tip = uiText("Rig", "At a distance of 1,400 cm, and in proportion at any other.")},
    Setting{.key = "panLimit",
            .field = field<&TopDown::panLimit>,
            .unit = Unit::Centimetres,
            .range = anyReach,
            .feature = &rig_features::panning,
            .label = uiText("Rig", "Pans Up To"),
            .tip = uiText("Rig", "How far the focus may leave the player.")},
    Setting{.key = "edgeScroll",
            .field = field<&TopDown::edgeScroll>,
            .feature = &rig_features::panning,
            .label = uiText("Rig", "Edge Scroll"),
            .tip = uiText("Rig", "Pans while the pointer is at the border of the picture.")},
    Setting{.key = "edgeMargin",
            .field = field<&TopDown::edgeMargin>,
            .unit = Unit::ScreenShare,
            .range = {0.001, 0.25},
            .feature = &rig_features::panning,
            .appliesWhen = isOn<&TopDown::edgeScroll>,
            .label = uiText("Rig", "Within"),
            .tip = uiText("Rig", "How near the border, as a share of the picture.")},
};

} // namespace

const Table& tableOf(TableTag<FirstPerson>) {
    return tableFrom<FirstPerson, firstPersonSettings>();
}

const Table& tableOf(TableTag<FixedView>) {
    return tableFrom<FixedView, fixedViewSettings>();
}

const Table& tableOf(TableTag<RailPoint>) {
    return tableFrom<RailPoint, railPointSettings>();
}

const Table& tableOf(TableTag<RailView>) {
    return tableFrom<RailView, railViewSettings>();
}

const Table& tableOf(TableTag<ZoomLevel>) {
    return tableFrom<ZoomLevel, zoomLevelSettings>();
}

const Table& tableOf(TableTag<TopDown>) {
    return tableFrom<TopDown, topDownSettings>();
}

} // namespace twoshot
