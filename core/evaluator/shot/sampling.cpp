#include "core/evaluator/shot/sampling.h"

#include "core/base/angles.h"

namespace twoshot {
namespace {

/// The key beside `index`, or that key itself if the neighbour is of another kind or across a cut.
const ShotKey& neighbourOf(const Shot& shot, std::size_t index, bool isAfter) {
    const ShotKey& key = shot.keys[index];
    const ShotKey& beside =
        shot.keys[isAfter ? std::min(index + 1, shot.keys.size() - 1) : index - (index > 0 ? 1 : 0)];
    return beside.time != key.time && areAlike(key, beside) ? beside : key;
}

CurveKey curveKeyOf(const ShotKey& key, Channel channel, const ShotKey& standIn) {
    const ShotKey& read = valueOf(key, channel) ? key : standIn;
    return {read.time, *valueOf(read, channel), read.interpolation, ownSlopesOf(read, channel)};
}

/// A key at a cut does not come to rest: unless it has tangents of its own, it has its one segment's mean slope.
void carryThroughCut(CurveKey& key, const CurveKey& other) {
    if (!key.slopes && other.time != key.time) {
        const double slope = (other.value - key.value) / (other.time - key.time);
        key.slopes = {slope, slope};
    }
}

} // namespace

std::optional<double> TrackValues::of(Channel channel) const {
    if (channel == Channel::FieldOfView) {
        return lens;
    }
    if (channel == Channel::Focus) {
        return focus;
    }
    return channel == Channel::Roll ? roll : std::nullopt;
}

Segment::Segment(const Shot& shot, std::size_t index, const TrackValues& tracks) : Segment(shot.keys[index], tracks) {
    if (index + 1 < shot.keys.size() && from().interpolation != Interpolation::Hold && !isBeforeCut(shot, index)) {
        const auto [first, last] = playedKeysFrom(shot, index);
        m_keys = {&neighbourOf(shot, first, false), &shot.keys[first], &shot.keys[last],
                  &neighbourOf(shot, last, true)};
        m_isMixed = !areAlike(from(), to());
        m_startsAtCut = isAfterCut(shot, first);
        m_endsAtCut = isBeforeCut(shot, last);
    }
}

double Segment::curveTimeAt(double time) const {
    constexpr double shortestPath = 1e-3;
    if (!from().pace.enabled || !hasCurves() || time <= from().time || time >= to().time) {
        return time;
    }
    const std::array lengths = lengthsAlong();
    if (lengths.back() < shortestPath) {
        return time;
    }
    const double travelled = lengths.back() * hermiteStep(fractionOf(time - from().time, to().time - from().time),
                                                          from().pace.leaves, from().pace.arrives);
    const auto chord = static_cast<std::size_t>(std::upper_bound(lengths.begin() + 1, lengths.end() - 1, travelled) -
                                                lengths.begin()) -
                       1;
    // The curves may crawl and then race within one chord, so the place in it is found by halving.
    constexpr int halvings = 36;
    Interval within{timeOfChord(chord), timeOfChord(chord + 1)};
    const Vec3 start = pathAt(within.from);
    for (int i = 0; i < halvings; ++i) {
        const double middle = (within.from + within.to) / 2;
        (lengths[chord] + distance(start, pathAt(middle)) < travelled ? within.from : within.to) = middle;
    }
    return within.to;
}

double Segment::fractionAt(double time) const {
    const double fraction = &from() == &to() ? 0 : fractionOf(time - from().time, to().time - from().time);
    return from().interpolation == Interpolation::Smooth
               ? hermiteStep(fraction, m_startsAtCut ? 1 : 0, m_endsAtCut ? 1 : 0)
               : fraction;
}

std::optional<double> Segment::valueAt(Channel channel, double time) const {
    if (const std::optional<double> tracked = m_tracks.of(channel)) {
        return tracked;
    }
    const double* first = valueOf(from(), channel);
    const double* last = valueOf(to(), channel);
    if (!first || !last) {
        return first || last ? std::optional(first ? *first : *last) : std::nullopt;
    }
    // A tangent of the key's own may overshoot.
    return settingOf(channel).range.clamped(sampleSegment(windowOf(channel), time));
}

Vec3 Segment::vectorAt(Channel x, double time) const {
    const auto along = [&](int axis) {
        return valueAt(static_cast<Channel>(static_cast<int>(x) + axis), time).value_or(0);
    };
    return {along(0), along(1), along(2)};
}

CurveWindow Segment::windowOf(Channel channel) const {
    CurveWindow window{curveKeyOf(*m_keys[0], channel, from()), curveKeyOf(from(), channel, from()),
                       curveKeyOf(to(), channel, to()), curveKeyOf(*m_keys[3], channel, to())};
    if (m_startsAtCut) {
        carryThroughCut(window[1], window[2]);
    }
    if (m_endsAtCut) {
        carryThroughCut(window[2], window[1]);
    }
    return window;
}

Vec3 Segment::pathAt(double time) const {
    using enum Channel;
    if (valueOf(from(), X)) {
        return vectorAt(X, time);
    }
    const auto value = [&](Channel channel) { return valueAt(channel, time).value_or(0); };
    return vectorAt(AnchorX, time) + axesOf({value(OrbitPitch), value(OrbitYaw)}).forward * value(Distance);
}

double Segment::timeOfChord(std::size_t chord) const {
    return lerp(from().time, to().time, static_cast<double>(chord) / chordCount);
}

std::array<double, Segment::chordCount + 1> Segment::lengthsAlong() const {
    std::array<double, chordCount + 1> lengths{};
    Vec3 last = pathAt(from().time);
    for (std::size_t chord = 1; chord <= chordCount; ++chord) {
        const Vec3 next = pathAt(timeOfChord(chord));
        lengths[chord] = lengths[chord - 1] + distance(last, next);
        last = next;
    }
    return lengths;
}

std::pair<std::size_t, std::size_t> playedKeysFrom(const Shot& shot, std::size_t index) {
    const std::pair own(index, std::min(index + 1, shot.keys.size() - 1));
    auto [first, last] = own;
    while (first > 0 && shot.keys[first].onBlendAt > 0) {
        --first;
    }
    while (last + 1 < shot.keys.size() && shot.keys[last].onBlendAt > 0) {
        ++last;
    }
    const ShotKey& from = shot.keys[first];
    const ShotKey& to = shot.keys[last];
    for (std::size_t i = first + 1; i < last; ++i) {
        const ShotKey& key = shot.keys[i];
        const bool isAsAdded = std::abs(lerp(from.time, to.time, key.onBlendAt) - key.time) < 1e-4 &&
                               key.interpolation == from.interpolation;
        if (!isAsAdded || areAlike(from, to) || isBeforeCut(shot, i) || isAfterCut(shot, i)) {
            return own;
        }
    }
    return {first, last};
}

Slopes slopesAt(const Shot& shot, std::size_t key, Channel channel) {
    const ShotKey& own = shot.keys[key];
    const CurveKey before = curveKeyOf(neighbourOf(shot, key, false), channel, own);
    const CurveKey after = curveKeyOf(neighbourOf(shot, key, true), channel, own);
    CurveKey middle = curveKeyOf(own, channel, own);
    if (isBeforeCut(shot, key) || isAfterCut(shot, key)) {
        carryThroughCut(middle, isBeforeCut(shot, key) ? before : after);
    }
    return slopesAt(before, middle, after);
}

} // namespace twoshot
