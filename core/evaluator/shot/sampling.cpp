#include "core/evaluator/shot/sampling.h"

namespace twoshot {

CameraPose sampleShot(const Shot& shot, double time) {
    const std::size_t index = keyIndexAt(shot.keys, time);
    const auto sample = [&](auto channel) { return sampleSegment(windowAt(shot.keys, index, channel), time); };

    CameraPose camera;
    for (int axis = 0; axis < 3; ++axis) {
        camera.pose.position[axis] = sample([axis](const ShotKey& key) { return key.position[axis]; });
    }
    for (const auto angle : {&Rotation::pitch, &Rotation::yaw, &Rotation::roll}) {
        camera.pose.rotation.*angle = sample([angle](const ShotKey& key) { return key.rotation.*angle; });
    }
    camera.pose.fieldOfView = sample([](const ShotKey& key) { return key.fieldOfView; });
    camera.focus = sample([](const ShotKey& key) { return key.focusDistance; });
    return camera;
}

std::uint32_t cutsBetween(const Shot& shot, double from, double to) {
    std::uint32_t cuts = 0;
    const std::size_t last = keyIndexAt(shot.keys, to);
    for (std::size_t i = keyIndexAt(shot.keys, from); i < last; ++i) {
        const ShotKey& held = shot.keys[i];
        const ShotKey& next = shot.keys[i + 1];
        const bool jumps =
            held.position != next.position || held.rotation != next.rotation || held.fieldOfView != next.fieldOfView;
        cuts += held.interpolation == Interpolation::Hold && jumps ? 1 : 0;
    }
    return cuts;
}

} // namespace twoshot
