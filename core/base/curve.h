#pragma once

#include "core/base/easing.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace twoshot {

/// A stretch of time.
struct Interval {
    double from = 0;
    double to = 0;

    bool operator==(const Interval&) const = default;
};

/// How a value travels from one key to the next.
enum class Interpolation : std::uint8_t { Linear, Smooth, Hold };

/// A curve's slope, per second, on each side of a key.
struct Slopes {
    double arrive = 0;
    double leave = 0;
};

struct CurveKey {
    double time = 0;
    double value = 0;
    Interpolation interpolation = Interpolation::Linear;
    /// If empty, they are automatic.
    std::optional<Slopes> slopes = {};
};

/// The two keys of a segment, between their neighbours. A key with no neighbour stands in for it.
using CurveWindow = std::array<CurveKey, 4>;

double sampleSegment(const CurveWindow& window, double time);
/// The slopes that Smooth segments have at `key`.
Slopes slopesAt(const CurveKey& before, const CurveKey& key, const CurveKey& after);

/// The last of `keys` at or before `time`, or the first.
template <class Keys>
std::size_t keyIndexAt(const Keys& keys, double time) {
    const auto after = std::ranges::upper_bound(keys, time + timeEpsilon, {}, &Keys::value_type::time);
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
