#pragma once

#include "core/editing/shot/shot_edit.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

bool followsAnyClip(const Shot& shot);

/// Moves each marker that follows a clip to its moment, as the staging's cue plays the shot, and ripples all that comes
/// after. A marker with no moment yet takes the one that it is at. The remark says which marker could not follow.
ShotEdit followClips(const Shot& shot, const Staging& staging);

} // namespace twoshot
