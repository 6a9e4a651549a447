#include "core/editing/shot/track_edits.h"

#include "core/assets/shared_settings.h"
#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/editing/shot/block_edits.h"
#include "core/editing/shot/footage.h"
#include "core/editing/shot/retiming.h"
#include "core/evaluator/shot/solving.h"
#include "core/settings/checking.h"
#include "core/settings/reading.h"
#include "core/settings/writing.h"

#include <map>

namespace twoshot {
namespace {

constexpr std::string_view clipFormat = "twoshot.keys";

std::string freeMarkerName(const Shot& shot, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; markerIndex(shot, name); ++number) {
        name = wanted + ' ' + std::to_string(number);
    }
    return name;
}

template <class List>
List clippedRows(const Shot& shot, const List& list, Rows rows, double start) {
    std::ranges::sort(rows);
    List picked;
    for (const std::size_t row : rows) {
        auto copy = list[row];
        copy.time = tidyTime(shot, copy.time - start);
        picked.push_back(std::move(copy));
    }
    return picked;
}

/// Rows of a shot, which need not make a valid one.
std::optional<Shot> readClip(std::string_view text) {
    const ParsedJson parsed = parseJson(text);
    const Json* format = parsed.value.member("format");
    const Json* rows = parsed.value.member("rows");
    if (parsed.error || !format || *format != Json(std::string(clipFormat)) || !rows) {
        return std::nullopt;
    }
    Shot clip;
    Issues issues;
    readRecord(*rows, recordOf(clip), issues);
    checkRecord(clip, issues);
    std::erase_if(issues, [](const Issue& issue) { return issue.pointer == pointerOf(Track::Keys); });
    return firstError(issues) ? std::nullopt : std::optional(std::move(clip));
}

template <class Row>
void append(std::vector<Row>& rows, Rows& selected, Row row, double time) {
    row.time = time;
    selected.push_back(rows.size());
    rows.push_back(std::move(row));
}

/// Returns the number of keys that were replaced. Two pasted keys that share a time make a cut.
std::size_t mergeKeys(ShotEdit& edit, const std::vector<ShotKey>& pasted) {
    // By time, and of two at a cut the outgoing one first.
    using Place = std::pair<double, bool>;
    std::map<Place, std::pair<ShotKey, bool>> byPlace;
    const Shot before = edit.shot;
    for (std::size_t key = 0; key < before.keys.size(); ++key) {
        byPlace[{before.keys[key].time, !isBeforeCut(before, key)}] = {before.keys[key], false};
    }
    std::size_t replaced = 0;
    for (std::size_t i = 0; i < pasted.size(); ++i) {
        ShotKey key = pasted[i];
        const bool isOutgoing = i + 1 < pasted.size() && pasted[i + 1].time == key.time;
        const std::size_t there = keyIndexAt(before.keys, key.time + 0.5 / before.frameRate);
        if (const double time = before.keys[there].time; frameAt(before, time) == frameAt(before, key.time)) {
            const auto old = byPlace.find({time, !isOutgoing});
            const bool replaces = old != byPlace.end() && !old->second.second;
            key.time = cutAt(before, time) ? time : key.time;
            replaced += replaces ? byPlace.erase({time, !isOutgoing}) : 0;
        }
        byPlace[{key.time, !isOutgoing}] = {key, true};
    }
    edit.shot.keys = {};
    for (const auto& [place, entry] : byPlace) {
        const bool isCut = !place.second && !cutAt(edit.shot, place.first);
        if (isCut && (place.first == 0 || place.first == byPlace.rbegin()->first.first)) {
            continue;
        }
        if (std::vector<ShotBlock>& blocks = edit.shot.blocks; isCut) {
            blocks.resize(std::max<std::size_t>(blocks.size(), 1), {freeBlockName({})});
            blocks.insert(blocks.begin() + static_cast<std::ptrdiff_t>(blockAt(edit.shot, place.first)) + 1,
                          {freeBlockName(blocks), place.first});
        }
        edit.selected.keys.insert(edit.selected.keys.end(), entry.second ? 1 : 0, edit.shot.keys.size());
        edit.shot.keys.push_back(entry.first);
    }
    return replaced;
}

template <Keyed What>
void addValueKey(ValueKeys<What>& keys, Rows& selected, const Shot& shot, double time, const SceneAt& sceneAt) {
    constexpr double transitionTime = 0.5;
    if (What >= Keyed::Letterbox && keys.empty()) {
        // A fade in the first half comes from black. Bars, and a later fade, come in.
        const double first = What == Keyed::Fade && time < durationOf(shot) / 2 ? 1 : 0;
        const double start = std::max(std::min(time, snappedToFrame(shot, durationOf(shot) - transitionTime)), 0.0);
        keys = {{start, first}, {snappedToFrame(shot, start + transitionTime), 1 - first}};
        selected = {1};
        return;
    }
    const ShotSolution solved = solveShot(shot, time, sceneAt(time));
    const ScreenCover cover = screenCoverAt(shot, time, 0);
    const double usual = ValueKey<What>{}.value;
    const bool isSolved = solved.fault == ShotFault::None;
    const std::array played{
        channelAt(shot, Channel::FieldOfView, time).value_or(isSolved ? solved.camera.pose.fieldOfView : usual),
        isSolved ? solved.camera.focus : usual, channelAt(shot, Channel::Roll, time).value_or(usual),
        2 * cover.letterbox, cover.fade};
    ValueKey<What>& key = valueKeyOnFrame(keys, shot, time);
    key.value = tableOf(TableTag<ValueKey<What>>{})
                    .find("value")
                    ->range.clamped(roundTo(played[static_cast<std::size_t>(What)], 3));
    selected = {static_cast<std::size_t>(&key - keys.data())};
}

} // namespace

ShotEdit addToTrack(const Shot& shot, Track track, double time, const SceneAt& sceneAt) {
    time = snappedToFrame(shot, validTime.clamped(time));
    if (track == Track::Blocks) {
        return cutAtFrame(shot, time, sceneAt);
    }
    ShotEdit edit{shot};
    visitRows(edit.shot, track, [&]<class Row>(std::vector<Row>& rows) {
        if constexpr (requires { rows[0].value; }) {
            addValueKey(rows, edit.selected.on(track), shot, time, sceneAt);
        } else {
            append(rows, edit.selected.on(track), Row{}, time);
        }
    });
    if (track == Track::Markers) {
        edit.shot.markers.back().name = freeMarkerName(shot, "marker");
    }
    return edit;
}

ShotEdit addSound(const Shot& shot, double time, const std::string& path, double length) {
    ShotEdit edit = addToTrack(shot, Track::Sounds, time);
    edit.shot.sounds.back().path = path;
    edit.shot.sounds.back().duration = validDuration.clamped(roundTo(length, 3));
    return edit;
}

ShotEdit pinPicks(const Shot& shot, const Picks& picks, const std::string& marker) {
    if (!marker.empty() && std::ranges::count(picks.keys, 0) + std::ranges::count(picks.blocks, 0) > 0) {
        return {shot, picks, Phrase{uiText("Keys", "The first key stays at the start, so it cannot be pinned")}};
    }
    ShotEdit edit{shot, picks};
    for (const Track track : tracks) {
        std::ranges::for_each(picks.on(track), [&](std::size_t row) { setPin(edit.shot, track, row, marker); });
    }
    return edit;
}

ShotEdit renameMarker(const Shot& shot, std::size_t marker, const std::string& name) {
    ShotEdit edit{shot, {.markers = {marker}}};
    if (name.empty() || markerIndex(shot, name).value_or(marker) != marker) {
        edit.refusal = {uiText("Keys", "Each marker needs a name of its own")};
        return edit;
    }
    const Picks pinned = withAllPinned(shot, edit.selected);
    for (const Track track : tracks) {
        std::ranges::for_each(pinned.on(track), [&](std::size_t row) { setPin(edit.shot, track, row, name); });
    }
    edit.shot.markers[marker].name = name;
    return edit;
}

std::string copyOf(const Shot& shot, const Picks& picks) {
    const double start = extentOf(shot, picks).from;
    Shot clip = shot;
    clip.keys = clippedRows(shot, shot.keys, picks.keys, start);
    for (const Track track : tracksBesideKeys) {
        visitRows(clip, track, [&](auto& rows) {
            rows = clippedRows(shot, rows, track == Track::Blocks ? Rows{} : picks.on(track), start);
        });
    }
    return toFileText(Json::Object{{"format", std::string(clipFormat)}, {"rows", writeRecord(clip)}});
}

ShotEdit paste(const Shot& shot, std::string_view text, double time) {
    const std::optional<Shot> clip = readClip(text);
    if (!clip) {
        return {shot, {}, Phrase{uiText("Keys", "The clipboard holds no keys")}};
    }
    const double start = snappedToFrame(shot, std::max(time, 0.0));
    const auto later = [&](const auto& row) { return tidyTime(shot, start + row.time); };
    ShotEdit edit{shot};
    std::map<std::string, std::string> markerNames;
    for (ShotMarker marker : clip->markers) {
        marker.name = markerNames[marker.name] = freeMarkerName(edit.shot, marker.name);
        append(edit.shot.markers, edit.selected.markers, marker, later(marker));
    }
    // A row stays pinned to a marker that came with it, or that is already on its frame.
    const auto arrived = [&](auto row) {
        row.time = later(row);
        const std::optional<std::size_t> own = markerIndex(shot, row.marker);
        const bool isAtHome = own && !markerNames.contains(row.marker) &&
                              frameAt(shot, shot.markers[*own].time) == frameAt(shot, row.time);
        if (row.time <= 0 || !isAtHome) {
            row.marker = row.time > 0 && markerNames.contains(row.marker) ? markerNames[row.marker] : "";
        }
        return row;
    };
    const auto pasteSpans = [&](auto member, Track track) {
        for (const auto& row : (*clip).*member) {
            append(edit.shot.*member, edit.selected.on(track), arrived(row), later(row));
        }
    };
    pasteSpans(&Shot::shakes, Track::Shakes);
    pasteSpans(&Shot::timeScales, Track::TimeScales);
    pasteSpans(&Shot::sounds, Track::Sounds);
    forEachValueTrack([&](auto track) {
        for (const auto& row : (*clip).*track) {
            auto& key = valueKeyOnFrame(edit.shot.*track, shot, later(row));
            key = {key.time, row.value, row.interpolation, arrived(row).marker, key.block};
        }
    });
    std::vector<ShotKey> keys;
    std::ranges::transform(clip->keys, std::back_inserter(keys), arrived);
    if (const std::size_t replaced = mergeKeys(edit, keys); replaced > 0) {
        edit.remark = {uiText("Keys", "Keys that were replaced by the paste: %1"), {std::to_string(replaced)}};
    }
    Issues issues;
    checkRecord(edit.shot, issues);
    checkRules(edit.shot, issues);
    const Issue* error = firstError(issues);
    return error ? ShotEdit{shot, {}, error->message} : edit;
}

} // namespace twoshot
