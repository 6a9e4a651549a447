#include "core/assets/reference_path.h"

#include "core/assets/shared_settings.h"
#include "core/assets/shot/key.h"

namespace twoshot {
namespace {

constexpr std::array referencePointSettings{
    Setting{.key = "time",
            .field = field<&ReferencePoint::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Fight", "Time"),
            .tip = uiText("Fight", "When the frame is here.")},
    Setting{.key = "position",
            .field = field<&ReferencePoint::position>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .resets = false,
            .label = uiText("Fight", "Position"),
            .tip = uiText("Fight", "Where the fight's origin is in the world.")},
    Setting{.key = "rotation", .field = field<&ReferencePoint::rotation>},
    Setting{.key = "interpolation",
            .field = field<&ReferencePoint::interpolation>,
            .options = interpolationOptions,
            .label = uiText("Fight", "To The Next Point"),
            .tip = uiText("Fight",
                          "Linear moves steadily. Smooth eases. Hold waits and then jumps, as a shifted origin does.")},
};

} // namespace

const Table& tableOf(TableTag<ReferencePoint>) {
    return tableFrom<ReferencePoint, referencePointSettings>();
}

} // namespace twoshot
