#include "core/editing/shot/key_edits.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/editing/shot/key_shapes.h"
#include "core/editing/shot/reframing.h"
#include "core/editing/shot/track_edits.h"
#include "core/evaluator/shot/solving.h"

namespace twoshot {
namespace {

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

Phrase blockIsAnotherShot() {
    return {uiText("Keys", "This block plays another shot. Double-click it to change that one's keys")};
}

/// Where a track of its own has taken a number over from the camera's keys, a change of it is keyed on that track.
template <Keyed What>
void keyIfTakenOver(ValueKeys<What>& keys, const Shot& shot, double time, const std::optional<double>& played,
                    double wanted) {
    constexpr double unseen = 0.01;
    if (played && std::abs(*played - wanted) > unseen) {
        valueKeyOnFrame(keys, shot, time).value = wanted;
    }
}

Phrase unsolved(const Shot& shot, std::size_t key) {
    return {uiText("Keys", "The key on frame %1 cannot be solved here, so it has no picture to keep"),
            {std::to_string(frameAt(shot, shot.keys[key].time))}};
}

ShotKey converted(const Shot& shot, std::size_t index, const CameraPose& camera, const ShotScene& scene) {
    ShotKey key = shot.keys[index];
    const ShotKey& before = shot.keys[index - (index > 0 ? 1 : 0)];
    const ShotKey& after = shot.keys[std::min(index + 1, shot.keys.size() - 1)];
    releaseTangents(key);
    if (!isPlaced(key)) {
        key.composed = {};
        key.rotation = isPlaced(before) ? before.rotation : after.rotation;
        return keyShowing(key, camera, scene);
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

ShotEdit insertKey(const Shot& shot, double time, const SceneAt& sceneAt) {
    time = validTime.clamped(time);
    if (playsAnotherShotAt(shot, time)) {
        return {shot, {}, blockIsAnotherShot()};
    }
    if (const std::optional<std::size_t> there = keyOnFrameOf(shot, time)) {
        return {shot, {{*there}}};
    }
    time = snappedToFrame(shot, time);
    ShotEdit edit{shot};
    edit.selected.keys = {insertOnPath(edit.shot, time, sceneAt(time))};
    if (const Segment segment(shot, keyIndexAt(shot.keys, time)); segment.isMixed()) {
        edit.shot.keys.edit(edit.selected.keys.front()).onBlendAt =
            roundTo(fractionOf(time - segment.from().time, segment.to().time - segment.from().time), 9);
    }
    return edit;
}

ShotEdit keyPose(const Shot& shot, double time, const Pose& pose, const SceneAt& sceneAt) {
    ShotEdit edit = insertKey(shot, time, sceneAt);
    if (edit.refusal) {
        return edit;
    }
    const std::size_t index = edit.selected.keys.front();
    const bool replaces = edit.shot.keys.size() == shot.keys.size();
    ShotKey key = edit.shot.keys[index];
    if (!replaces) {
        unwrapLike(key, edit.shot.keys[index - 1]);
    }
    key = keyShowing(key, {pose, key.focusDistance}, sceneAt(key.time));

    Text remark = replaces ? uiText("Keys", "Replaced the key on frame %1") : uiText("Keys", "Added a key on frame %1");
    if (!areAlike(key, edit.shot.keys[index])) {
        remark = uiText(
            "Keys",
            "The key on frame %1 could not show this view as it was composed, so its anchors or modes have changed");
    }
    edit.remark = {remark, {std::to_string(frameAt(shot, key.time))}};
    edit.shot.keys.edit(index) = key;
    releaseShape(edit.shot, index);
    const TrackValues played = sourceAt(shot, time).tracks;
    keyIfTakenOver(edit.shot.lensKeys, shot, time, played.lens, key.fieldOfView);
    keyIfTakenOver(edit.shot.rollKeys, shot, time, played.roll,
                   unwrapNear(*valueOf(key, Channel::Roll), played.roll.value_or(0)));
    return edit;
}

ShotEdit keyWholeBlock(const Shot& shot, double time, const Pose& pose, const SceneAt& sceneAt) {
    ShotEdit edit = keyPose(shot, std::min(time, durationOf(shot)), pose, sceneAt);
    if (edit.refusal) {
        return edit;
    }
    const Shot keyed = edit.shot;
    const std::size_t block = blockOfKey(keyed, edit.selected.keys.front());
    const Interval span = spanOf(keyed, block);
    const std::size_t first = keyIndexAt(keyed.keys, span.from);
    const std::size_t last =
        keyIndexAt(keyed.keys, span.to) - (isAfterCut(keyed, keyIndexAt(keyed.keys, span.to)) ? 1 : 0);
    edit.shot.keys = {};
    edit.shot.keys.append(keyed.keys, 0, first);
    for (std::size_t end = first; end <= last; ++end) {
        // A pinned key stays, as a moment that was chosen.
        if (end != first && end != last && keyed.keys[end].marker.empty()) {
            continue;
        }
        ShotKey key = keyed.keys[edit.selected.keys.front()];
        key.time = keyed.keys[end].time;
        key.marker = keyed.keys[end].marker;
        key.pace = {};
        releaseTangents(key);
        edit.shot.keys.push_back(std::move(key));
    }
    const std::size_t newLast = edit.shot.keys.size() - 1;
    edit.shot.keys.append(keyed.keys, last + 1, keyed.keys.size());
    releaseShape(edit.shot, first);
    releaseShape(edit.shot, newLast);
    edit.selected.keys = {first};
    edit.remark = {uiText("Keys", "The view now holds from frame %1 to %2, in place of the keys that were there"),
                   {std::to_string(frameAt(shot, span.from)), std::to_string(frameAt(shot, span.to))}};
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
    for (const std::size_t index : keys) {
        releaseShape(edit.shot, index);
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
    for (const Channel channel : {Y, OrbitYaw, PlaceAcross, AnchorY, Yaw, AimAcross, AimY, Roll}) {
        // The anchors are mirrored below, whether they are in use or not.
        if (double* value = channel == AnchorY || channel == AimY ? nullptr : valueOf(key, channel)) {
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
