#include "core/assets/shared_settings.h"
#include "core/capi/conversion.h"
#include "core/evaluator/evaluator.h"

using namespace twoshot;

struct TwoshotCamera {
    Rig defaultRig;
    std::shared_ptr<Asset> rig;
    std::shared_ptr<Asset> preset;
    /// The shot that is playing and those that are asked for, kept alive.
    std::vector<std::shared_ptr<Asset>> shots;
    std::vector<Request> requests;
    /// Kept between steps only for its capacity.
    std::vector<Actor> others;
    CameraState state;
};

namespace {

template <class Kind>
TwoshotStatus use(TwoshotCamera* camera, std::shared_ptr<Asset> TwoshotCamera::*slot, const TwoshotAsset* asset) {
    if (!camera) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    if (asset && !std::holds_alternative<Kind>(*asset->asset)) {
        return TWOSHOT_WRONG_KIND;
    }
    camera->*slot = asset ? asset->asset : nullptr;
    return TWOSHOT_OK;
}

TwoshotStatus ask(TwoshotCamera* camera, const Request& request) {
    if (!camera) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    camera->requests.push_back(request);
    return TWOSHOT_OK;
}

} // namespace

TwoshotCamera* twoshot_camera_create() {
    return new TwoshotCamera;
}

void twoshot_camera_destroy(TwoshotCamera* camera) {
    delete camera;
}

TwoshotStatus twoshot_camera_set_rig(TwoshotCamera* camera, const TwoshotAsset* rig) {
    return use<Rig>(camera, &TwoshotCamera::rig, rig);
}

TwoshotStatus twoshot_camera_set_preset(TwoshotCamera* camera, const TwoshotAsset* preset) {
    return use<LockOnPreset>(camera, &TwoshotCamera::preset, preset);
}

TwoshotStatus twoshot_camera_toggle_lock(TwoshotCamera* camera) {
    return ask(camera, {ToggleLock{}});
}

TwoshotStatus twoshot_camera_lock_on(TwoshotCamera* camera, uint64_t target) {
    return ask(camera, {LockOn{target}});
}

TwoshotStatus twoshot_camera_let_go(TwoshotCamera* camera) {
    return ask(camera, {LetGo{}});
}

TwoshotStatus twoshot_camera_end_shot(TwoshotCamera* camera) {
    return ask(camera, {EndShot{}});
}

TwoshotStatus twoshot_camera_play_shot(TwoshotCamera* camera, const TwoshotAsset* shot,
                                       const TwoshotShotOptions* options) {
    if (!camera || !shot) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const Shot* keys = std::get_if<Shot>(shot->asset.get());
    if (!keys) {
        return TWOSHOT_WRONG_KIND;
    }
    const TwoshotShotOptions defaults = twoshot_default_shot_options();
    const std::optional<PlayShot> request = playShotFrom(*keys, options ? options : &defaults);
    if (!request) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    camera->shots.push_back(shot->asset);
    return ask(camera, {*request});
}

TwoshotStatus twoshot_camera_step(TwoshotCamera* camera, const TwoshotInput* input, double seconds,
                                  TwoshotFrame* frame) {
    std::optional<Input> world = camera ? inputFrom(input, camera->others) : std::nullopt;
    if (!world || !anyTime.contains(seconds) || !isSized(frame)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    world->requests = camera->requests;
    const Rig* rig = std::get_if<Rig>(camera->rig.get());
    const CameraAssets assets{rig ? *rig : camera->defaultRig, std::get_if<LockOnPreset>(camera->preset.get())};
    const std::uint32_t cutsBefore = camera->state.layers.cuts;
    const Frame result = step(assets, camera->state, *world, seconds);
    writeFrame(result, result.cuts != cutsBefore, *frame);

    // The newest shot replaces the others, so only it can still be playing.
    camera->requests.clear();
    const bool keepsNewest = result.showsShot;
    camera->shots.erase(camera->shots.begin(), camera->shots.end() - (keepsNewest ? 1 : 0));
    return TWOSHOT_OK;
}
