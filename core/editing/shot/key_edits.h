#pragma once

#include "core/editing/shot/shot_edit.h"

// Edits of what a shot's keys show.

namespace twoshot {

/// Adds a key on the frame nearest to `time`, unless the frame has one. The camera's path stays as it is.
ShotEdit insertKey(const Shot& shot, double time, const SceneAt& sceneAt = emptyScene);

/// Keys `pose`, in world space, on the frame nearest to `time`. A key that is there keeps its kind. Angles are
/// unwrapped to lie nearest to the previous key's, unless that would lose turns that were keyed.
ShotEdit keyPose(const Shot& shot, double time, const Pose& pose, const SceneAt& sceneAt = emptyScene);
/// Makes the whole block at `time` hold that pose, in place of the keys that it had.
ShotEdit keyWholeBlock(const Shot& shot, double time, const Pose& pose, const SceneAt& sceneAt = emptyScene);
/// Moves each key's camera through the world, or turns it where it stands. One that looks at an anchor goes on doing
/// so.
ShotEdit moveKeysOnStage(const Shot& shot, const Rows& keys, const Vec3& travel, const Rotation& turn,
                         const SceneAt& sceneAt);

/// Makes keys composed or placed, and leaves each one's picture as it is.
ShotEdit convertKeys(const Shot& shot, const Rows& keys, bool composed, const SceneAt& sceneAt);

ShotEdit setInterpolation(const Shot& shot, const Rows& keys, Interpolation interpolation);

/// Whether a key is reached by turning more than half way round.
bool isReachedLongWay(const Shot& shot, std::size_t key);
/// Rewinds each such key to within half a turn of the one before. Later keys follow, so that their turns stay.
ShotEdit takeShortWay(const Shot& shot, const Rows& keys);

/// The same with left and right exchanged.
ShotKey mirrored(ShotKey key);

} // namespace twoshot
