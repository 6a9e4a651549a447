#include "core/evaluator/shot/sampling.h"

namespace twoshot {
namespace {

/// The key beside `index`, or that key itself if the neighbour is of another kind.
const ShotKey& neighbourOf(const Shot& shot, std::size_t index, bool isAfter) {
    const std::size_t beside = isAfter ? std::min(index + 1, shot.keys.size() - 1) : index - (index > 0 ? 1 : 0);
    return shot.keys[areAlike(shot.keys[index], shot.keys[beside]) ? beside : index];
}

CurveKey curveKeyOf(const ShotKey& key, Channel channel, const ShotKey& standIn) {
    const ShotKey& read = valueOf(key, channel) ? key : standIn;
    return {read.time, *valueOf(read, channel), read.interpolation, ownSlopesOf(read, channel)};
}

bool showSame(const ShotKey& first, const ShotKey& second) {
    return !differIn(first, second, ChannelGroup::Placement) && !differIn(first, second, ChannelGroup::Aim) &&
           !differIn(first, second, ChannelGroup::Lens);
}

} // namespace

Segment::Segment(const Shot& shot, std::size_t index) : Segment(shot.keys[index]) {
    if (index + 1 < shot.keys.size() && from().interpolation != Interpolation::Hold) {
        m_keys = {&neighbourOf(shot, index, false), &from(), &shot.keys[index + 1],
                  &neighbourOf(shot, index + 1, true)};
        m_isMixed = !areAlike(from(), to());
    }
}

double Segment::fractionAt(double time) const {
    const double fraction = &from() == &to() ? 0 : fractionOf(time - from().time, to().time - from().time);
    return from().interpolation == Interpolation::Smooth ? smoothstep(fraction) : fraction;
}

std::optional<double> Segment::valueAt(Channel channel, double time) const {
    const double* first = valueOf(from(), channel);
    const double* last = valueOf(to(), channel);
    if (!first || !last) {
        return first || last ? std::optional(first ? *first : *last) : std::nullopt;
    }
    const CurveWindow window{curveKeyOf(*m_keys[0], channel, from()), curveKeyOf(from(), channel, from()),
                             curveKeyOf(to(), channel, to()), curveKeyOf(*m_keys[3], channel, to())};
    // A tangent of the key's own may overshoot.
    const Range& range = settingOf(channel).range;
    return std::clamp(sampleSegment(window, time), range.min, range.max);
}

std::optional<double> channelAt(const Shot& shot, Channel channel, double time) {
    const Segment segment(shot, keyIndexAt(shot.keys, time));
    return segment.isMixed() ? std::nullopt : segment.valueAt(channel, time);
}

Slopes slopesAt(const Shot& shot, std::size_t key, Channel channel) {
    const ShotKey& own = shot.keys[key];
    return slopesAt(curveKeyOf(neighbourOf(shot, key, false), channel, own), curveKeyOf(own, channel, own),
                    curveKeyOf(neighbourOf(shot, key, true), channel, own));
}

std::uint32_t cutsBetween(const Shot& shot, double from, double to) {
    std::uint32_t cuts = 0;
    const std::size_t last = keyIndexAt(shot.keys, to);
    for (std::size_t i = keyIndexAt(shot.keys, from); i < last; ++i) {
        const bool holds = shot.keys[i].interpolation == Interpolation::Hold;
        cuts += holds && !showSame(shot.keys[i], shot.keys[i + 1]) ? 1 : 0;
    }
    return cuts;
}

} // namespace twoshot
