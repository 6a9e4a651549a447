#include "core/assets/shot/tracks.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

constexpr std::array shotMarkerSettings{
    Setting{.key = "name",
            .field = field<&ShotMarker::name>,
            .resets = false,
            .label = uiText("Shot", "Name"),
            .tip = uiText("Shot", "What keys are pinned to it by.")},
    Setting{.key = "time",
            .field = field<&ShotMarker::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Shot", "Time"),
            .tip = uiText("Shot", "The moment that it names. Keys that are pinned to it move with it.")},
};

constexpr std::array shakeSettings{
    Setting{.key = "time",
            .field = field<&Shake::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Shot", "Time"),
            .tip = uiText("Shot", "When the shake starts.")},
    Setting{.key = "duration",
            .field = field<&Shake::duration>,
            .unit = Unit::Seconds,
            .range = validDuration,
            .label = uiText("Shot", "Lasts"),
            .tip = uiText("Shot", "How long it takes to die away.")},
    Setting{.key = "amount",
            .field = field<&Shake::amount>,
            .unit = Unit::Degrees,
            .range = {0, 20},
            .label = uiText("Shot", "Amount"),
            .tip = uiText("Shot", "The most that it turns the camera.")},
    Setting{.key = "frequency",
            .field = field<&Shake::frequency>,
            .unit = Unit::PerSecond,
            .range = {0.1, 60},
            .label = uiText("Shot", "Frequency"),
            .tip = uiText("Shot", "How many times a second it changes direction.")},
    Setting{
        .key = "clock",
        .field = field<&Shake::clock>,
        .options = clockOptions,
        .label = uiText("Shot", "Runs On"),
        .tip = uiText("Shot",
                      "On real time it rattles through a hit-stop. On game time it freezes and slows with the world.")},
};

constexpr std::array timeScaleSettings{
    Setting{.key = "time",
            .field = field<&TimeScale::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Shot", "Time"),
            .tip = uiText("Shot", "When the world's speed changes.")},
    Setting{.key = "duration",
            .field = field<&TimeScale::duration>,
            .unit = Unit::Seconds,
            .range = validDuration,
            .label = uiText("Shot", "Lasts"),
            .tip = uiText("Shot", "How much of the shot it covers. The shot itself is not slowed.")},
    Setting{.key = "scale",
            .field = field<&TimeScale::scale>,
            .unit = Unit::Times,
            .range = validTimeScale,
            .label = uiText("Shot", "World Speed"),
            .tip = uiText("Shot", "0 is a hit-stop, and 0.25 is slow motion. Where two overlap they multiply.")},
};

} // namespace

const Table& tableOf(TableTag<ShotMarker>) {
    return tableFrom<ShotMarker, shotMarkerSettings>();
}

const Table& tableOf(TableTag<Shake>) {
    return tableFrom<Shake, shakeSettings>();
}

const Table& tableOf(TableTag<TimeScale>) {
    return tableFrom<TimeScale, timeScaleSettings>();
}

} // namespace twoshot
