#include "core/editing/shot/track_edits.h"

#include "core/assets/shared_settings.h"
#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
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

/// Returns the number of keys that were replaced.
std::size_t mergeKeys(ShotEdit& edit, const std::vector<ShotKey>& pasted) {
    std::map<double, std::pair<const ShotKey*, bool>> byTime;
    const Shot before = edit.shot;
    for (const ShotKey& key : before.keys) {
        byTime[key.time] = {&key, false};
    }
    std::size_t replaced = 0;
    for (const ShotKey& key : pasted) {
        if (const std::optional<std::size_t> there = keyOnFrameOf(before, key.time)) {
            replaced += byTime.erase(before.keys[*there].time);
        }
    }
    for (const ShotKey& key : pasted) {
        byTime[key.time] = {&key, true};
    }
    edit.shot.keys = {};
    for (const auto& [time, entry] : byTime) {
        if (entry.second) {
            edit.selected.keys.push_back(edit.shot.keys.size());
        }
        edit.shot.keys.push_back(*entry.first);
    }
    return replaced;
}

} // namespace

ShotEdit addToTrack(const Shot& shot, Track track, double time) {
    time = snappedToFrame(shot, std::clamp(time, validTime.min, validTime.max));
    ShotEdit edit{shot};
    if (track == Track::Markers) {
        append(edit.shot.markers, edit.selected.markers, {freeMarkerName(shot, "marker")}, time);
    } else if (track == Track::Shakes) {
        append(edit.shot.shakes, edit.selected.shakes, {}, time);
    } else {
        append(edit.shot.timeScales, edit.selected.timeScales, {}, time);
    }
    return edit;
}

ShotEdit renameMarker(const Shot& shot, std::size_t marker, const std::string& name) {
    ShotEdit edit{shot, {.markers = {marker}}};
    if (name.empty() || markerIndex(shot, name).value_or(marker) != marker) {
        edit.refusal = {uiText("Keys", "Each marker needs a name of its own")};
        return edit;
    }
    edit.shot.markers[marker].name = name;
    for (std::size_t key = 0; key < shot.keys.size(); ++key) {
        if (shot.keys[key].marker == shot.markers[marker].name) {
            edit.shot.keys.edit(key).marker = name;
        }
    }
    return edit;
}

std::string copyOf(const Shot& shot, const Picks& picks) {
    const double start = extentOf(shot, picks).from;
    const Shot clip{.keys = clippedRows(shot, shot.keys, picks.keys, start),
                    .markers = clippedRows(shot, shot.markers, picks.markers, start),
                    .shakes = clippedRows(shot, shot.shakes, picks.shakes, start),
                    .timeScales = clippedRows(shot, shot.timeScales, picks.timeScales, start)};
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
    for (const Shake& shake : clip->shakes) {
        append(edit.shot.shakes, edit.selected.shakes, shake, later(shake));
    }
    for (const TimeScale& span : clip->timeScales) {
        append(edit.shot.timeScales, edit.selected.timeScales, span, later(span));
    }
    std::vector<ShotKey> keys(clip->keys.begin(), clip->keys.end());
    for (ShotKey& key : keys) {
        key.time = later(key);
        // A key stays pinned to a marker that came with it, or that is already on its frame.
        const std::optional<std::size_t> own = markerIndex(shot, key.marker);
        const bool isAtHome = own && !markerNames.contains(key.marker) &&
                              frameAt(shot, shot.markers[*own].time) == frameAt(shot, key.time);
        if (key.time <= 0 || !isAtHome) {
            key.marker = key.time > 0 && markerNames.contains(key.marker) ? markerNames[key.marker] : "";
        }
    }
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
