#include "core/assets/shot.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

Phrase summarizeKeys(const Shot& shot) {
    return {uiText("Shot", "%1 keys over %2 s"), {std::to_string(shot.keys.size()), roundedText(durationOf(shot))}};
}

Phrase summarizeRuler(const Shot& shot) {
    return {uiText("Shot", "%1 frames a second"), {roundedText(shot.frameRate, 3)}};
}

constexpr Band shotBand{0, uiText("Band", "The Shot")};

constexpr Feature keysFeature{&shotBand, uiText("Shot", "Keys"), bound<summarizeKeys>, true};
constexpr Feature rulerFeature{&advancedBand, uiText("Shot", "Ruler"), bound<summarizeRuler>};

constexpr std::array rotationSettings{
    Setting{.key = "pitch",
            .field = field<&Rotation::pitch>,
            .unit = Unit::Degrees,
            .range = anyAngle,
            .resets = false,
            .label = uiText("Shot", "Pitch"),
            .tip = uiText("Shot", "Above 0 looks up.")},
    Setting{.key = "yaw",
            .field = field<&Rotation::yaw>,
            .unit = Unit::Degrees,
            .range = anyAngle,
            .resets = false,
            .label = uiText("Shot", "Yaw"),
            .tip = uiText("Shot", "Above 0 turns right. Angles play as keyed: 0 to 720 is two turns.")},
    Setting{.key = "roll",
            .field = field<&Rotation::roll>,
            .unit = Unit::Degrees,
            .range = anyAngle,
            .label = uiText("Shot", "Roll"),
            .tip = uiText("Shot", "Above 0 dips the camera's right side.")},
};

constexpr std::array keySettings{
    Setting{.key = "time",
            .field = field<&ShotKey::time>,
            .unit = Unit::Seconds,
            .range = anyTime,
            .resets = false,
            .label = uiText("Shot", "Time"),
            .tip = uiText("Shot", "When the camera is here, counted from the start of the shot.")},
    Setting{.key = "position",
            .field = field<&ShotKey::position>,
            .unit = Unit::Centimetres,
            .range = anyCoordinate,
            .resets = false,
            .label = uiText("Shot", "Position"),
            .tip = uiText("Shot", "Where the camera stands in the world: X forward, Y right, Z up.")},
    Setting{.key = "rotation", .field = field<&ShotKey::rotation>},
    Setting{.key = "fieldOfView",
            .field = field<&ShotKey::fieldOfView>,
            .unit = Unit::Degrees,
            .range = anyFieldOfView,
            .resets = false,
            .label = uiText("Shot", "Field Of View"),
            .tip = uiText("Shot", "The horizontal angle of the lens.")},
    Setting{
        .key = "focusDistance",
        .field = field<&ShotKey::focusDistance>,
        .unit = Unit::Centimetres,
        .range = {1, farthestCoordinate},
        .placement = Placement::More,
        .label = uiText("Shot", "Focus Distance"),
        .tip = uiText("Shot", "How far ahead the picture is sharp. The game is told; the Stage view draws the plane.")},
    Setting{.key = "interpolation",
            .field = field<&ShotKey::interpolation>,
            .options = interpolationOptions,
            .label = uiText("Shot", "To The Next Key"),
            .tip = uiText("Shot",
                          "Linear moves at one speed. Smooth eases and never overshoots. Hold stays put, then cuts.")},
};

constexpr std::array shotSettings{
    nameSetting<Shot>,
    Setting{.key = "frameRate",
            .field = field<&Shot::frameRate>,
            .unit = Unit::PerSecond,
            .range = {1, 240},
            .feature = &rulerFeature,
            .label = uiText("Shot", "Frame Rate"),
            .tip = uiText("Shot", "The frames that the ruler shows and keys snap to. Playback is smooth at any rate.")},
    Setting{.key = "keys",
            .field = field<&Shot::keys>,
            .range = {2, 100000},
            .feature = &keysFeature,
            .label = uiText("Shot", "Key"),
            .tip = uiText("Shot", "The camera's poses, in rising time from 0.")},
};

} // namespace

const Table& tableOf(TableTag<Rotation>) {
    return tableFrom<Rotation, rotationSettings>();
}

const Table& tableOf(TableTag<ShotKey>) {
    return tableFrom<ShotKey, keySettings>();
}

const Table& tableOf(TableTag<Shot>) {
    return tableFrom<Shot, shotSettings>();
}

void checkRules(const Shot& shot, Issues& issues) {
    if (!shot.keys.empty() && shot.keys.front().time != 0) {
        issues.push_back(errorAt("/keys/0/time", uiText("Rules", "the first key is at %1 s; a shot must start at 0"),
                                 {shortestText(shot.keys.front().time)}));
    }
    checkTimesRise(shot.keys, "/keys", issues);
}

} // namespace twoshot
