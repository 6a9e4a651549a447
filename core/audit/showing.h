#pragma once

#include "core/evaluator/types/frame.h"
#include "core/evaluator/types/input.h"

namespace twoshot {

/// Why a frame does not show a duel. Where there are several reasons, it is the first.
enum class Unshown : std::uint8_t {
    TargetOutOfFrame,
    TargetBehindLevel,
    TargetBehindPlayer,
    PlayerOutOfFrame,
    PlayerBehindLevel,
    Crowded,
    Distorted
};
constexpr std::size_t unshownCount = static_cast<std::size_t>(Unshown::Distorted) + 1;

struct UnshownNames {
    std::string_view key;
    Text label;
};
const UnshownNames& namesOf(Unshown reason);

/// Empty if the frame shows both the player and the first other actor. A fighter shows when two of head, chest, hips
/// and shoulders do.
std::optional<Unshown> whyUnshown(const Input& input, const Frame& frame);

} // namespace twoshot
