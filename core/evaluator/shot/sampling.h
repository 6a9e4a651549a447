#pragma once

#include "core/assets/shot.h"
#include "core/assets/shot/channels.h"

// Samples a shot's curves. Every function takes a valid shot, and clamps the time to its length.

namespace twoshot {

/// Two consecutive keys, with the neighbours that their tangents depend on.
class Segment {
public:
    /// The segment that starts at key `index`. The last key, and a Hold key, pair with themselves.
    Segment(const Shot& shot, std::size_t index);
    /// A key on its own.
    explicit Segment(const ShotKey& key) : m_keys{&key, &key, &key, &key} {}

    const ShotKey& from() const { return *m_keys[1]; }
    const ShotKey& to() const { return *m_keys[2]; }
    /// Whether its keys are of different kinds. There are then no curves: both keys are solved, and the results
    /// blended.
    bool isMixed() const { return m_isMixed; }
    /// The progress through the segment, from 0 to 1, eased by its first key's interpolation.
    double fractionAt(double time) const;
    /// Empty when neither key has the channel. When only one has, its value holds.
    std::optional<double> valueAt(Channel channel, double time) const;
    /// Interpolates, with automatic tangents, a value of the keys that is not a Channel.
    template <class Read>
    double curveAt(double time, Read read) const {
        const auto at = [&](std::size_t i) {
            return CurveKey{m_keys[i]->time, read(*m_keys[i]), m_keys[i]->interpolation};
        };
        return sampleSegment({at(0), at(1), at(2), at(3)}, time);
    }
    /// The same for the point or the offset of one of a composed key's anchors.
    template <class Part>
    Vec3 placeAt(double time, Part Composed::*part) const {
        const auto along = [&](int axis) {
            return curveAt(time, [&](const ShotKey& key) { return placeOf((key.composed.*part).anchor)[axis]; });
        };
        return {along(0), along(1), along(2)};
    }

    double growthAt(double time) const {
        return curveAt(time, [](const ShotKey& key) { return key.composed.placement.growth; });
    }

private:
    std::array<const ShotKey*, 4> m_keys;
    bool m_isMixed = false;
};

/// Samples a channel. Empty in a mixed segment.
std::optional<double> channelAt(const Shot& shot, Channel channel, double time);
/// The tangents of a channel at a key, whether its own or automatic.
Slopes slopesAt(const Shot& shot, std::size_t key, Channel channel);

/// How many cuts fall after `from`, up to and at `to`.
std::uint32_t cutsBetween(const Shot& shot, double from, double to);

} // namespace twoshot
