#pragma once

#include "core/assets/shot/key.h"

namespace twoshot {

struct Shot;

/// A stretch of a shot from one cut to the next. It shows the shot's own keys, or another shot.
///
/// Two keys share the time of a cut: the last of the block before it, and the first of the block after.
struct ShotBlock {
    std::string name = {};
    double time = 0;
    std::string marker = {};
    std::string shot = {};
    /// The time of that shot at which the block starts.
    double from = 0;
    /// Keys that a trim has put out of play, nearest first. Their times count away from the block's start or its end.
    std::vector<ShotKey> keysBefore = {};
    std::vector<ShotKey> keysAfter = {};
    /// Null in an asset as it is saved. See linkedSequence.
    std::shared_ptr<const Shot> linked = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const ShotBlock&) const = default;
};

constexpr std::size_t maxBlocks = 1000;

inline bool playsAnotherShot(const ShotBlock& block) {
    return !block.shot.empty();
}

const Table& tableOf(TableTag<ShotBlock>);

} // namespace twoshot
