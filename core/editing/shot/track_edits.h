#pragma once

#include "core/editing/shot/shot_edit.h"

// Adding to a shot's tracks, one thing at a time or from the clipboard.

namespace twoshot {

/// Adds a row to any track but the keys', on the frame nearest to `time`. A value key has the value that is played
/// there, and the first of a letterbox or a fade comes with a second.
ShotEdit addToTrack(const Shot& shot, Track track, double time, const SceneAt& sceneAt = emptyScene);
ShotEdit addSound(const Shot& shot, double time, const std::string& path, double length);

/// The key of a value track that counts on the frame nearest to `time`. If there is none, it is added.
template <Keyed What>
ValueKey<What>& valueKeyOnFrame(ValueKeys<What>& keys, const Shot& shot, double time) {
    const std::string block = shot.blocks.empty() ? "" : shot.blocks[blockAt(shot, time)].name;
    const auto counts = [&](const ValueKey<What>& key) { return key.block.empty() || key.block == block; };
    const auto found = std::ranges::find_if(
        keys, [&](const ValueKey<What>& key) { return counts(key) && frameAt(shot, key.time) == frameAt(shot, time); });
    const bool isOfWholeShot = What >= Keyed::Letterbox ||
                               std::ranges::any_of(keys, [](const ValueKey<What>& key) { return key.block.empty(); });
    return found != keys.end() ? *found
                               : keys.emplace_back(ValueKey<What>{.time = snappedToFrame(shot, time),
                                                                  .block = isOfWholeShot ? "" : block});
}

/// An empty name unpins them.
ShotEdit pinPicks(const Shot& shot, const Picks& picks, const std::string& marker);
/// All that is pinned to it follows.
ShotEdit renameMarker(const Shot& shot, std::size_t marker, const std::string& name);

/// The picks as JSON text, timed from the first of them. A cut is copied by its two keys.
std::string copyOf(const Shot& shot, const Picks& picks);
/// Pastes such text at `time`. A key replaces one on its frame, and a marker whose name is taken gets a number.
ShotEdit paste(const Shot& shot, std::string_view text, double time);

} // namespace twoshot
