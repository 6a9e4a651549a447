#include "core/evaluator/camera_state.h"

namespace twoshot {

void preallocate(CameraState& state) {
    state.stack.preallocate(preallocatedCount);
    state.lockDirector.presets.preallocate(preallocatedCount);
    const auto reserve = [](auto&... lists) { (lists.reserve(preallocatedCount), ...); };
    Frame& frame = state.frame;
    reserve(state.viewDirector.requests, state.actions, state.others, frame.rig.tags, frame.presetRequests,
            frame.markers, frame.events, frame.shotEvents);
    frame.rig.layers.reserve(maxStates + maxLayers);
    frame.rig.collision.candidates.reserve(maxCandidates);
    // These allocate their defaults on first use.
    defaultRig();
    plainLock();
}

} // namespace twoshot
