#include "core/assets/player_options.h"

namespace twoshot {
namespace {

constexpr std::array playerOptionsSettings{
    Setting{.key = "lensOffset",
            .field = field<&PlayerOptions::lensOffset>,
            .unit = Unit::Degrees,
            .range = validLensOffset,
            .placement = Placement::More,
            .label = uiText("Options", "Player's Lens Offset"),
            .tip = uiText("Options",
                          "A player's option: added to the field of view of every view and lock, and not to shots.")},
    Setting{.key = "motionScale",
            .field = field<&PlayerOptions::motionScale>,
            .unit = Unit::Times,
            .range = validMotionScale,
            .placement = Placement::More,
            .label = uiText("Options", "Player's Motion Scale"),
            .tip = uiText("Options", "A player's option: takes every effect down to zero.")},
};

} // namespace

const Table& tableOf(TableTag<PlayerOptions>) {
    return tableFrom<PlayerOptions, playerOptionsSettings>();
}

} // namespace twoshot
