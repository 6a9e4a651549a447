#include "core/editing/shot/shot_edit.h"

#include "core/base/numbers.h"

#include <numeric>
#include <set>

namespace twoshot {

std::string_view pointerOf(Track track) {
    constexpr std::array<std::string_view, tracks.size()> pointers{
        "/keys",     "/markers",   "/shakes",   "/timeScales",    "/blocks",  "/sounds",
        "/lensKeys", "/focusKeys", "/rollKeys", "/letterboxKeys", "/fadeKeys"};
    return pointers[static_cast<std::size_t>(track)];
}

std::size_t countOn(const Shot& shot, Track track) {
    return track == Track::Keys ? shot.keys.size()
                                : visitRows(shot, track, [](const auto& rows) { return rows.size(); });
}

Interval intervalOf(const Shot& shot, Track track, std::size_t row) {
    const auto ofRow = [row](const auto& rows) {
        if constexpr (requires { rows[row].duration; }) {
            return Interval{rows[row].time, rows[row].time + rows[row].duration};
        } else {
            return Interval{rows[row].time, rows[row].time};
        }
    };
    return track == Track::Keys ? ofRow(shot.keys) : visitRows(shot, track, ofRow);
}

std::string_view pinOf(const Shot& shot, Track track, std::size_t row) {
    const auto ofRow = [row](const auto& rows) -> std::string_view {
        if constexpr (requires { rows[row].marker; }) {
            return rows[row].marker;
        } else {
            return {};
        }
    };
    return track == Track::Keys ? ofRow(shot.keys) : visitRows(shot, track, ofRow);
}

void setPin(Shot& shot, Track track, std::size_t row, const std::string& marker) {
    if (track == Track::Keys) {
        shot.keys.edit(row).marker = marker;
        return;
    }
    visitRows(shot, track, [&](auto& rows) {
        if constexpr (requires { rows[row].marker; }) {
            rows[row].marker = marker;
        }
    });
}

std::size_t blockOfKey(const Shot& shot, std::size_t key) {
    return blockAt(shot, showingTimeOf(shot, key));
}

bool playsAnotherShotAt(const Shot& shot, double time) {
    return !shot.blocks.empty() && playsAnotherShot(shot.blocks[blockAt(shot, time)]);
}

double showingTimeOf(const Shot& shot, std::size_t key) {
    constexpr double instant = 1e-6;
    return shot.keys[key].time - (isBeforeCut(shot, key) ? instant : 0);
}

std::size_t Picks::count() const {
    return std::transform_reduce(tracks.begin(), tracks.end(), std::size_t{0}, std::plus(),
                                 [this](Track track) { return on(track).size(); });
}

Picks pickOf(Track track, std::size_t row) {
    Picks picks;
    picks.on(track) = {row};
    return picks;
}

Interval extentOf(const Shot& shot, const Picks& picks) {
    Interval extent{HUGE_VAL, -HUGE_VAL};
    const auto include = [&](Track track, std::size_t row) {
        const Interval one = intervalOf(shot, track, row);
        extent = {std::min(extent.from, one.from), std::max(extent.to, one.to)};
    };
    if (!picks.keys.empty()) {
        const auto [first, last] = std::ranges::minmax(picks.keys);
        include(Track::Keys, first);
        include(Track::Keys, last);
    }
    for (const Track track : tracksBesideKeys) {
        for (const std::size_t row : picks.on(track)) {
            include(track, row);
        }
    }
    return extent;
}

Picks picksWithin(const Shot& shot, const Interval& times) {
    Picks picks;
    for (const Track track : tracks) {
        const bool isInOrder = track == Track::Keys;
        const std::size_t end = isInOrder ? keyIndexAt(shot.keys, times.to) + 1 : countOn(shot, track);
        for (std::size_t row = isInOrder ? keyIndexAt(shot.keys, times.from - 10 * timeEpsilon) : 0; row < end; ++row) {
            if (const double start = intervalOf(shot, track, row).from;
                start >= times.from - timeEpsilon && start <= times.to + timeEpsilon) {
                picks.on(track).push_back(row);
            }
        }
    }
    return picks;
}

Picks joined(Picks first, const Picks& second) {
    for (const Track track : tracks) {
        const std::set<std::size_t> held(first.on(track).begin(), first.on(track).end());
        std::ranges::copy_if(second.on(track), std::back_inserter(first.on(track)),
                             [&](std::size_t row) { return !held.contains(row); });
    }
    return first;
}

bool canScale(const Shot& shot, const Picks& picks) {
    const Interval extent = extentOf(shot, picks);
    return picks.count() > 1 && extent.to > extent.from;
}

std::vector<ShownKey> keysToShow(const Shot& shot, Rows selected, const Interval& times, double spacing) {
    if (!std::ranges::is_sorted(selected)) {
        std::ranges::sort(selected);
    }
    std::vector<ShownKey> shown;
    const std::size_t last = std::min(keyIndexAt(shot.keys, times.to) + 1, shot.keys.size() - 1);
    for (std::size_t first = keyIndexAt(shot.keys, times.from); first <= last;) {
        // Buckets are counted from time 0, so that the same keys stay visible while another is dragged past.
        const double crowdEnds = (std::floor(shot.keys[first].time / spacing) + 1) * spacing;
        const std::size_t end = std::max(keyIndexAt(shot.keys, crowdEnds - 2 * timeEpsilon), first) + 1;
        const auto picked = std::ranges::lower_bound(selected, first);
        const bool isSelected = picked != selected.end() && *picked < end;
        const std::size_t key = isSelected ? *picked : (end == shot.keys.size() && first > 0 ? end - 1 : first);
        for (std::size_t twin = key - (isAfterCut(shot, key) ? 1 : 0); twin <= key + (isBeforeCut(shot, key) ? 1 : 0);
             ++twin) {
            if (!playsAnotherShotAt(shot, showingTimeOf(shot, twin))) {
                shown.push_back({twin, std::ranges::binary_search(selected, twin)});
            }
        }
        first = end;
    }
    return shown;
}

long frameAt(const Shot& shot, double time) {
    return std::lround(time * shot.frameRate);
}

double snappedToFrame(const Shot& shot, double time) {
    return static_cast<double>(frameAt(shot, time)) / shot.frameRate;
}

double tidyTime(const Shot& shot, double time) {
    constexpr double dust = 1e-6;
    const double frame = snappedToFrame(shot, time);
    return std::abs(time - frame) < dust ? frame : roundTo(time, 9);
}

std::optional<std::size_t> keyOnFrameOf(const Shot& shot, double time) {
    const std::size_t before = keyIndexAt(shot.keys, time);
    const std::size_t after = std::min(before + 1, shot.keys.size() - 1);
    const bool isBeforeNearer = time - shot.keys[before].time <= shot.keys[after].time - time;
    // Between frames, the nearer key may be on another frame while the farther is on this one.
    for (const std::size_t key : {isBeforeNearer ? before : after, isBeforeNearer ? after : before}) {
        if (frameAt(shot, shot.keys[key].time) == frameAt(shot, time)) {
            return key;
        }
    }
    const bool isLastFrameOfBlock =
        isBeforeCut(shot, after) && frameAt(shot, shot.keys[after].time) == frameAt(shot, time) + 1;
    return isLastFrameOfBlock ? std::optional(after) : std::nullopt;
}

} // namespace twoshot
