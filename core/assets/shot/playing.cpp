#include "core/assets/shot/playing.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

constexpr std::array playingSettings{
    Setting{.key = "blendIn",
            .field = field<&ShotPlaying::blendIn>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .label = uiText("Shot", "Blend In"),
            .tip = uiText("Shot", "The time taken to reach the shot; 0 cuts. An event or a game may give its own.")},
    Setting{.key = "curveIn",
            .field = field<&ShotPlaying::curveIn>,
            .options = easeOptions,
            .label = uiText("Shot", "Curve In"),
            .tip = uiText("Shot", "How the blend in gathers and loses speed.")},
    Setting{.key = "blendOut",
            .field = field<&ShotPlaying::blendOut>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .label = uiText("Shot", "Blend Out"),
            .tip = uiText("Shot",
                          "The time taken to return after the last key; 0 cuts. An event or a game may give its own.")},
    Setting{.key = "curveOut",
            .field = field<&ShotPlaying::curveOut>,
            .options = easeOptions,
            .label = uiText("Shot", "Curve Out"),
            .tip = uiText("Shot", "How the blend out gathers and loses speed.")},
    Setting{.key = "priority",
            .field = field<&ShotPlaying::priority>,
            .unit = Unit::Count,
            .range = validPriority,
            .label = uiText("Shot", "Priority"),
            .tip = uiText("Shot", "Of the shots that are playing the highest shows, and the newest on a tie.")},
};

} // namespace

const Table& tableOf(TableTag<ShotPlaying>) {
    return tableFrom<ShotPlaying, playingSettings>();
}

} // namespace twoshot
