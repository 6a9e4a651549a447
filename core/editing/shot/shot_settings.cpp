#include "core/editing/shot/shot_settings.h"

#include "core/editing/shot/block_edits.h"
#include "core/editing/shot/curve_edits.h"
#include "core/editing/shot/key_edits.h"
#include "core/editing/shot/key_shapes.h"
#include "core/editing/shot/reframing.h"
#include "core/editing/shot/retiming.h"
#include "core/editing/shot/track_edits.h"
#include "core/evaluator/shot/solving.h"

#include <charconv>

namespace twoshot {
namespace {

/// A pointer such as /keys/2/composed/roll, taken apart.
struct RowSetting {
    Track track;
    std::size_t row;
    std::string_view member;
};

std::optional<RowSetting> rowSettingAt(const Shot& shot, std::string_view pointer) {
    const std::size_t rowStart = std::min(pointer.find('/', 1), pointer.size() - 1) + 1;
    const std::optional<Track> track = trackAt(pointer.substr(0, rowStart - 1));
    std::size_t row = 0;
    const auto [end, error] = std::from_chars(pointer.data() + rowStart, pointer.data() + pointer.size(), row);
    if (!track || error != std::errc{} || row >= countOn(shot, *track)) {
        return std::nullopt;
    }
    return RowSetting{*track, row, pointer.substr(static_cast<std::size_t>(end - pointer.data()))};
}

std::optional<ShotEdit> setKeySetting(const Shot& shot, std::size_t key, std::string_view member, const Json& value,
                                      const SceneAt& sceneAt) {
    if (!value.flag()) {
        return std::nullopt;
    }
    if (member == "/composed/enabled") {
        return convertKeys(shot, {key}, *value.flag(), sceneAt);
    }
    if (member == "/useTangents") {
        return setTangentMode(shot, {key}, *value.flag() ? TangentMode::Joined : TangentMode::Automatic);
    }
    if (member == "/brokenTangents") {
        return setTangentMode(shot, {key}, *value.flag() ? TangentMode::Broken : TangentMode::Joined);
    }
    return std::nullopt;
}

/// A marker that is given another clip, or another end to count from, stays and takes the moment that it is at.
void adjustMarker(ShotMarker& marker, std::string_view member) {
    if (member == "/clip" || member == "/countsFrom") {
        marker.clipTime.reset();
    }
    if (member == "/clip") {
        marker.role.clear();
    }
}

} // namespace

std::optional<ShotEdit> setShotSetting(const Shot& shot, std::string_view pointer, const Json& value,
                                       const SceneAt& sceneAt) {
    const std::optional<RowSetting> place = rowSettingAt(shot, pointer);
    if (!place) {
        return std::nullopt;
    }
    const auto& [track, row, member] = *place;
    if (member == "/time" && value.number()) {
        return track == Track::Blocks ? rollCut(shot, row, *value.number(), sceneAt)
                                      : retime(shot, track, row, *value.number());
    }
    if (member == "/marker" && value.text()) {
        return pinPicks(shot, pickOf(track, row), *value.text());
    }
    if (track == Track::Blocks && member == "/name" && value.text()) {
        return renameBlock(shot, row, *value.text());
    }
    if (track == Track::Markers && member == "/name" && value.text()) {
        return renameMarker(shot, row, *value.text());
    }
    return track == Track::Keys ? setKeySetting(shot, row, member, value, sceneAt) : std::nullopt;
}

void adjustKeyAfterEdit(const Shot& before, Shot& after, std::string_view pointer, const SceneAt& sceneAt) {
    const std::optional<RowSetting> place = rowSettingAt(after, pointer);
    if (place && place->track == Track::Markers) {
        adjustMarker(after.markers[place->row], place->member);
    }
    if (!place || place->track != Track::Keys) {
        return;
    }
    if (std::ranges::any_of(
            std::array{"/position", "/rotation", "/composed", "/fieldOfView", "/focusDistance", "/aperture"},
            [&](const char* pose) { return place->member.starts_with(pose); })) {
        releaseShape(after, place->row);
    }
    ShotKey& key = after.keys.edit(place->row);
    key.keepsShape = key.keepsShape && !place->member.starts_with("/tangents");
    for (Anchor* anchor : {&key.composed.placement.anchor, &key.composed.aim.anchor, &key.composed.focus.anchor}) {
        if (anchor->kind == AnchorKind::Centre && anchor->roles.empty() && place->member.ends_with("/kind")) {
            anchor->roles = {{std::string(playerRole)}, {std::string(targetRole)}};
        }
        if (anchor->kind == AnchorKind::Bodies && anchor->bodies.empty() && place->member.ends_with("/kind")) {
            anchor->bodies = {{std::string(playerRole)}, {std::string(targetRole)}};
        }
    }
    for (Tangent& tangent : key.tangents) {
        if (!key.brokenTangents && place->member.starts_with("/tangents/")) {
            const Tangent* was =
                &before.keys[place->row].tangents[static_cast<std::size_t>(&tangent - key.tangents.data())];
            tangent.arrive = tangent.leave = tangent.leave == was->leave ? tangent.arrive : tangent.leave;
        }
    }
    if (place->member.ends_with("/mode") || place->member.ends_with("/frame")) {
        const ShotScene scene = sceneAt(key.time);
        if (const ShotSolution shown = solveKey(before.keys[place->row], scene); shown.fault == ShotFault::None) {
            key = reframed(key, shown.camera, scene).value_or(key);
        }
    }
}

std::optional<Track> trackAt(std::string_view list) {
    const auto found = std::ranges::find(tracks, list, pointerOf);
    return found == tracks.end() ? std::nullopt : std::optional(*found);
}

} // namespace twoshot
