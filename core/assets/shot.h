#pragma once

#include "core/assets/shot/block.h"
#include "core/assets/shot/key.h"
#include "core/assets/shot/playing.h"
#include "core/assets/shot/tracks.h"
#include "core/assets/shot/value_keys.h"
#include "core/assets/shot/walls.h"
#include "core/base/issue.h"

namespace twoshot {

/// Keys that briefly replace the gameplay camera. A valid shot has two or more, in rising time from 0. Only the
/// two at a cut share a time.
struct Shot {
    std::string name = {};
    double frameRate = 30;
    SharedList<ShotKey> keys = {};
    std::vector<ShotMarker> markers = {};
    std::vector<Shake> shakes = {};
    std::vector<TimeScale> timeScales = {};
    ShotWalls walls = {};
    bool keepsItsWidth = true;
    std::optional<double> topTurnRate = {};
    ShotPlaying playing = {};
    /// In rising time from 0. A shot with none is one unbroken block.
    std::vector<ShotBlock> blocks = {};
    std::vector<ShotSound> sounds = {};
    ValueKeys<Keyed::Lens> lensKeys = {};
    ValueKeys<Keyed::Focus> focusKeys = {};
    ValueKeys<Keyed::Roll> rollKeys = {};
    ValueKeys<Keyed::Letterbox> letterboxKeys = {};
    double letterboxAspect = 2.39;
    ValueKeys<Keyed::Fade> fadeKeys = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const Shot&) const = default;
};

/// Whether any key is solved against the fighters, in the shot or in those that are linked to its blocks.
bool hasComposedKeys(const Shot& shot);

inline double durationOf(const Shot& shot) {
    return shot.keys.empty() ? 0 : shot.keys.back().time;
}
std::optional<std::size_t> markerIndex(const Shot& shot, std::string_view name);

/// The block that shows at a time. It is 0 for a shot with none.
inline std::size_t blockAt(const Shot& shot, double time) {
    return keyIndexAt(shot.blocks, time);
}
Interval spanOf(const Shot& shot, std::size_t block);
std::optional<std::size_t> blockIndex(const Shot& shot, std::string_view name);
/// The block that a cut at exactly this time starts.
std::optional<std::size_t> cutAt(const Shot& shot, double time);

/// Whether a key is the last before a cut, or the first after one.
inline bool isBeforeCut(const Shot& shot, std::size_t key) {
    return key + 1 < shot.keys.size() && shot.keys[key + 1].time == shot.keys[key].time;
}
inline bool isAfterCut(const Shot& shot, std::size_t key) {
    return key > 0 && isBeforeCut(shot, key - 1);
}

/// Calls `visit` with a pointer to each member of Shot that holds value keys.
template <class Visit>
void forEachValueTrack(Visit visit) {
    visit(&Shot::lensKeys);
    visit(&Shot::focusKeys);
    visit(&Shot::rollKeys);
    visit(&Shot::letterboxKeys);
    visit(&Shot::fadeKeys);
}

const Table& tableOf(TableTag<Shot>);
/// Keys that are still shared with `checked`, which is valid, are skipped.
void checkRules(const Shot& shot, Issues& issues, const Shot* checked = nullptr);

} // namespace twoshot
