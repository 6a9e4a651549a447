#pragma once

#include "core/assets/shot/key.h"
#include "core/assets/shot/tracks.h"
#include "core/assets/shot/walls.h"
#include "core/base/issue.h"

namespace twoshot {

/// Keys that briefly replace the gameplay camera. A valid shot has two or more, in rising time from 0.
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
    UnknownKeys unknownKeys = {};

    bool operator==(const Shot&) const = default;
};

/// Whether any key is solved against the fighters.
bool hasComposedKeys(const Shot& shot);

inline double durationOf(const Shot& shot) {
    return shot.keys.empty() ? 0 : shot.keys.back().time;
}
std::optional<std::size_t> markerIndex(const Shot& shot, std::string_view name);

const Table& tableOf(TableTag<Shot>);
/// Keys that are still shared with `checked`, which is valid, are skipped.
void checkRules(const Shot& shot, Issues& issues, const Shot* checked = nullptr);

} // namespace twoshot
