#pragma once

#include "core/editing/shot/shot_edit.h"

// Adding to a shot's tracks, one thing at a time or from the clipboard.

namespace twoshot {

/// Adds a marker, a shake or a hit-stop on the frame nearest to `time`.
ShotEdit addToTrack(const Shot& shot, Track track, double time);
/// Its pinned keys follow.
ShotEdit renameMarker(const Shot& shot, std::size_t marker, const std::string& name);

/// The picks as JSON text, timed from the first of them.
std::string copyOf(const Shot& shot, const Picks& picks);
/// Pastes such text at `time`. A key replaces one on its frame, and a marker whose name is taken gets a number.
ShotEdit paste(const Shot& shot, std::string_view text, double time);

} // namespace twoshot
