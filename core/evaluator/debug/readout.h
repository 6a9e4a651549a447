#pragma once

#include "core/evaluator/types/frame.h"

namespace twoshot {

enum class Tone : std::uint8_t { Plain, Quiet, Limit };

/// Its phrases are shown one after another, with `readoutSeparator` between.
struct ReadoutLine {
    std::vector<Phrase> phrases;
    Tone tone = Tone::Plain;
};

constexpr std::string_view readoutSeparator = " · ";

/// The debug text for a frame. The editor shows these lines, and the runtime returns the same ones.
std::vector<ReadoutLine> readoutOf(const Frame& frame);

/// One line for each limit that was hit, then one for all the motion.
std::vector<ReadoutLine> readoutOf(const Deviations& deviations);

/// Says how the level changed a shot. Empty if it plays as authored.
std::optional<Phrase> variantPhraseOf(const ShotReport& shot);

std::string inEnglish(const ReadoutLine& line);

} // namespace twoshot
