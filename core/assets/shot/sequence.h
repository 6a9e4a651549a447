#pragma once

#include "core/assets/shot.h"

#include <functional>

// A sequence is a shot with blocks that play other shots.

namespace twoshot {

bool isSequence(const Shot& shot);

/// Where shots come from: a project's folders, or a game's library.
struct ShotSource {
    /// Null for a path that leads to no shot.
    std::function<std::shared_ptr<const Shot>(const std::string& path)> find;
    /// The path that a reference leads to from the shot at `from`.
    std::function<std::string(const std::string& from, const std::string& reference)> resolve;
};

/// The shot at `path`, ready to play. Each block of a sequence is linked to its shot, and those shots' markers, shakes
/// and time scales follow the sequence's own, as far as they fall within their blocks. Any other shot is returned as it
/// is. A block whose shot is missing, or leads back to it, shows the keys beneath.
std::shared_ptr<const Shot> linkedSequence(const std::string& path, const ShotSource& source);

/// An error for a block that leads back to the shot at `path`.
std::optional<Issue> ringErrorIn(const std::string& path, const ShotSource& source);

} // namespace twoshot
