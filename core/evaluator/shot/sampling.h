#pragma once

#include "core/assets/shot.h"
#include "core/assets/shot/channels.h"

// A shot's numbers between its keys. Every function takes a valid shot, which holds its nearer end outside its length.

namespace twoshot {

/// The stretch from one key to the next, with the neighbours that its curves run on to.
class Segment {
public:
    /// The last key, and one that holds, make a segment with themselves.
    Segment(const Shot& shot, std::size_t index);
    /// A key on its own.
    explicit Segment(const ShotKey& key) : m_keys{&key, &key, &key, &key} {}

    const ShotKey& from() const { return *m_keys[1]; }
    const ShotKey& to() const { return *m_keys[2]; }
    /// Its keys are not alike, so it has no curves: both are solved, and blended.
    bool isMixed() const { return m_isMixed; }
    /// How far it has got, from 0 to 1, eased as its first key asks.
    double shareAt(double time) const;
    /// Nothing when neither key has the channel. When only one has, its value holds.
    std::optional<double> valueAt(Channel channel, double time) const;
    /// The curve, with automatic tangents, of a number that every key has and that is no channel.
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

/// A channel's curve. There is none across a segment that is mixed.
std::optional<double> channelAt(const Shot& shot, Channel channel, double time);
/// The slopes in force at a key that has the channel, whether its own or automatic.
Slopes slopesAt(const Shot& shot, std::size_t key, Channel channel);

/// How many cuts fall after `from`, up to and at `to`.
std::uint32_t cutsBetween(const Shot& shot, double from, double to);

} // namespace twoshot
