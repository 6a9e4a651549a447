#include "core/evaluator/shot/blocks.h"

namespace twoshot {
namespace {

const ShotBlock& shownBlockOf(const Shot& shot, double time) {
    static const ShotBlock whole;
    return shot.blocks.empty() ? whole : shot.blocks[blockAt(shot, time)];
}

double timeInLinked(const ShotBlock& block, double time) {
    return std::max(time, block.time) - block.time + block.from;
}

template <Keyed What>
std::optional<double> valueOfTrack(const ValueKeys<What>& keys, const ShotBlock& block, double time) {
    // The two nearest keys on each side of the time, the nearer first.
    using Nearest = std::array<std::optional<CurveKey>, 2>;
    Nearest before;
    Nearest after;
    for (const ValueKey<What>& key : keys) {
        Nearest& side = key.time <= time + timeEpsilon ? before : after;
        const auto isNearerThan = [&](const std::optional<CurveKey>& other) {
            return !other || std::abs(key.time - time) < std::abs(other->time - time);
        };
        if ((key.block.empty() || key.block == block.name) && isNearerThan(side[1])) {
            side[1] = {key.time, key.value, key.interpolation};
            std::swap(side[1], side[isNearerThan(side[0]) ? 0 : 1]);
        }
    }
    const auto& [from, earlier] = before;
    const auto& [to, later] = after;
    if (from && to) {
        return sampleSegment({earlier.value_or(*from), *from, *to, later.value_or(*to)}, time);
    }
    const std::optional<CurveKey>& only = from ? from : to;
    return only ? std::optional(only->value) : std::nullopt;
}

std::optional<double> nextHoldCut(const Shot& shot, double from, double to) {
    const std::size_t last = keyIndexAt(shot.keys, to);
    for (std::size_t i = keyIndexAt(shot.keys, from); i < last; ++i) {
        if (shot.keys[i].interpolation == Interpolation::Hold && !showSame(shot.keys[i], shot.keys[i + 1])) {
            return shot.keys[i + 1].time;
        }
    }
    return std::nullopt;
}

} // namespace

ShownSource sourceAt(const Shot& shot, double time) {
    const ShotBlock& block = shownBlockOf(shot, time);
    ShownSource source{&shot, time};
    if (block.linked) {
        source = sourceAt(*block.linked, timeInLinked(block, std::min(time, durationOf(shot))));
    }
    source.name = block.name.empty() ? source.name : block.name;
    source.since = block.time + std::max(source.since - block.from, 0.0);
    // A sequence's own keys win over those of a shot that it plays.
    const auto lay = [&](std::optional<double>& value, const auto& keys) {
        const std::optional<double> own = valueOfTrack(keys, block, std::min(time, durationOf(shot)));
        value = own ? own : value;
    };
    lay(source.tracks.lens, shot.lensKeys);
    lay(source.tracks.focus, shot.focusKeys);
    lay(source.tracks.roll, shot.rollKeys);
    return source;
}

ScreenCover screenCoverAt(const Shot& shot, double time, double aspect) {
    time = std::min(time, durationOf(shot));
    const ShotBlock& block = shownBlockOf(shot, time);
    const ScreenCover inner =
        block.linked ? screenCoverAt(*block.linked, timeInLinked(block, time), aspect) : ScreenCover{};
    const double wholeBar = std::max(1 - aspect / shot.letterboxAspect, 0.0) / 2;
    return {std::max(inner.letterbox, wholeBar * valueOfTrack(shot.letterboxKeys, block, time).value_or(0)),
            std::max(inner.fade, valueOfTrack(shot.fadeKeys, block, time).value_or(0))};
}

std::optional<double> channelAt(const Shot& shot, Channel channel, double time) {
    if (playsAnotherShot(shownBlockOf(shot, time))) {
        return std::nullopt;
    }
    const Segment segment = sourceAt(shot, time).segment();
    return segment.isMixed() ? std::nullopt : segment.valueAt(channel, segment.curveTimeAt(time));
}

std::optional<double> nextCut(const Shot& shot, double from, double to) {
    const std::size_t index = blockAt(shot, from);
    const bool reachesNext = index != blockAt(shot, to);
    const double end = spanOf(shot, index).to;
    const double until = reachesNext ? end - 10 * timeEpsilon : std::min(to, end);
    const ShotBlock& block = shownBlockOf(shot, from);
    std::optional<double> within;
    if (!block.linked) {
        within = nextHoldCut(shot, from, until);
    } else if (const std::optional<double> inner =
                   nextCut(*block.linked, timeInLinked(block, from), timeInLinked(block, until))) {
        within = *inner - block.from + block.time;
    }
    return !within && reachesNext && to > from ? std::optional(end) : within;
}

std::uint32_t cutsBetween(const Shot& shot, double from, double to) {
    std::uint32_t cuts = 0;
    for (std::optional<double> cut = nextCut(shot, from, to); cut; cut = nextCut(shot, *cut, to)) {
        ++cuts;
    }
    return cuts;
}

} // namespace twoshot
