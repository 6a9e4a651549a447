#pragma once

#include "core/editing/shot/curve_edits.h"

// An editor's cuts and trims. Each takes the row of a block, or 0 for a shot that has none yet. None changes how the
// camera moves in the time that it keeps, and no block gets shorter than a frame.

namespace twoshot {

/// Splits the block on the frame nearest to `time`. Past the end, it adds a block that holds the last pose.
ShotEdit cutAtFrame(const Shot& shot, double time, const SceneAt& sceneAt = emptyScene);
/// Moves the cut that starts a block. One side gains the time that the other loses.
ShotEdit rollCut(const Shot& shot, std::size_t block, double time, const SceneAt& sceneAt = emptyScene);
/// Moves one end of a block by `seconds`, and the later blocks close up or make way. So do later letterbox and
/// fade keys, here and below; and with `ripples`, later markers, effects and sounds.
ShotEdit trimBlock(const Shot& shot, std::size_t block, Side side, double seconds, bool ripples,
                   const SceneAt& sceneAt = emptyScene);
/// Moves what a block shows later by `seconds`, and leaves its ends where they are.
ShotEdit slipBlock(const Shot& shot, std::size_t block, double seconds, const SceneAt& sceneAt = emptyScene);
ShotEdit reorderBlock(const Shot& shot, std::size_t block, std::size_t place, const SceneAt& sceneAt = emptyScene);
/// The later blocks close up.
ShotEdit removeBlocks(const Shot& shot, const Rows& blocks, bool ripples, const SceneAt& sceneAt = emptyScene);
/// The copy follows it.
ShotEdit duplicateBlock(const Shot& shot, std::size_t block, bool ripples, const SceneAt& sceneAt = emptyScene);

/// Puts in a block that plays another shot, cutting there if need be. Later blocks make way.
ShotEdit insertShotBlock(const Shot& shot, double time, ShotBlock block, double length, bool ripples,
                         const SceneAt& sceneAt = emptyScene);
/// Its value keys follow.
ShotEdit renameBlock(const Shot& shot, std::size_t block, const std::string& name);

} // namespace twoshot
