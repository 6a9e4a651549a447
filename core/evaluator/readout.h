#pragma once

#include "core/evaluator/frame.h"

namespace twoshot {

enum class Tone : std::uint8_t { Plain, Quiet, Limit };

/// Its phrases are shown one after another, with `readoutSeparator` between.
struct ReadoutLine {
    std::vector<Phrase> phrases;
    Tone tone = Tone::Plain;
};

constexpr std::string_view readoutSeparator = " · ";

/// A frame in words. The editor shows these lines and the runtime gives the same.
std::vector<ReadoutLine> readoutOf(const Frame& frame);

/// A line for each limit that gave, then one for all the motion.
std::vector<ReadoutLine> readoutOf(const Gave& gave);

/// How a shot is played among walls. Nothing when it is as authored.
std::optional<Phrase> variantPhraseOf(const ShotReport& shot);

std::string inEnglish(const ReadoutLine& line);

} // namespace twoshot
