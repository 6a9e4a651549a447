#include "core/assets/shot/tracks.h"

namespace twoshot {
namespace {

double noClipTime(const ShotMarker& /*marker*/) {
    return 0;
}

constexpr std::array clipEndOptions{
    Option{"end", uiText("Shot", "Its End")},
    Option{"start", uiText("Shot", "Its Start")},
};

constexpr std::array shotMarkerSettings{
    Setting{.key = "name",
            .field = field<&ShotMarker::name>,
            .resets = false,
            .label = uiText("Shot", "Name"),
            .tip = uiText("Shot", "The name of the event that the game gets. Things are pinned to it by this.")},
    Setting{.key = "time",
            .field = field<&ShotMarker::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Shot", "Time"),
            .tip = uiText("Shot", "The moment that it names. All that is pinned to it moves with it.")},
    Setting{.key = "clip",
            .field = field<&ShotMarker::clip>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Shot", "Follows Clip"),
            .tip =
                uiText("Shot", "A clip in the fight that plays this shot. When that moves or changes its length, the "
                               "marker moves, and all after it.")},
    Setting{.key = "role",
            .field = field<&ShotMarker::role>,
            .refersTo = Reference::Role,
            .resets = false,
            .appliesWhen = bound<followsClip>,
            .label = uiText("Shot", "Played By"),
            .tip = uiText("Shot", "Whose clip it is. If empty, whoever plays it nearest to the marker.")},
    Setting{.key = "countsFrom",
            .field = field<&ShotMarker::countsFrom>,
            .options = clipEndOptions,
            .appliesWhen = bound<followsClip>,
            .label = uiText("Shot", "Counts From"),
            .tip = uiText("Shot", "From its end, a blow keeps its marker when the wind-up is made longer.")},
    Setting{.key = "clipTime",
            .field = field<&ShotMarker::clipTime>,
            .unit = Unit::Seconds,
            .range = {-longestDuration, longestDuration},
            .fallback = bound<noClipTime>,
            .resets = false,
            .appliesWhen = bound<followsClip>,
            .label = uiText("Shot", "Into The Clip"),
            .tip =
                uiText("Shot", "How far the moment is from that end. Unticked, it is taken from where the marker is.")},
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
    pinSetting<Shake>,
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
    pinSetting<TimeScale>,
};

constexpr std::array soundSettings{
    Setting{.key = "path",
            .field = field<&ShotSound::path>,
            .refersTo = Reference::Sound,
            .resets = false,
            .label = uiText("Shot", "File"),
            .tip = uiText("Shot", "A WAV, Ogg or MP3 file of up to ten minutes.")},
    Setting{.key = "time",
            .field = field<&ShotSound::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Shot", "Time"),
            .tip = uiText("Shot", "When the sound starts.")},
    Setting{.key = "from",
            .field = field<&ShotSound::from>,
            .unit = Unit::Seconds,
            .range = {0, longestSound},
            .label = uiText("Shot", "From"),
            .tip = uiText("Shot", "How much of the file's start is left out.")},
    Setting{.key = "duration",
            .field = field<&ShotSound::duration>,
            .unit = Unit::Seconds,
            .range = validDuration,
            .resets = false,
            .label = uiText("Shot", "Lasts"),
            .tip = uiText("Shot", "It stops after this long, or at the end of the file.")},
    Setting{.key = "volume",
            .field = field<&ShotSound::volume>,
            .unit = Unit::Times,
            .range = {0, 4},
            .label = uiText("Shot", "Volume"),
            .tip = uiText("Shot", "1 is as loud as the file.")},
    pinSetting<ShotSound>,
};

} // namespace

const Table& tableOf(TableTag<ShotMarker>) {
    return tableFrom<ShotMarker, shotMarkerSettings>();
}

const Table& tableOf(TableTag<Shake>) {
    return tableFrom<Shake, shakeSettings>();
}

const Table& tableOf(TableTag<ShotSound>) {
    return tableFrom<ShotSound, soundSettings>();
}

const Table& tableOf(TableTag<TimeScale>) {
    return tableFrom<TimeScale, timeScaleSettings>();
}

} // namespace twoshot
