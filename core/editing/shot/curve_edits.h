#pragma once

#include "core/editing/shot/shot_edit.h"

// Edits of one channel's values and tangents.

namespace twoshot {

/// Adds to a channel of each key that has it, as far as its range allows.
ShotEdit offsetChannel(const Shot& shot, const Rows& keys, Channel channel, double amount);

enum class TangentMode : std::uint8_t { Automatic, Joined, Broken };
TangentMode tangentModeOf(const ShotKey& key);
/// A key that takes tangents of its own starts from the automatic ones, so no curve moves.
ShotEdit setTangentMode(const Shot& shot, const Rows& keys, TangentMode mode);

enum class Side : std::uint8_t { Arrive, Leave };
/// Whether a key has a Smooth segment with that channel on one side, for its tangent to shape.
bool shapesCurve(const Shot& shot, std::size_t key, Channel channel, Side side);
/// The time from a key to the tip of its handle: a third of the way to the next, and negative on the arriving side.
double handleReach(const Shot& shot, std::size_t key, Side side);
double slopeOf(const Shot& shot, std::size_t key, Channel channel, Side side);
/// Returns the key tangents of its own if it has none. Joined ones turn together.
ShotEdit setSlope(const Shot& shot, std::size_t key, Channel channel, Side side, double slope);

/// The tip of a key's handle on its path, in the shot's space. Empty where the path is not a curve of its own.
std::optional<Vec3> pathHandleOf(const Shot& shot, std::size_t key, Side side);
ShotEdit setPathHandle(const Shot& shot, std::size_t key, Side side, const Vec3& tip);

} // namespace twoshot
