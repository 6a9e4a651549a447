#include "core/assets/rig/rail_view.h"

#include "core/assets/rig/features.h"
#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

constexpr std::array railPointSettings{
    Setting{.key = "position",
            .field = field<&RailPoint::position>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .resets = false,
            .label = uiText("Rig", "Position"),
            .tip = uiText("Rig", "The rail runs through it. Drag it in the Stage view.")},
};

constexpr std::array railViewSettings{
    Setting{
        .key = "points",
        .field = field<&RailView::points>,
        .range = {2, maxRailPoints},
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
            .range = validOffset,
            .label = uiText("Rig", "Target Offset"),
            .tip = uiText("Rig", "From the target's feet to the point that it rides nearest to, and looks at.")},
    Setting{.key = "lead",
            .field = field<&RailView::lead>,
            .unit = Unit::Centimetres,
            .range = validOffset,
            .label = uiText("Rig", "Leads By"),
            .tip = uiText("Rig", "How far along the rail it rides beyond the nearest point.")},
    Setting{.key = "smoothing",
            .field = field<&RailView::smoothing>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .label = uiText("Rig", "Smoothing"),
            .tip = uiText("Rig", "The time constant with which it follows along the rail.")},
    Setting{.key = "looksAtTarget",
            .field = field<&RailView::looksAtTarget>,
            .label = uiText("Rig", "Looks At Its Target"),
            .tip = uiText("Rig", "Off, it looks along the rail.")},
};

} // namespace

const Table& tableOf(TableTag<RailPoint>) {
    return tableFrom<RailPoint, railPointSettings>();
}

const Table& tableOf(TableTag<RailView>) {
    return tableFrom<RailView, railViewSettings>();
}

} // namespace twoshot
