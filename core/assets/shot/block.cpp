#include "core/assets/shot/block.h"

#include "core/assets/shot/tracks.h"

namespace twoshot {
namespace {

constexpr std::array blockSettings{
    Setting{.key = "name",
            .field = field<&ShotBlock::name>,
            .resets = false,
            .label = uiText("Shot", "Name"),
            .tip = uiText("Shot", "What the timeline, the cut list and the game call it.")},
    Setting{.key = "time",
            .field = field<&ShotBlock::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Shot", "Cuts In At"),
            .tip = uiText("Shot", "It lasts until the next block, or the shot's last key.")},
    pinSetting<ShotBlock>,
    Setting{.key = "shot",
            .field = field<&ShotBlock::shot>,
            .refersTo = Reference::Shot,
            .resets = false,
            .label = uiText("Shot", "Plays"),
            .tip = uiText("Shot", "Another shot, with its own markers and effects. With none, this shot's keys show.")},
    Setting{.key = "from",
            .field = field<&ShotBlock::from>,
            .unit = Unit::Seconds,
            .range = validTime,
            .appliesWhen = bound<playsAnotherShot>,
            .label = uiText("Shot", "From"),
            .tip = uiText("Shot", "How much of that shot's start is left out.")},
    Setting{.key = "keysBefore",
            .field = field<&ShotBlock::keysBefore>,
            .range = {0, maxShotKeys},
            .placement = Placement::Hidden},
    Setting{.key = "keysAfter",
            .field = field<&ShotBlock::keysAfter>,
            .range = {0, maxShotKeys},
            .placement = Placement::Hidden},
};

} // namespace

const Table& tableOf(TableTag<ShotBlock>) {
    return tableFrom<ShotBlock, blockSettings>();
}

} // namespace twoshot
