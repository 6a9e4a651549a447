#include "core/editing/key_edits.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/evaluator/shot/sampling.h"

#include <functional>
#include <numeric>

namespace twoshot {
namespace {

constexpr Text firstKeyStays = uiText("Keys", "The first key stays at the start");

/// Finer than anyone sees, and short in a file.
constexpr int keyedDecimals = 3;

std::vector<bool> marksOf(const Shot& shot, const Rows& keys) {
    std::vector<bool> marks(shot.keys.size());
    for (const std::size_t key : keys) {
        marks[key] = true;
    }
    return marks;
}

/// Gives each of `keys` but the first of the shot a new time, and puts all back in order.
KeyEdit retimed(const Shot& shot, const Rows& keys, const std::function<double(double)>& newTime) {
    if (keys == Rows{0}) {
        return {shot, keys, Phrase{firstKeyStays}};
    }
    std::vector<bool> moved = marksOf(shot, keys);
    moved[0] = false;
    std::vector<double> times;
    for (std::size_t i = 0; i < shot.keys.size(); ++i) {
        times.push_back(moved[i] ? newTime(shot.keys[i].time) : shot.keys[i].time);
        if (!anyTime.contains(times.back())) {
            return {shot, keys, Phrase{uiText("Keys", "A key must stay between the start and one hour")}};
        }
    }

    Rows order(times.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t key) { return times[key]; });
    KeyEdit edit{shot};
    Rows placeOf(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        const std::size_t key = order[place];
        const std::size_t previous = order[place == 0 ? 0 : place - 1];
        const bool shareAFrame = frameAt(shot, times[key]) == frameAt(shot, times[previous]);
        if (place > 0 && (times[key] <= times[previous] || (shareAFrame && moved[key] != moved[previous]))) {
            return {shot, keys,
                    Phrase{uiText("Keys", "Frame %1 already has a key"), {std::to_string(frameAt(shot, times[key]))}}};
        }
        edit.shot.keys[place] = shot.keys[key];
        edit.shot.keys[place].time = times[key];
        placeOf[key] = place;
    }
    for (const std::size_t key : keys) {
        edit.selected.push_back(placeOf[key]);
    }
    return edit;
}

/// The key on the frame of `time`, made from the shot's pose there if there is none yet.
KeyEdit withKeyAt(const Shot& shot, double time) {
    time = snappedToFrame(shot, std::clamp(time, anyTime.min, anyTime.max));
    const std::size_t before = keyIndexAt(shot.keys, time);
    for (const std::size_t near : {before, std::min(before + 1, shot.keys.size() - 1)}) {
        if (frameAt(shot, shot.keys[near].time) == frameAt(shot, time)) {
            return {shot, {near}};
        }
    }
    const CameraPose camera = sampleShot(shot, time);
    KeyEdit edit{shot, {before + 1}};
    edit.shot.keys.insert(edit.shot.keys.begin() + static_cast<std::ptrdiff_t>(before + 1),
                          {.time = time,
                           .position = camera.pose.position,
                           .rotation = camera.pose.rotation,
                           .fieldOfView = camera.pose.fieldOfView,
                           .focusDistance = roundTo(camera.focus, keyedDecimals),
                           .interpolation = shot.keys[before].interpolation});
    return edit;
}

void store(const Pose& pose, ShotKey& key) {
    const auto tidy = [](double value) { return roundTo(value, keyedDecimals); };
    key.position = {tidy(pose.position.x), tidy(pose.position.y), tidy(pose.position.z)};
    key.rotation = {tidy(pose.rotation.pitch), tidy(pose.rotation.yaw), tidy(pose.rotation.roll)};
    key.fieldOfView = std::clamp(tidy(pose.fieldOfView), anyFieldOfView.min, anyFieldOfView.max);
}

} // namespace

long frameAt(const Shot& shot, double time) {
    return std::lround(time * shot.frameRate);
}

double snappedToFrame(const Shot& shot, double time) {
    return static_cast<double>(frameAt(shot, time)) / shot.frameRate;
}

KeyEdit keyPose(const Shot& shot, double time, const Pose& pose) {
    KeyEdit edit = withKeyAt(shot, time);
    const std::size_t index = edit.selected.front();
    const bool replaces = edit.shot.keys.size() == shot.keys.size();
    const Rotation& here = edit.shot.keys[index].rotation;
    const Rotation& previous = edit.shot.keys[replaces ? index : index - 1].rotation;
    Pose wound = pose;
    for (const auto angle : {&Rotation::pitch, &Rotation::yaw, &Rotation::roll}) {
        const bool isInALongTurn = std::abs(here.*angle - previous.*angle) > 180;
        wound.rotation.*angle = windNear(pose.rotation.*angle, isInALongTurn ? here.*angle : previous.*angle);
    }
    edit.remark = {replaces ? uiText("Keys", "Replaced the key on frame %1")
                            : uiText("Keys", "Added a key on frame %1"),
                   {std::to_string(frameAt(shot, edit.shot.keys[index].time))}};
    store(wound, edit.shot.keys[index]);
    return edit;
}

KeyEdit insertKey(const Shot& shot, double time) {
    KeyEdit edit = withKeyAt(shot, time);
    if (edit.shot.keys.size() > shot.keys.size()) {
        ShotKey& key = edit.shot.keys[edit.selected.front()];
        store({key.position, key.rotation, key.fieldOfView}, key);
    }
    return edit;
}

KeyEdit moveKeys(const Shot& shot, const Rows& keys, long frames) {
    if (frames == 0) {
        return {shot, keys};
    }
    return retimed(shot, keys,
                   [&](double time) { return static_cast<double>(frameAt(shot, time) + frames) / shot.frameRate; });
}

KeyEdit retimeKey(const Shot& shot, std::size_t key, double time) {
    if (shot.keys[key].time == time) {
        return {shot, {key}};
    }
    return retimed(shot, {key}, [time](double) { return time; });
}

KeyEdit deleteKeys(const Shot& shot, const Rows& keys) {
    const std::vector<bool> deleted = marksOf(shot, keys);
    KeyEdit edit{shot};
    edit.shot.keys.clear();
    for (std::size_t i = 0; i < shot.keys.size(); ++i) {
        if (!deleted[i]) {
            edit.shot.keys.push_back(shot.keys[i]);
        }
    }
    if (edit.shot.keys.size() < 2) {
        return {shot, keys, Phrase{uiText("Keys", "A shot needs at least two keys")}};
    }
    if (const double start = edit.shot.keys.front().time; start > 0) {
        edit.remark = {uiText("Keys", "A shot starts on its first key, so the others have moved %1 s earlier"),
                       {roundedText(start)}};
        for (ShotKey& key : edit.shot.keys) {
            // Subtraction leaves dust on a time that was on a frame.
            const double snapped = snappedToFrame(shot, key.time - start);
            key.time = std::abs(key.time - start - snapped) < instant ? snapped : key.time - start;
        }
    }
    return edit;
}

KeyEdit setInterpolation(const Shot& shot, const Rows& keys, Interpolation interpolation) {
    KeyEdit edit{shot, keys};
    for (const std::size_t key : keys) {
        edit.shot.keys[key].interpolation = interpolation;
    }
    return edit;
}

} // namespace twoshot
