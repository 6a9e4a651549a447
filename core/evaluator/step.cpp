#include "core/evaluator/step.h"

#include "core/evaluator/relocation.h"
#include "core/evaluator/stepper.h"

namespace twoshot {
namespace {

void startCamera(const CameraAssets& assets, CameraState& state, const StepScene& scene) {
    const Tick first{state.stack.view().rig(), scene};
    ViewDirector(state.viewDirector, state.stack, assets.rig, first).update(0);
    LockDirector(state.lockDirector, state.stack, state.frame, first).update(0);
}

void refreshPresetRequests(const CameraAssets& assets, PriorityStack& presets, const Input& input) {
    presets.keep(PresetSource::Base, 0, {}, assets.preset, assets.presetPriority);
    presets.release(PresetSource::Volume, [&](std::uint64_t id) {
        return std::ranges::find(input.volumes, id, &LoadedVolume::id) == input.volumes.end();
    });
}

void rememberActors(CameraState& state, const Input& input) {
    state.player = snapshotOf(input.player);
    state.others.resize(input.others.size());
    std::ranges::transform(input.others, state.others.begin(), snapshotOf);
}

} // namespace

const Frame& step(const CameraAssets& assets, CameraState& state, const Input& input, double seconds) {
    state.frame.events.clear();
    state.frame.shotEvents.clear();

    // 1. Follow the player into a new frame of reference, or cut if they have teleported.
    const std::optional<Rebase> rebase = enterFrameOfReference(state, input);
    const std::optional<Jump> jump = findJump(state, input, seconds);
    const StepScene scene(state.player.value_or(snapshotOf(input.player)), state.others, input, seconds);
    if (rebase) {
        state.stack.rebase(*rebase, {state.stack.view().rig(), scene, -state.pendingTime});
    }
    if (jump) {
        cutAfter(*jump, assets, state, scene);
    }
    if (!state.player) {
        startCamera(assets, state, scene);
    }

    // 2. Catch up with what has changed since the last step: assets, volumes, and actors who have left.
    Stepper stepper(assets, state, scene, seconds);
    refreshPresetRequests(assets, state.lockDirector.presets, input);
    if (seconds <= timeEpsilon) {
        stepper.tickTo(0);
    }
    stepper.endForAbsentActors();

    // 3. Apply each of the game's requests at the moment that it was made. A lock request picks its target here.
    for (const Request& request : input.requests) {
        stepper.stopAt(seconds - std::max(request.age, 0.0));
        stepper.dispatch(request);
    }
    stepper.dropUnlockableTarget();

    // 4. Run the rest of the ticks. In each, CameraStack::advance takes the camera through the rig, the lock-on,
    //    collision, blends, modifiers and shots, and then the directors decide what it does next.
    stepper.runTo(seconds);

    // 5. Add shake, and report the pose, the markers and why the shot is not as authored.
    stepper.writeFrame();
    state.viewDirector.hasShownFrame = true;
    rememberActors(state, input);
    return state.frame;
}

} // namespace twoshot
