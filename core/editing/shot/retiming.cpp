#include "core/editing/shot/retiming.h"

#include "core/assets/shared_settings.h"
#include "core/editing/shot/block_edits.h"
#include "core/editing/shot/key_shapes.h"

#include <map>

namespace twoshot {
namespace {

Phrase outsideHour() {
    return Phrase{uiText("Keys", "Everything must stay between the start and one hour")};
}

using NewTime = std::function<double(double)>;
/// By the index that each row has now.
using RowTimes = std::map<std::size_t, double>;

Phrase frameIsTaken(const Shot& shot, double time) {
    return {uiText("Keys", "Frame %1 already has a key"), {std::to_string(frameAt(shot, time))}};
}

/// Tangents that keep a path's shape are stretched with its segments, unless that would make the speed jump at the key.
void refitTangents(const Shot& before, std::size_t was, Shot& after, std::size_t now, bool keepsNeighbours) {
    const auto stretchOn = [&](std::ptrdiff_t side) -> std::optional<double> {
        const auto spanIn = [side](const Shot& shot, std::size_t key) {
            const std::size_t other = key + static_cast<std::size_t>(side);
            return other < shot.keys.size() ? shot.keys[other].time - shot.keys[key].time : 0;
        };
        return spanIn(before, was) != 0 && spanIn(after, now) != 0
                   ? std::optional(spanIn(after, now) / spanIn(before, was))
                   : std::nullopt;
    };
    const double first = stretchOn(-1).value_or(stretchOn(1).value_or(1));
    const double second = stretchOn(1).value_or(first);
    const bool isPaced = before.keys[was].pace.enabled || (was > 0 && before.keys[was - 1].pace.enabled);
    constexpr double same = 1e-6;
    if (!keepsNeighbours || (!isPaced && std::abs(first - second) > same)) {
        releaseTangents(after.keys.edit(now));
    } else if (std::abs(first - 1) + std::abs(second - 1) > same) {
        keepSlopes(after, now, slopesInForce(before, was).stretched(first, second));
    }
}

/// Gives keys their new times and puts them back in order. Only the stretch that they move over is touched. The edit's
/// cuts have been moved already.
std::optional<Phrase> moveKeys(const Shot& shot, ShotEdit& edit, const RowTimes& moves) {
    struct Place {
        double time;
        std::size_t key;
        bool isMoved;
    };
    const SharedList<ShotKey>& keys = shot.keys;
    const auto [earliest, latest] = std::ranges::minmax_element(moves, {}, &RowTimes::value_type::second);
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
        const bool areAtCut = place.time == before.time && keys[place.key].time == keys[before.key].time;
        if (!areAtCut && (place.time <= before.time + timeEpsilon || meet)) {
            return frameIsTaken(edit.shot, place.time);
        }
    }
    if (std::ranges::any_of(places, [&](const Place& place) {
            return blockAt(edit.shot, place.time) != blockAt(shot, keys[place.key].time);
        })) {
        return Phrase{uiText("Keys", "A key and a cut cannot pass each other")};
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
    const bool keepsOrder = std::ranges::is_sorted(order);
    for (std::size_t key = from; key < end; ++key) {
        if (keys[key].keepsShape) {
            refitTangents(shot, key, edit.shot, placeOf[key - from], keepsOrder);
        }
    }
    for (std::size_t& key : edit.selected.keys) {
        key = key >= from && key < end ? placeOf[key - from] : key;
    }
    return std::nullopt;
}

struct Retiming {
    NewTime newTime;
    bool stretches = false;
    bool takesPinned = true;
};

class Moves {
public:
    Moves(const Shot& shot, const Picks& picks, const Retiming& how) {
        for (const std::size_t marker : how.takesPinned ? picks.markers : Rows{}) {
            const double seconds = how.newTime(shot.markers[marker].time) - shot.markers[marker].time;
            add(shot, withAllPinned(shot, pickOf(Track::Markers, marker)),
                [&](double time) { return tidyTime(shot, time + seconds); });
        }
        add(shot, picks, how.newTime);
        on(Track::Keys).erase(0);
        for (const auto& [key, time] : shot.blocks.empty() ? RowTimes{} : on(Track::Keys)) {
            on(Track::Blocks).try_emplace(cutAt(shot, shot.keys[key].time).value_or(0), time);
        }
        on(Track::Blocks).erase(0);
        for (const auto& [block, time] : on(Track::Blocks)) {
            for (std::size_t key = keyIndexAt(shot.keys, shot.blocks[block].time);
                 shot.keys[key].time == shot.blocks[block].time; --key) {
                on(Track::Keys)[key] = time;
            }
        }
    }

    RowTimes& on(Track track) { return m_times[static_cast<std::size_t>(track)]; }

private:
    void add(const Shot& shot, const Picks& picks, const NewTime& newTime) {
        for (const Track track : tracks) {
            for (const std::size_t row : picks.on(track)) {
                on(track).insert_or_assign(on(track).end(), row, newTime(intervalOf(shot, track, row).from));
            }
        }
    }

    std::array<RowTimes, tracks.size()> m_times;
};

template <class Row>
bool moveRows(std::vector<Row>& rows, const RowTimes& moves, const Rows& stretched, const NewTime& newTime) {
    if constexpr (requires { rows[0].duration; }) {
        for (const std::size_t row : stretched) {
            rows[row].duration =
                validDuration.clamped(roundTo(newTime(rows[row].time + rows[row].duration) - moves.at(row), 6));
        }
    }
    const Range& allowed = tableOf(TableTag<Row>{}).find("time")->range;
    return std::ranges::all_of(moves,
                               [&](const auto& move) { return allowed.contains(rows[move.first].time = move.second); });
}

std::optional<Phrase> faultOfBlocks(const Shot& shot) {
    for (std::size_t block = 0; block < shot.blocks.size(); ++block) {
        if (spanOf(shot, block).to <= spanOf(shot, block).from + timeEpsilon) {
            return Phrase{uiText("Keys", "That would leave a block with no length")};
        }
    }
    return std::nullopt;
}

ShotEdit retimed(const Shot& shot, const Picks& picks, const Retiming& how) {
    if (picks == Picks{{0}}) {
        return {shot, picks, Phrase{uiText("Keys", "The first key stays at the start")}};
    }
    ShotEdit edit{shot, picks};
    Moves moves(shot, picks, how);
    const bool staysInside = std::ranges::all_of(tracksBesideKeys, [&](Track track) {
        return visitRows(edit.shot, track, [&](auto& rows) {
            return moveRows(rows, moves.on(track), how.stretches ? picks.on(track) : Rows{}, how.newTime);
        });
    });
    std::optional<Phrase> refusal = staysInside ? std::nullopt : std::optional(outsideHour());
    if (!refusal && !moves.on(Track::Keys).empty()) {
        refusal = moveKeys(shot, edit, moves.on(Track::Keys));
    }
    refusal = refusal ? refusal : faultOfBlocks(edit.shot);
    return refusal ? ShotEdit{shot, picks, std::move(refusal)} : edit;
}

/// A marker that follows a clip would only go back to it.
std::optional<ShotEdit> refusalForClips(const Shot& shot, const Picks& picks) {
    const auto follows = [&](std::size_t marker) { return followsClip(shot.markers[marker]); };
    return std::ranges::any_of(picks.markers, follows)
               ? std::optional(
                     ShotEdit{shot, picks, Phrase{uiText("Keys", "That marker follows a clip; move the clip")}})
               : std::nullopt;
}

NewTime shiftedBy(const Shot& shot, double seconds) {
    return [&shot, seconds](double time) { return tidyTime(shot, time + seconds); };
}

ShotEdit shifted(const Shot& shot, const Picks& picks, double seconds) {
    return std::abs(seconds) <= timeEpsilon ? ShotEdit{shot, picks} : retimed(shot, picks, {shiftedBy(shot, seconds)});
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

void unpinFromMissing(Shot& shot) {
    for (const Track track : tracks) {
        for (std::size_t row = 0; row < countOn(shot, track); ++row) {
            if (const std::string_view pin = pinOf(shot, track, row); !pin.empty() && !markerIndex(shot, pin)) {
                setPin(shot, track, row, {});
            }
        }
    }
}

/// Removes each cut that has lost one of its two keys. Returns false if one of them was beside another shot.
bool joinWhereKeysHaveGone(const Shot& before, Shot& after) {
    const auto hasPair = [](const Shot& shot, double time) {
        const std::size_t key = keyIndexAt(shot.keys, time);
        return shot.keys[key].time == time && isAfterCut(shot, key);
    };
    for (std::size_t block = after.blocks.size(); block-- > 1;) {
        const ShotBlock gone = after.blocks[block];
        ShotBlock& kept = after.blocks[block - 1];
        if (!hasPair(before, gone.time) || hasPair(after, gone.time)) {
            continue;
        }
        if (playsAnotherShot(gone) || playsAnotherShot(kept)) {
            return false;
        }
        kept.keysAfter = gone.keysAfter;
        forEachValueTrack([&](auto track) {
            for (auto& key : after.*track) {
                key.block = !key.block.empty() && key.block == gone.name ? kept.name : key.block;
            }
        });
        after.blocks.erase(after.blocks.begin() + static_cast<std::ptrdiff_t>(block));
    }
    return true;
}

void startAt(Shot& shot, double start) {
    const auto moveUp = [&](double& time) { time = std::max(tidyTime(shot, time - start), 0.0); };
    for (std::size_t key = 0; key < shot.keys.size(); ++key) {
        moveUp(shot.keys.edit(key).time);
    }
    for (const Track track : tracksBesideKeys) {
        visitRows(shot, track, [&](auto& rows) { std::ranges::for_each(rows, [&](auto& row) { moveUp(row.time); }); });
    }
}

/// Well past the rounding that makes two times one.
constexpr double justAfter = 100 * timeEpsilon;

} // namespace

ShotEdit movePicks(const Shot& shot, const Picks& picks, double seconds) {
    const std::optional<ShotEdit> refused = refusalForClips(shot, picks);
    return refused ? *refused : shifted(shot, picks, seconds);
}

ShotEdit ripplePicks(const Shot& shot, const Picks& picks, double seconds) {
    if (const std::optional<ShotEdit> refused = refusalForClips(shot, picks)) {
        return *refused;
    }
    const Picks carried = withAllAfter(shot, picks);
    if (const std::size_t first = carried.keys.empty() ? 0 : std::ranges::min(carried.keys);
        first > 0 && shot.keys[first].time + seconds < shot.keys[first - 1].time) {
        return {shot, picks, Phrase{uiText("Keys", "A ripple cannot pass the key before it")}};
    }
    ShotEdit edit = shifted(shot, picks == Picks{{0}} ? picks : carried, seconds);
    for (const Track track : tracks) {
        edit.selected.on(track).resize(picks.on(track).size());
    }
    return edit;
}

Picks withAllAfter(const Shot& shot, const Picks& picks) {
    return joined(picks, picksWithin(shot, {extentOf(shot, picks).from, longestDuration}));
}

Picks withAllPinned(const Shot& shot, const Picks& picks) {
    Picks pinned;
    for (const std::size_t marker : picks.markers) {
        for (const Track track : tracks) {
            for (std::size_t row = 0, count = countOn(shot, track); row < count; ++row) {
                if (pinOf(shot, track, row) == shot.markers[marker].name) {
                    pinned.on(track).push_back(row);
                }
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
    const Picks picks = pickOf(track, row);
    if (intervalOf(shot, track, row).from == time) {
        return {shot, picks};
    }
    const std::optional<ShotEdit> refused = refusalForClips(shot, picks);
    return refused ? *refused : retimed(shot, picks, {[time](double) { return time; }});
}

ShotEdit resize(const Shot& shot, Track track, std::size_t row, Interval interval) {
    const Picks picks = pickOf(track, row);
    const Interval was = intervalOf(shot, track, row);
    if (track == Track::Sounds) {
        interval.from = std::max(interval.from, was.from - shot.sounds[row].from);
    }
    if (interval.to - interval.from < validDuration.min) {
        return {shot, picks, Phrase{uiText("Keys", "It must end after it starts")}};
    }
    ShotEdit edit =
        retimed(shot, picks, {[&](double time) { return time == was.from ? interval.from : interval.to; }, true});
    if (track == Track::Sounds && !edit.refusal) {
        edit.shot.sounds[row].from =
            std::clamp(roundTo(shot.sounds[row].from + interval.from - was.from, 6), 0.0, longestSound);
    }
    return edit;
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
    if (blockAt(shot, time) != blockAt(shot, time + seconds - justAfter) ||
        cutAt(shot, tidyTime(shot, time + seconds))) {
        const ShotEdit shorter = trimBlock(shot, blockAt(shot, time), Side::Leave, -seconds, true);
        const bool endsAtCut = blockAt(shot, time) == blockAt(shot, time + seconds - justAfter);
        return endsAtCut
                   ? shorter
                   : ShotEdit{shot, {}, Phrase{uiText("Keys", "That time has a cut in it; trim or delete the blocks")}};
    }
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
    ShotEdit edit{shot};
    Shot& left = edit.shot;
    for (const Track track : tracksBesideKeys) {
        visitRows(left, track,
                  [&](auto& rows) { rows = without(rows, track == Track::Blocks ? Rows{} : picks.on(track)); });
    }
    unpinFromMissing(left);
    if (!picks.blocks.empty()) {
        const ShotEdit shorter = removeBlocks(left, picks.blocks, false);
        return shorter.refusal ? ShotEdit{shot, picks, shorter.refusal} : shorter;
    }
    left.keys = without(left.keys, picks.keys);
    if (left.keys.size() < 2) {
        return {shot, picks, Phrase{uiText("Keys", "A shot needs at least two keys")}};
    }
    if (!joinWhereKeysHaveGone(shot, left)) {
        return {shot, picks, Phrase{uiText("Keys", "That key is at a cut to another shot; trim or delete the block")}};
    }
    if (const double start = left.keys.front().time; start > 0) {
        startAt(left, start);
        edit.remark = {uiText("Keys", "A shot starts on its first key, so the others have moved %1 s earlier"),
                       {roundedText(start)}};
    }
    const std::optional<Phrase> fault = faultOfBlocks(left);
    return fault ? ShotEdit{shot, picks, fault} : edit;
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
    for (const Track track : tracksBesideKeys) {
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
