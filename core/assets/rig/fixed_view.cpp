#include "core/assets/rig/fixed_view.h"

#include "core/assets/rig/features.h"
#include "core/assets/shared_settings.h"
#include "core/assets/shot/key.h"

namespace twoshot {
namespace {

bool staysAsTurned(const FixedView& view) {
    return !view.tracks;
}

bool framesItsTarget(const FixedView& view) {
    return view.tracks && view.framesTarget;
}

constexpr std::array fixedViewSettings{
    Setting{.key = "position",
            .field = field<&FixedView::position>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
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
            .range = validOffset,
            .appliesWhen = isOn<&FixedView::tracks>,
            .label = uiText("Rig", "Target Offset"),
            .tip = uiText("Rig", "From the target's feet to the point that it looks at.")},
    Setting{.key = "trackingTime",
            .field = field<&FixedView::trackingTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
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

} // namespace

const Table& tableOf(TableTag<FixedView>) {
    return tableFrom<FixedView, fixedViewSettings>();
}

} // namespace twoshot
