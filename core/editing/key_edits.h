#pragma once

#include "core/assets/shot.h"
#include "core/evaluator/frame.h"

// Edits of a shot's keys. Each takes a valid shot and gives a valid one, or says why it will not.
namespace twoshot {

/// Indices of keys, or of the rows of any list.
using Rows = std::vector<std::size_t>;

struct KeyEdit {
    Shot shot;
    /// The keys to select afterwards.
    Rows selected = {};
    /// When set, the shot and the selection are as they were.
    std::optional<Phrase> refusal = {};
    /// What it did that could be missed.
    std::optional<Phrase> remark = {};
};

/// The frame of the shot's ruler that is nearest to `time`.
long frameAt(const Shot& shot, double time);

double snappedToFrame(const Shot& shot, double time);

/// Keys `pose` on the frame nearest to `time`, in place of any key there.
/// Its angles are wound to lie nearest to the previous key's, unless that would lose turns that were keyed.
KeyEdit keyPose(const Shot& shot, double time, const Pose& pose);

/// Keys the shot's own pose at `time`.
KeyEdit insertKey(const Shot& shot, double time);

/// Moves keys by whole frames, past others if need be. The key at time 0 stays.
KeyEdit moveKeys(const Shot& shot, const Rows& keys, long frames);

/// Gives one key an exact time.
KeyEdit retimeKey(const Shot& shot, std::size_t key, double time);

/// When the first key goes, the rest move up so that the shot still starts at 0.
KeyEdit deleteKeys(const Shot& shot, const Rows& keys);

KeyEdit setInterpolation(const Shot& shot, const Rows& keys, Interpolation interpolation);

} // namespace twoshot
