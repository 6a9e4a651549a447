#include "core/editing/shot/pacing.h"

#include "core/base/numbers.h"
#include "core/editing/shot/key_shapes.h"

#include <numeric>

namespace twoshot {
namespace {

/// The inverse of a smoothstep.
double easedTimeOf(double travelled) {
    return 0.5 - std::sin(std::asin(std::clamp(1 - 2 * travelled, -1.0, 1.0)) / 3);
}

/// Paces the segments that have these lengths, from key `first` on. It sets their keys' times, and not their tangents.
void paceStretch(Shot& shot, std::size_t first, std::span<const double> lengths, Pacing pacing) {
    const double whole = std::reduce(lengths.begin(), lengths.end());
    const Interval times{shot.keys[first].time, shot.keys[first + lengths.size()].time};
    const auto fractionAt = [&](double travelled) {
        return pacing == Pacing::Even ? travelled : easedTimeOf(travelled);
    };
    double travelled = 0;
    for (std::size_t i = 0; i < lengths.size(); ++i) {
        const double from = fractionAt(travelled);
        const double to = fractionAt(travelled += lengths[i] / whole);
        const auto speedAt = [&](double x) {
            return pacing == Pacing::Even
                       ? 1
                       : std::clamp(roundTo(6 * x * (1 - x) * (to - from) * whole / lengths[i], 5), 0.0, fastestPace);
        };
        shot.keys.edit(first + i).pace = {true, speedAt(from), speedAt(to)};
        if (i + 1 < lengths.size()) {
            shot.keys.edit(first + i + 1).time = roundTo(lerp(times.from, times.to, to), 6);
        }
    }
}

} // namespace

ShotEdit paceKeys(const Shot& shot, std::size_t first, std::size_t last, Pacing pacing) {
    constexpr double shortestTravel = 1;
    ShotEdit edit{shot};
    std::vector<double> lengths;
    bool travels = false;
    for (std::size_t key = first; key <= last; ++key) {
        const Segment segment(shot, key);
        const double length = key < last && segment.hasCurves() ? segment.length() : 0;
        if (!lengths.empty() && (length < shortestTravel || !shot.keys[key].marker.empty())) {
            paceStretch(edit.shot, key - lengths.size(), lengths, pacing);
            lengths.clear();
            travels = true;
        }
        lengths.insert(lengths.end(), length < shortestTravel ? 0 : 1, length);
        edit.selected.keys.push_back(key);
    }
    if (!travels) {
        return {shot, edit.selected,
                Phrase{uiText("Keys", "The camera follows no path here whose speed could be set")}};
    }
    const auto stretchAfter = [&](std::size_t key) {
        const auto spanIn = [key](const Shot& one) { return one.keys[key + 1].time - one.keys[key].time; };
        return key + 1 < shot.keys.size() && !isBeforeCut(shot, key) ? spanIn(edit.shot) / spanIn(shot) : 1;
    };
    for (std::size_t key = first; key <= last; ++key) {
        if (stretchAfter(key) <= 0) {
            return {shot, edit.selected,
                    Phrase{uiText("Keys", "Frame %1 already has a key"),
                           {std::to_string(frameAt(shot, edit.shot.keys[key].time))}}};
        }
        keepSlopes(edit.shot, key,
                   slopesInForce(shot, key).stretched(key > 0 ? stretchAfter(key - 1) : 1, stretchAfter(key)));
    }
    return edit;
}

} // namespace twoshot
