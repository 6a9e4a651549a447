#include "core/assets/shot/value_keys.h"

#include "core/assets/shot/tracks.h"

namespace twoshot {
namespace {

constexpr std::array keyedValues{
    Setting{.key = "value",
            .unit = Unit::LensAngle,
            .range = validFieldOfView,
            .label = uiText("Shot", "Field Of View"),
            .tip = uiText("Shot", "The horizontal angle of the lens. A focal length can be typed too, as in 35 mm.")},
    Setting{.key = "value",
            .unit = Unit::Centimetres,
            .range = {1, farthestCoordinate},
            .label = uiText("Shot", "Focus Distance"),
            .tip = uiText("Shot", "How far ahead the picture is sharp.")},
    Setting{.key = "value",
            .unit = Unit::Degrees,
            .range = validAngle,
            .label = uiText("Shot", "Roll"),
            .tip = uiText("Shot", "Above 0 dips the camera's right side.")},
    Setting{.key = "value",
            .range = {0, 1},
            .label = uiText("Shot", "Bars"),
            .tip = uiText("Shot", "At 1 the bars are all the way in, and at 0 there are none.")},
    Setting{.key = "value",
            .range = {0, 1},
            .label = uiText("Shot", "Darkness"),
            .tip = uiText("Shot", "At 1 the picture is black.")},
};

template <Keyed What>
constexpr Setting valueSettingOf() {
    Setting row = keyedValues[static_cast<std::size_t>(What)];
    row.field = field<&ValueKey<What>::value>;
    row.resets = false;
    return row;
}

template <Keyed What>
constexpr std::array valueKeySettings{
    Setting{.key = "time",
            .field = field<&ValueKey<What>::time>,
            .unit = Unit::Seconds,
            // A trim may leave a block's key before the start of the shot.
            .range = {-longestDuration, longestDuration},
            .resets = false,
            .label = uiText("Shot", "Time"),
            .tip = uiText("Shot", "When it has this value. Before the first key and after the last, the value holds.")},
    valueSettingOf<What>(),
    Setting{.key = "interpolation",
            .field = field<&ValueKey<What>::interpolation>,
            .options = interpolationOptions,
            .label = uiText("Shot", "To The Next Key"),
            .tip = uiText("Shot",
                          "Linear changes at one speed. Smooth eases and never overshoots. Hold stays, then jumps.")},
    pinSetting<ValueKey<What>>,
    Setting{.key = "block",
            .field = field<&ValueKey<What>::block>,
            .refersTo = Reference::Block,
            .resets = false,
            .label = uiText("Shot", "Belongs To"),
            .tip = uiText("Shot",
                          "It counts only while this block shows, and moves with it. With none, it always counts.")},
};

} // namespace

template <Keyed What>
const Table& tableOf(TableTag<ValueKey<What>>) {
    return tableFrom<ValueKey<What>, valueKeySettings<What>>();
}

template const Table& tableOf(TableTag<ValueKey<Keyed::Lens>>);
template const Table& tableOf(TableTag<ValueKey<Keyed::Focus>>);
template const Table& tableOf(TableTag<ValueKey<Keyed::Roll>>);
template const Table& tableOf(TableTag<ValueKey<Keyed::Letterbox>>);
template const Table& tableOf(TableTag<ValueKey<Keyed::Fade>>);

} // namespace twoshot
