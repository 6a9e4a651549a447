#pragma once

#include "core/evaluator/shot/sampling.h"
#include "core/evaluator/types/frame.h"

// What a shot shows at a time, through its blocks and the shots that are linked to them.

namespace twoshot {

/// The keys that are on screen.
struct ShownSource {
    /// The shot itself, or one that a block of it plays, with the time in that one.
    const Shot* shot;
    double time;
    /// Of the outermost block that has one.
    std::string_view name = {};
    /// When the latest cut between blocks was, in the outer shot's time.
    double since = 0;
    TrackValues tracks = {};

    Segment segment() const { return {*shot, keyIndexAt(shot->keys, time), tracks}; }
};

ShownSource sourceAt(const Shot& shot, double time);
ScreenCover screenCoverAt(const Shot& shot, double time, double aspect);

/// Samples a channel as it is played. Empty in a mixed segment, and in a block that plays another shot.
std::optional<double> channelAt(const Shot& shot, Channel channel, double time);

/// The time of the first cut after `from`, up to and at `to`. A block starts with one, and a Hold key ends in one.
std::optional<double> nextCut(const Shot& shot, double from, double to);
std::uint32_t cutsBetween(const Shot& shot, double from, double to);

} // namespace twoshot
