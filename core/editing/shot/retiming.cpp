#include "core/editing/shot/retiming.h"

#include "core/assets/shared_settings.h"

#include <map>

namespace twoshot {
namespace {

Phrase outsideHour() {
    return Phrase{uiText("Keys", "Everything must stay between the start and one hour")};
}

using NewTime = std::function<double(double)>;
/// By the index that each key has now.
using KeyTimes = std::map<std::size_t, double>;

Phrase frameIsTaken(const Shot& shot, double time) {
    return {uiText("Keys", "Frame %1 already has a key"), {std::to_string(frameAt(shot, time))}};
}

/// Gives keys their new times and puts them back in order. Only the stretch that they move over is touched.
std::optional<Phrase> moveKeys(ShotEdit& edit, const KeyTimes& moves) {
    struct Place {
        double time;
        std::size_t key;
        bool isMoved;
    };
    const SharedList<ShotKey> keys = edit.shot.keys;
    const auto [earliest, latest] = std::ranges::minmax_element(moves, {}, &KeyTimes::value_type::second);
    if (!validTime.contains(earliest->second) || !validTime.contains(latest->second)) {
        return outsideHour();
    }
    const std::size_t first = std::min(moves.begin()->first, keyIndexAt(keys, earliest->second));
    const std::size_t from = first - (first > 0 ? 1 : 0);
    const std::size_t end =
        std::min(std::max(moves.rbegin()->first, keyIndexAt(keys, latest->second)) + 2, keys.size());
    std::vector<Place> places;
    for (std::size_t key = from; key < end; ++key) {
        const auto moved = moves.find(key);
        places.push_back({moved == moves.end() ? keys[key].time : moved->second, key, moved != moves.end()});
    }
    std::ranges::stable_sort(places, {}, &Place::time);

    const auto areOnOneFrame = [&](double one, double other) {
        return frameAt(edit.shot, one) == frameAt(edit.shot, other);
    };
    for (std::size_t i = 1; i < places.size(); ++i) {
        const Place& before = places[i - 1];
        const Place& place = places[i];
        // Keys that came closer together than a frame, as imported ones may, are left so.
        const bool meet = (place.isMoved || before.isMoved) && areOnOneFrame(place.time, before.time) &&
                          std::abs(keys[place.key].time - keys[before.key].time) * edit.shot.frameRate > 1 - 1e-6;
        if (place.time <= before.time + timeEpsilon || meet) {
            return frameIsTaken(edit.shot, place.time);
        }
    }
    Rows order(places.size());
    Rows placeOf(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        order[i] = places[i].key;
        placeOf[places[i].key - from] = from + i;
    }
    edit.shot.keys.reorder(from, order);
    for (const auto& [key, time] : moves) {
        edit.shot.keys.edit(placeOf[key - from]).time = time;
    }
    for (std::size_t& key : edit.selected.keys) {
        key = key >= from && key < end ? placeOf[key - from] : key;
    }
    return std::nullopt;
}

template <class Span>
bool moveSpans(std::vector<Span>& spans, const Rows& rows, const NewTime& newTime, bool stretches) {
    for (const std::size_t row : rows) {
        Span& span = spans[row];
        const double start = newTime(span.time);
        span.duration = stretches ? std::clamp(roundTo(newTime(span.time + span.duration) - start, 6),
                                               validDuration.min, validDuration.max)
                                  : span.duration;
        span.time = start;
    }
    return std::ranges::all_of(spans, [](const Span& span) { return validTime.contains(span.time); });
}

struct Retiming {
    NewTime newTime;
    bool stretches = false;
    bool takesPinnedKeys = true;
};

ShotEdit retimed(const Shot& shot, const Picks& picks, const Retiming& how) {
    if (picks == Picks{{0}}) {
        return {shot, picks, Phrase{uiText("Keys", "The first key stays at the start")}};
    }
    ShotEdit edit{shot, picks};
    KeyTimes moves;
    bool staysInside = moveSpans(edit.shot.shakes, picks.shakes, how.newTime, how.stretches) &&
                       moveSpans(edit.shot.timeScales, picks.timeScales, how.newTime, how.stretches);
    for (const std::size_t row : picks.markers) {
        const ShotMarker& marker = shot.markers[row];
        const double time = edit.shot.markers[row].time = how.newTime(marker.time);
        staysInside = staysInside && validTime.contains(time);
        for (const std::size_t key : how.takesPinnedKeys ? withPinnedKeys(shot, {.markers = {row}}).keys : Rows{}) {
            moves[key] = tidyTime(shot, shot.keys[key].time + time - marker.time);
        }
    }
    for (const std::size_t key : picks.keys) {
        moves.insert_or_assign(moves.end(), key, how.newTime(shot.keys[key].time));
    }
    moves.erase(0);
    std::optional<Phrase> refusal = staysInside ? std::nullopt : std::optional(outsideHour());
    if (!refusal && !moves.empty()) {
        refusal = moveKeys(edit, moves);
    }
    return refusal ? ShotEdit{shot, picks, std::move(refusal)} : edit;
}

NewTime shiftedBy(const Shot& shot, double seconds) {
    return [&shot, seconds](double time) { return tidyTime(shot, time + seconds); };
}

template <class List>
List without(const List& list, const Rows& rows) {
    std::vector<bool> isGone(list.size());
    for (const std::size_t row : rows) {
        isGone[row] = true;
    }
    List kept;
    for (std::size_t row = 0; row < list.size(); ++row) {
        if (!isGone[row]) {
            kept.push_back(list[row]);
        }
    }
    return kept;
}

/// Shortens each span that a removal cuts into. One that starts inside it is moved to its far edge.
template <class Span>
void trimSpans(std::vector<Span>& spans, const Interval& removed) {
    for (Span& span : spans) {
        const double lost = std::min(span.time + span.duration, removed.to) - std::max(span.time, removed.from);
        if (lost > timeEpsilon && span.duration - lost >= validDuration.min - timeEpsilon) {
            span.duration = std::max(roundTo(span.duration - lost, 6), validDuration.min);
            span.time = span.time > removed.from + timeEpsilon ? removed.to : span.time;
        }
    }
}

/// Well past the rounding that makes two times one.
constexpr double justAfter = 100 * timeEpsilon;

} // namespace

ShotEdit movePicks(const Shot& shot, const Picks& picks, double seconds) {
    return std::abs(seconds) <= timeEpsilon ? ShotEdit{shot, picks} : retimed(shot, picks, {shiftedBy(shot, seconds)});
}

ShotEdit ripplePicks(const Shot& shot, const Picks& picks, double seconds) {
    const Picks carried = withAllAfter(shot, picks);
    if (const std::size_t first = carried.keys.empty() ? 0 : std::ranges::min(carried.keys);
        first > 0 && shot.keys[first].time + seconds < shot.keys[first - 1].time) {
        return {shot, picks, Phrase{uiText("Keys", "A ripple cannot pass the key before it")}};
    }
    ShotEdit edit = movePicks(shot, picks == Picks{{0}} ? picks : carried, seconds);
    for (const Track track : tracks) {
        edit.selected.on(track).resize(picks.on(track).size());
    }
    return edit;
}

Picks withAllAfter(const Shot& shot, const Picks& picks) {
    return joined(picks, picksWithin(shot, {extentOf(shot, picks).from, longestDuration}));
}

Picks withPinnedKeys(const Shot& shot, const Picks& picks) {
    Picks pinned;
    for (const std::size_t marker : picks.markers) {
        for (std::size_t key = 1; key < shot.keys.size(); ++key) {
            if (shot.keys[key].marker == shot.markers[marker].name) {
                pinned.keys.push_back(key);
            }
        }
    }
    return joined(picks, pinned);
}

ShotEdit scalePicks(const Shot& shot, const Picks& picks, double pivot, double factor, bool landsOnFrames) {
    const auto scaled = [&](double time) {
        const double exact = pivot + (time - pivot) * factor;
        return landsOnFrames && std::abs(time - pivot) > timeEpsilon ? snappedToFrame(shot, exact)
                                                                     : tidyTime(shot, exact);
    };
    if (factor <= 0) {
        return {shot, picks, Phrase{uiText("Keys", "A selection cannot be scaled to nothing")}};
    }
    return std::abs(factor - 1) <= timeEpsilon ? ShotEdit{shot, picks} : retimed(shot, picks, {scaled, true});
}

ShotEdit retime(const Shot& shot, Track track, std::size_t row, double time) {
    Picks picks;
    picks.on(track) = {row};
    return intervalOf(shot, track, row).from == time ? ShotEdit{shot, picks}
                                                     : retimed(shot, picks, {[time](double) { return time; }});
}

ShotEdit resize(const Shot& shot, Track track, std::size_t row, const Interval& interval) {
    Picks picks;
    picks.on(track) = {row};
    const Interval was = intervalOf(shot, track, row);
    if (interval.to - interval.from < validDuration.min) {
        return {shot, picks, Phrase{uiText("Keys", "It must end after it starts")}};
    }
    return retimed(shot, picks, {[&](double time) { return time == was.from ? interval.from : interval.to; }, true});
}

ShotEdit insertTime(const Shot& shot, double time, double seconds) {
    const Picks later = picksWithin(shot, {std::max(time, 0.0) + justAfter, longestDuration});
    if (later.count() == 0) {
        return {shot, {}, Phrase{uiText("Keys", "Nothing comes after the playhead")}};
    }
    ShotEdit edit = retimed(shot, later, {shiftedBy(shot, seconds), false, false});
    edit.selected = {};
    return edit;
}

ShotEdit removeTime(const Shot& shot, double time, double seconds) {
    time = std::max(time, 0.0);
    Shot trimmed = shot;
    trimSpans(trimmed.shakes, {time, time + seconds});
    trimSpans(trimmed.timeScales, {time, time + seconds});
    Picks doomed = picksWithin(trimmed, {time + justAfter, time + seconds - justAfter});
    // The key that the far edge brings up would land on one at the near edge.
    if (const auto beyond = keyOnFrameOf(shot, time + seconds); beyond && keyOnFrameOf(shot, time) &&
                                                                beyond != keyOnFrameOf(shot, time) &&
                                                                std::ranges::count(doomed.keys, *beyond) == 0) {
        doomed.keys.push_back(*beyond);
    }
    ShotEdit edit = deletePicks(trimmed, doomed);
    if (!edit.refusal &&
        (doomed.count() == 0 || picksWithin(edit.shot, {time + justAfter, longestDuration}).count() > 0)) {
        edit = insertTime(edit.shot, time, -seconds);
    }
    if (edit.refusal) {
        return {shot, {}, edit.refusal};
    }
    if (doomed.count() > 0) {
        edit.remark = {uiText("Keys", "Keys, markers and effects deleted with that time: %1"),
                       {std::to_string(doomed.count())}};
    }
    return edit;
}

ShotEdit deletePicks(const Shot& shot, const Picks& picks) {
    ShotEdit edit{{shot.name, shot.frameRate, without(shot.keys, picks.keys), without(shot.markers, picks.markers),
                   without(shot.shakes, picks.shakes), without(shot.timeScales, picks.timeScales), shot.walls,
                   shot.keepsItsWidth, shot.topTurnRate, shot.unknownKeys}};
    Shot& left = edit.shot;
    if (left.keys.size() < 2) {
        return {shot, picks, Phrase{uiText("Keys", "A shot needs at least two keys")}};
    }
    const double start = left.keys.front().time;
    const auto moveUp = [&](double& time) { time = start > 0 ? std::max(tidyTime(shot, time - start), 0.0) : time; };
    for (std::size_t i = 0; i < left.keys.size(); ++i) {
        ShotKey& key = left.keys.edit(i);
        moveUp(key.time);
        key.marker = markerIndex(left, key.marker) ? key.marker : "";
    }
    std::ranges::for_each(left.markers, moveUp, &ShotMarker::time);
    std::ranges::for_each(left.shakes, moveUp, &Shake::time);
    std::ranges::for_each(left.timeScales, moveUp, &TimeScale::time);
    if (start > 0) {
        edit.remark = {uiText("Keys", "A shot starts on its first key, so the others have moved %1 s earlier"),
                       {roundedText(start)}};
    }
    return edit;
}

double snappedTime(const Shot& shot, double time, const Snapping& snapping, const Picks& moving) {
    if (!snapping.isOn) {
        return roundTo(time, 3);
    }
    std::vector<double> targets = snapping.otherTimes;
    const auto offer = [&](Track track, std::size_t row) {
        if (std::ranges::count(moving.on(track), row) == 0) {
            const Interval interval = intervalOf(shot, track, row);
            targets.insert(targets.end(), {interval.from, interval.to});
        }
    };
    for (const Track track : std::span(tracks).subspan(1)) {
        for (std::size_t row = 0; row < countOn(shot, track); ++row) {
            offer(track, row);
        }
    }
    if (const std::size_t before = keyIndexAt(shot.keys, time); snapping.toKeys) {
        offer(Track::Keys, before);
        offer(Track::Keys, std::min(before + 1, shot.keys.size() - 1));
    }
    const auto away = [time](double target) { return std::abs(target - time); };
    const auto nearest = std::ranges::min_element(targets, {}, away);
    return nearest != targets.end() && away(*nearest) <= snapping.reach ? tidyTime(shot, *nearest)
                                                                        : snappedToFrame(shot, time);
}

} // namespace twoshot
