#include "core/editing/shot/shot_edit.h"

#include "core/base/numbers.h"

#include <set>

namespace twoshot {

std::string_view pointerOf(Track track) {
    constexpr std::array<std::string_view, tracks.size()> pointers{"/keys", "/markers", "/shakes", "/timeScales"};
    return pointers[static_cast<std::size_t>(track)];
}

std::size_t countOn(const Shot& shot, Track track) {
    return std::array{shot.keys.size(), shot.markers.size(), shot.shakes.size(),
                      shot.timeScales.size()}[static_cast<std::size_t>(track)];
}

Interval intervalOf(const Shot& shot, Track track, std::size_t row) {
    const auto ofSpan = [](const auto& span) { return Interval{span.time, span.time + span.duration}; };
    switch (track) {
    case Track::Keys:
        return {shot.keys[row].time, shot.keys[row].time};
    case Track::Markers:
        return {shot.markers[row].time, shot.markers[row].time};
    case Track::Shakes:
        return ofSpan(shot.shakes[row]);
    case Track::TimeScales:
        break;
    }
    return ofSpan(shot.timeScales[row]);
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
    for (const Track track : std::span(tracks).subspan(1)) {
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
        for (std::size_t row = isInOrder ? keyIndexAt(shot.keys, times.from) : 0; row < end; ++row) {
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
        shown.push_back({isSelected ? *picked : (end == shot.keys.size() && first > 0 ? end - 1 : first), isSelected});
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
    const std::size_t nearer = time - shot.keys[before].time <= shot.keys[after].time - time ? before : after;
    return frameAt(shot, shot.keys[nearer].time) == frameAt(shot, time) ? std::optional(nearer) : std::nullopt;
}

} // namespace twoshot
