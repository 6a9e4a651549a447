#pragma once

#include "core/assets/model_file.h"

#include <span>

namespace twoshot {

/// Fills each empty one of `clips` with the name that suits it best, if any does. It knows the names that Mixamo, the
/// engines' sample characters and asset packs use.
DefaultClips withGuessedClips(DefaultClips clips, std::span<const std::string> names);

/// Guesses again for a character who had the clips `before` and now has `after`. What a designer chose stays.
DefaultClips withClipsGuessedAgain(DefaultClips clips, std::span<const std::string> before,
                                   std::span<const std::string> after);

bool isAmong(const DefaultClips& clips, const std::string& name);

} // namespace twoshot
