#include "core/fight/preview/baking.h"

#include "core/base/angles.h"
#include "core/evaluator/shot/blocks.h"

#include <utility>

namespace twoshot {
namespace {

BakedKey keyAt(Take& take, double time) {
    const Frame frame = take.frameAt(time);
    const CameraPose& camera = frame.camera;
    return {time, frame.worldPose(), camera.focus, camera.inverseFStop > timeEpsilon ? 1 / camera.inverseFStop : 0};
}

std::vector<BakedKey> unwound(std::vector<BakedKey> keys) {
    for (std::size_t i = 1; i < keys.size(); ++i) {
        Rotation& rotation = keys[i].pose.rotation;
        const Rotation& before = keys[i - 1].pose.rotation;
        rotation = {rotation.pitch, unwrapNear(rotation.yaw, before.yaw), unwrapNear(rotation.roll, before.roll)};
    }
    return keys;
}

/// From 0 up to the first frame at or past the end, which is given the end's time.
std::vector<double> frameTimesOf(const Take& take, double framesPerSecond) {
    std::vector<double> times{0};
    while (times.back() < take.duration() - timeEpsilon) {
        times.push_back(std::min(static_cast<double>(times.size()) / framesPerSecond, take.duration()));
    }
    return times;
}

/// The earliest time in (from, to] by which the picture has cut again.
double timeOfCut(Take& take, double from, double to) {
    const std::uint32_t cutsBefore = take.frameAt(from).cuts;
    while (to - from > timeEpsilon) {
        const double middle = (from + to) / 2;
        (take.frameAt(middle).cuts == cutsBefore ? from : to) = middle;
    }
    return to;
}

} // namespace

std::vector<BakedKey> bake(Take& take, double framesPerSecond) {
    std::vector<BakedKey> keys;
    // Times that lie closer than this may be the same 32-bit float, or the same key to Blender.
    const auto resolutionAt = [](double time) { return 5e-6 + time * 2e-7; };
    const auto addKey = [&](double time) {
        if (keys.empty() || time > keys.back().time + resolutionAt(time)) {
            keys.push_back(keyAt(take, time));
        } else if (time >= keys.back().time) {
            keys.back() = keyAt(take, time);
        }
    };
    // A frame that comes just before the cut stays where it is, and serves as the key on that side.
    const auto addCut = [&](double time) {
        if (const double before = time - 3 * resolutionAt(time); before > keys.back().time + resolutionAt(time)) {
            keys.push_back(keyAt(take, before));
        }
        keys.back().isBeforeCut = true;
        keys.push_back(keyAt(take, std::max(time, keys.back().time + 2 * resolutionAt(time))));
    };

    std::uint32_t cuts = take.frameAt(0).cuts;
    double last = 0;
    for (const double time : frameTimesOf(take, framesPerSecond)) {
        for (double from = std::exchange(last, time); take.frameAt(time).cuts != cuts;) {
            from = timeOfCut(take, from, time);
            addCut(from);
            cuts = take.frameAt(from).cuts;
        }
        addKey(time);
    }
    return keys;
}

bool BakedCamera::zooms() const {
    return std::ranges::any_of(keys, [this](const BakedKey& key) {
        return std::abs(key.pose.fieldOfView - keys.front().pose.fieldOfView) > 1e-6;
    });
}

std::vector<BakedKey> BakedCamera::keysWithRoomAtCuts() const {
    const double room = 1 / (64 * framesPerSecond);
    const auto isOnFrame = [this](double time) {
        return std::abs(std::remainder(time, 1 / framesPerSecond)) < timeEpsilon;
    };
    std::vector<BakedKey> roomy{keys.front()};
    for (std::size_t i = 1; i < keys.size(); ++i) {
        BakedKey key = keys[i];
        if (isOnFrame(key.time) || i + 1 == keys.size()) {
            roomy.push_back(key);
            continue;
        }
        // Separate the two keys of a cut. If one then crowds a frame's key, it replaces that key.
        key.time = key.isBeforeCut ? keys[i + 1].time - room : std::max(key.time, roomy.back().time + room);
        if (key.time < roomy.back().time + room - timeEpsilon || key.time > keys[i + 1].time - room + timeEpsilon) {
            roomy.back().isBeforeCut = roomy.back().isBeforeCut || key.isBeforeCut;
        } else {
            roomy.push_back(key);
        }
    }
    return roomy;
}

BakedCamera bakeCamera(Take& take, double framesPerSecond, std::string name) {
    BakedCamera camera{std::move(name),
                       framesPerSecond,
                       take.aspect(),
                       take.rig().nearPlane,
                       unwound(bake(take, framesPerSecond)),
                       {}};
    for (const double time : frameTimesOf(take, framesPerSecond)) {
        camera.frames.push_back(keyAt(take, time));
    }
    camera.frames = unwound(std::move(camera.frames));
    const Shot* shot = take.staging().solo.get();
    for (std::size_t key = 0; key < camera.keys.size(); ++key) {
        if (const double time = camera.keys[key].time; key == 0 || camera.keys[key - 1].isBeforeCut) {
            camera.cutList.push_back({time, shot ? std::string(sourceAt(*shot, time + 1e-6).name) : ""});
        }
    }
    for (const ShotMarker& marker : shot ? std::span(shot->markers) : std::span<const ShotMarker>()) {
        camera.markers.push_back({marker.time, marker.name});
    }
    std::ranges::stable_sort(camera.markers, {}, &NamedTime::time);
    return camera;
}

} // namespace twoshot
