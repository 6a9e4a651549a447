#pragma once

#include "core/editing/shot/shot_edit.h"
#include "core/evaluator/shot/sampling.h"

// Adds and removes keys without changing the camera's path. Automatic tangents depend on a key's neighbours, so a key
// whose neighbours change is given the slopes that it had.

namespace twoshot {

/// Rounded, so that it saves as a short number, and within the range of a tangent.
double tidySlope(double slope);

/// A key's slopes, on the sides where they shape a curve.
struct KeySlopes {
    std::array<std::optional<double>, channelCount> arrive;
    std::array<std::optional<double>, channelCount> leave;

    /// For segments that now take these multiples of their old times.
    KeySlopes stretched(double before, double after) const;
};

/// With `evenIfUnused`, a side that shapes nothing counts too.
KeySlopes slopesInForce(const Shot& shot, std::size_t key, bool evenIfUnused = false);
/// Gives a key tangents of its own wherever those that it has would differ from `slopes`.
void keepSlopes(Shot& shot, std::size_t key, const KeySlopes& slopes);

/// Call it when a key's pose has been changed. Tangents that only kept the old shape become automatic again, here and
/// on either side, and trimmed keys that followed on from the old pose go.
void releaseShape(Shot& shot, std::size_t key);
void releaseTangents(ShotKey& key);

/// The key that would show the shot's own picture at a time, in the form of the key before.
ShotKey keyBetween(const Shot& shot, double time, const ShotScene& scene);
/// Adds that key, at a time after the first key that no key has, and returns its index.
std::size_t insertOnPath(Shot& shot, double time, const ShotScene& scene);
/// Adds a key before the first or after the last, to which the camera goes on at the speed that it has there.
void continueTo(Shot& shot, double time);
/// Removes a key if the path is the same without it.
void removeIfRedundant(Shot& shot, std::size_t key);

} // namespace twoshot
