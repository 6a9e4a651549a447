#include "core/editing/shot/key_edits.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/editing/shot/reframing.h"
#include "core/evaluator/shot/solving.h"
#include "core/settings/checking.h"

namespace twoshot {
namespace {

ShotKey activeView(const ShotKey& key, const CameraPose& camera, const ShotScene& scene) {
    return isPlaced(key) ? reframed(key, camera, scene).value_or(key)
                         : composedToShow(key, camera, scene, {&key.composed, 1});
}

/// Copies the previous key's angles, so that the next reframing is unwrapped to lie near them.
void unwrapLike(ShotKey& key, const ShotKey& previous) {
    for (const Channel channel : unwrappedChannels) {
        double* own = valueOf(key, channel);
        const double* before = valueOf(previous, channel);
        if (own && before && std::abs(*own - *before) <= 180) {
            *own = *before;
        }
    }
}

void takeValuesAt(ShotKey& key, const Segment& segment) {
    constexpr int decimals = 5;
    for (const Channel channel : channels) {
        if (double* value = valueOf(key, channel)) {
            *value = roundTo(segment.valueAt(channel, key.time).value_or(*value), decimals);
        }
    }
    const auto takePlace = [&](auto part) {
        const Vec3 place = segment.placeAt(key.time, part);
        placeOf((key.composed.*part).anchor) = {roundTo(place.x, decimals), roundTo(place.y, decimals),
                                                roundTo(place.z, decimals)};
    };
    takePlace(&Composed::placement);
    takePlace(&Composed::aim);
    key.composed.placement.growth = roundTo(segment.growthAt(key.time), decimals);
}

bool looksSame(const Pose& first, const Pose& second) {
    return distance(first.position, second.position) < 0.1 && std::abs(first.fieldOfView - second.fieldOfView) < 0.01 &&
           distance(axesOf(first.rotation).forward, axesOf(second.rotation).forward) < 2e-4;
}

Phrase unsolved(const Shot& shot, std::size_t key) {
    return {uiText("Keys", "The key on frame %1 cannot be solved here, so it has no picture to keep"),
            {std::to_string(frameAt(shot, shot.keys[key].time))}};
}

ShotKey converted(const Shot& shot, std::size_t index, const CameraPose& camera, const ShotScene& scene) {
    ShotKey key = shot.keys[index];
    const ShotKey& before = shot.keys[index - (index > 0 ? 1 : 0)];
    const ShotKey& after = shot.keys[std::min(index + 1, shot.keys.size() - 1)];
    key.useTangents = key.brokenTangents = false;
    key.tangents.clear();
    if (!isPlaced(key)) {
        key.composed = {};
        key.rotation = isPlaced(before) ? before.rotation : after.rotation;
        return activeView(key, camera, scene);
    }
    // Prefer a neighbour's anchors and modes, so that the two keys can be interpolated as curves.
    std::vector<Composed> forms;
    for (const ShotKey* neighbour : {&before, &after}) {
        if (!isPlaced(*neighbour)) {
            forms.push_back(neighbour->composed);
        }
    }
    key = composedToShow(key, camera, scene, forms);
    key.position = ShotKey{}.position;
    key.rotation = {};
    if (std::abs(solveKey(key, scene).camera.focus - camera.focus) > 0.05) {
        key.composed.focus.mode = FocusMode::Distance;
    }
    return key;
}

template <class Change>
ShotEdit changeKeys(const Shot& shot, const Rows& keys, Change change) {
    ShotEdit edit{shot, {keys}};
    for (const std::size_t key : keys) {
        change(edit.shot.keys.edit(key));
    }
    return edit;
}

} // namespace

ShotKey keyBetween(const Shot& shot, double time, const ShotScene& scene) {
    const Segment segment(shot, keyIndexAt(shot.keys, time));
    ShotKey key = segment.from();
    key.time = time;
    key.marker.clear();
    key.useTangents = key.brokenTangents = false;
    key.tangents.clear();
    key.unknownKeys.clear();
    if (!segment.isMixed()) {
        takeValuesAt(key, segment);
    }
    // Reframe the key to make up for anything that has no curve, such as a change of lens mode.
    const ShotSolution played = solveShot(shot, time, scene);
    const ShotSolution own = solveKey(key, scene);
    const bool differs =
        segment.isMixed() || (own.fault == ShotFault::None && !looksSame(own.camera.pose, played.camera.pose));
    const ShotKey shown = differs && played.fault == ShotFault::None ? activeView(key, played.camera, scene) : key;
    // A picture at the edge of the world may need numbers that are out of range.
    Issues issues;
    checkRecord(shown, issues);
    return firstError(issues) ? key : shown;
}

ShotEdit insertKey(const Shot& shot, double time, const SceneAt& sceneAt) {
    time = snappedToFrame(shot, std::clamp(time, validTime.min, validTime.max));
    if (const std::optional<std::size_t> there = keyOnFrameOf(shot, time)) {
        return {shot, {{*there}}};
    }
    const std::size_t place = keyIndexAt(shot.keys, time) + 1;
    ShotEdit edit{shot, {{place}}};
    edit.shot.keys.insert(place, keyBetween(shot, time, sceneAt(time)));
    return edit;
}

ShotEdit keyPose(const Shot& shot, double time, const Pose& pose, const SceneAt& sceneAt) {
    ShotEdit edit = insertKey(shot, time, sceneAt);
    const std::size_t index = edit.selected.keys.front();
    const bool replaces = edit.shot.keys.size() == shot.keys.size();
    ShotKey key = edit.shot.keys[index];
    if (!replaces) {
        unwrapLike(key, edit.shot.keys[index - 1]);
    }
    key = activeView(key, {pose, key.focusDistance}, sceneAt(key.time));

    Text remark = replaces ? uiText("Keys", "Replaced the key on frame %1") : uiText("Keys", "Added a key on frame %1");
    if (!areAlike(key, edit.shot.keys[index])) {
        remark = uiText(
            "Keys",
            "The key on frame %1 could not show this view as it was composed, so its anchors or modes have changed");
    }
    edit.remark = {remark, {std::to_string(frameAt(shot, key.time))}};
    edit.shot.keys.edit(index) = std::move(key);
    return edit;
}

ShotEdit moveKeysOnStage(const Shot& shot, const Rows& keys, const Vec3& travel, const Rotation& turn,
                         const SceneAt& sceneAt) {
    ShotEdit edit{shot, {keys}};
    for (const std::size_t index : keys) {
        ShotKey key = shot.keys[index];
        const ShotScene scene = sceneAt(key.time);
        const ShotSolution solved = solveKey(key, scene);
        if (solved.fault != ShotFault::None) {
            return {shot, {keys}, unsolved(shot, index)};
        }
        Pose pose = solved.camera.pose;
        pose.position += travel;
        pose.rotation = {pose.rotation.pitch + turn.pitch, pose.rotation.yaw + turn.yaw,
                         pose.rotation.roll + turn.roll};
        // A turn by hand is not wrapped, however far it goes.
        key.rotation = isPlaced(key) ? scene.space.toLocal(pose).rotation : key.rotation;
        std::optional<ShotKey> changed =
            travel == Vec3(0) ? reframed(key, {pose, key.focusDistance}, scene) : reframedAt(key, pose, scene);
        if (!changed) {
            return {shot, {keys}, Phrase{uiText("Keys", "The key's anchors and modes cannot show that picture")}};
        }
        edit.shot.keys.edit(index) = std::move(*changed);
    }
    return edit;
}

ShotEdit convertKeys(const Shot& shot, const Rows& keys, bool composed, const SceneAt& sceneAt) {
    ShotEdit edit{shot, {keys}};
    Rows inOrder = keys;
    std::ranges::sort(inOrder);
    for (const std::size_t index : inOrder) {
        if (shot.keys[index].composed.enabled == composed) {
            continue;
        }
        const ShotScene scene = sceneAt(shot.keys[index].time);
        const ShotSolution solved = solveKey(shot.keys[index], scene);
        if (solved.fault != ShotFault::None) {
            return {shot, {keys}, unsolved(shot, index)};
        }
        ShotKey key = converted(edit.shot, index, solved.camera, scene);
        edit.shot.keys.edit(index) = std::move(key);
    }
    return edit;
}

ShotEdit setInterpolation(const Shot& shot, const Rows& keys, Interpolation interpolation) {
    return changeKeys(shot, keys, [&](ShotKey& key) { key.interpolation = interpolation; });
}

ShotEdit pinKeys(const Shot& shot, const Rows& keys, const std::string& marker) {
    if (!marker.empty() && std::ranges::count(keys, 0) > 0) {
        return {shot, {keys}, Phrase{uiText("Keys", "The first key stays at the start, so it cannot be pinned")}};
    }
    return changeKeys(shot, keys, [&](ShotKey& key) { key.marker = marker; });
}

bool isReachedLongWay(const Shot& shot, std::size_t key) {
    return key > 0 && longTurnBetween(shot.keys[key - 1], shot.keys[key]);
}

ShotEdit takeShortWay(const Shot& shot, const Rows& keys) {
    ShotEdit edit{shot, {keys}};
    SharedList<ShotKey>& all = edit.shot.keys;
    for (const std::size_t key : keys) {
        while (const std::optional<Channel> channel =
                   key > 0 ? longTurnBetween(all[key - 1], all[key]) : std::nullopt) {
            const double value = *valueOf(all[key], *channel);
            const double turns = unwrapNear(value, *valueOf(all[key - 1], *channel)) - value;
            for (std::size_t i = key; i < all.size() && areAlike(all[key], all[i]); ++i) {
                double& angle = *valueOf(all.edit(i), *channel);
                angle = std::clamp(roundTo(angle + turns, 9), validAngle.min, validAngle.max);
            }
        }
    }
    return edit;
}

ShotKey mirrored(ShotKey key) {
    using enum Channel;
    Composed& composed = key.composed;
    for (const Channel channel : {Y, OrbitYaw, PlaceAcross, Yaw, AimAcross, Roll}) {
        if (double* value = valueOf(key, channel)) {
            *value = 0 - *value;
        }
        if (const auto tangent = std::ranges::find(key.tangents, channel, &Tangent::channel);
            tangent != key.tangents.end()) {
            tangent->arrive = 0 - tangent->arrive;
            tangent->leave = 0 - tangent->leave;
        }
    }
    for (Anchor* anchor : {&composed.placement.anchor, &composed.aim.anchor, &composed.focus.anchor}) {
        anchor->point.y = 0 - anchor->point.y;
        anchor->offset.y = 0 - anchor->offset.y;
    }
    return key;
}

} // namespace twoshot
