#pragma once

#include "core/base/easing.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace twoshot {

/// How a value travels from one key to the next.
enum class Interpolation : std::uint8_t { Linear, Smooth, Hold };

struct CurveKey {
    double time = 0;
    double value = 0;
    Interpolation interpolation = Interpolation::Linear;
};

/// The two keys of a segment, between their neighbours. A key with no neighbour stands in for it.
using CurveWindow = std::array<CurveKey, 4>;

double sampleSegment(const CurveWindow& window, double time);

/// The last of `keys` at or before `time`, or the first.
template <class Key>
std::size_t keyIndexAt(const std::vector<Key>& keys, double time) {
    const auto after = std::ranges::upper_bound(keys, time + instant, {}, &Key::time);
    return after == keys.begin() ? 0 : static_cast<std::size_t>(after - keys.begin()) - 1;
}

/// One channel of the segment that starts at key `index`.
template <class Key, class Channel>
CurveWindow windowAt(const std::vector<Key>& keys, std::size_t index, Channel channel) {
    const auto at = [&](std::size_t wanted) {
        const Key& key = keys[std::min(wanted, keys.size() - 1)];
        return CurveKey{key.time, channel(key), key.interpolation};
    };
    return {at(index == 0 ? 0 : index - 1), at(index), at(index + 1), at(index + 2)};
}

} // namespace twoshot
