#pragma once

#include "core/assets/shot.h"
#include "core/assets/shot/channels.h"

// Samples a shot's curves. Every function takes a valid shot, and clamps the time to its length.

namespace twoshot {

/// What the value tracks give at one time. Each is empty if no key of its track counts then.
struct TrackValues {
    std::optional<double> lens = {};
    std::optional<double> focus = {};
    std::optional<double> roll = {};

    std::optional<double> of(Channel channel) const;
};

/// Two consecutive keys, with the neighbours that their tangents depend on.
///
/// Its functions take curve time, which is the shot's time unless the segment is paced.
class Segment {
public:
    /// The segment that starts at key `index`, or the blend that it lies on. The last key, a Hold key and the key
    /// before a cut pair with themselves.
    Segment(const Shot& shot, std::size_t index, const TrackValues& tracks = {});
    /// A key on its own.
    explicit Segment(const ShotKey& key, const TrackValues& tracks = {})
        : m_keys{&key, &key, &key, &key}, m_tracks(tracks) {}

    const ShotKey& from() const { return *m_keys[1]; }
    const ShotKey& to() const { return *m_keys[2]; }
    const TrackValues& tracks() const { return m_tracks; }
    /// Whether its keys are of different kinds. There are then no curves: both keys are solved, and the results
    /// blended.
    bool isMixed() const { return m_isMixed; }
    /// Whether it moves along curves, and is neither mixed nor one key alone.
    bool hasCurves() const { return !m_isMixed && &from() != &to(); }

    double curveTimeAt(double time) const;
    /// The progress through the segment, from 0 to 1, eased by its first key's interpolation.
    double fractionAt(double time) const;
    /// Empty when neither key has the channel. When only one has, its value holds.
    std::optional<double> valueAt(Channel channel, double time) const;
    /// Three channels in a row, from `x` on.
    Vec3 vectorAt(Channel x, double time) const;
    /// How far the camera travels, in centimetres, round anchors that stand still.
    double length() const { return lengthsAlong().back(); }

private:
    static constexpr std::size_t chordCount = 24;

    /// A channel's four keys, with the slopes that it has at a cut. Both keys must have the channel.
    CurveWindow windowOf(Channel channel) const;
    Vec3 pathAt(double time) const;
    double timeOfChord(std::size_t chord) const;
    std::array<double, chordCount + 1> lengthsAlong() const;

    std::array<const ShotKey*, 4> m_keys;
    TrackValues m_tracks;
    bool m_isMixed = false;
    bool m_startsAtCut = false;
    bool m_endsAtCut = false;
};

/// The keys that are played between from key `index` on: it and the next, or the ends of a blend that passes through
/// either. See ShotKey::onBlendAt.
std::pair<std::size_t, std::size_t> playedKeysFrom(const Shot& shot, std::size_t index);

/// The tangents of a channel at a key, whether its own or automatic.
Slopes slopesAt(const Shot& shot, std::size_t key, Channel channel);

} // namespace twoshot
