#pragma once

#include "core/editing/shot/shot_edit.h"

namespace twoshot {

enum class Pacing : std::uint8_t { Even, Eased };

/// Retimes the keys from `first` to `last` so that the camera travels at one speed, or gathers and loses speed once.
/// The path keeps its shape. Cuts, holds, pinned keys and changes of kind keep their times, and each stretch between
/// them is paced by itself.
ShotEdit paceKeys(const Shot& shot, std::size_t first, std::size_t last, Pacing pacing);

} // namespace twoshot
