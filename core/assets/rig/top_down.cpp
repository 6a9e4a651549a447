#include "core/assets/rig/top_down.h"

#include "core/assets/rig/features.h"
#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

constexpr std::array zoomLevelSettings{
    Setting{.key = "distance",
            .field = field<&ZoomLevel::distance>,
            .unit = Unit::Centimetres,
            .range = validArm,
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
            .range = validBlendTime,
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
            .range = validBlendTime,
            .placement = Placement::More,
            .label = uiText("Rig", "A Turn Takes"),
            .tip = uiText("Rig", "It is eased; 0 cuts.")},
    Setting{.key = "zoomTime",
            .field = field<&TopDown::zoomTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .placement = Placement::More,
            .label = uiText("Rig", "Zoom Time"),
            .tip = uiText("Rig", "The time constant from one level to the next.")},
    Setting{.key = "panSpeed",
            .field = field<&TopDown::panSpeed>,
            .unit = Unit::CentimetresPerSecond,
            .range = validLinearSpeed,
            .feature = &rig_features::panning,
            .label = uiText("Rig", "Pan Speed"),
            .tip = uiText("Rig", "At a distance of 1,400 cm, and in proportion at any other.")},
    Setting{.key = "panLimit",
            .field = field<&TopDown::panLimit>,
            .unit = Unit::Centimetres,
            .range = validDistance,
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
            .unit = Unit::ScreenFraction,
            .range = {0.001, 0.25},
            .feature = &rig_features::panning,
            .appliesWhen = isOn<&TopDown::edgeScroll>,
            .label = uiText("Rig", "Within"),
            .tip = uiText("Rig", "How near the border, as a fraction of the picture.")},
};

} // namespace

const Table& tableOf(TableTag<ZoomLevel>) {
    return tableFrom<ZoomLevel, zoomLevelSettings>();
}

const Table& tableOf(TableTag<TopDown>) {
    return tableFrom<TopDown, topDownSettings>();
}

} // namespace twoshot
