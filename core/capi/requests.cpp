#include "core/assets/shared_settings.h"
#include "core/capi/camera.h"

using namespace twoshot;

TwoshotStatus ask(TwoshotCamera* camera, Request request) {
    if (!camera) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    camera->requests.push_back(std::move(request));
    return TWOSHOT_OK;
}

TwoshotStatus begin(TwoshotCamera& camera, Request request, uint64_t* handle) {
    camera.requests.push_back(std::move(request));
    ++camera.lastHandle;
    if (handle) {
        *handle = camera.lastHandle;
    }
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_set_request_age(TwoshotCamera* camera, double seconds) {
    if (!camera || camera->requests.empty() || !validTime.contains(seconds)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    camera->requests.back().age = seconds;
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_steer(TwoshotCamera* camera, const TwoshotInput* steering) {
    const std::optional<Steer> steer = isSized(steering) ? steerFrom(*steering) : std::nullopt;
    return steer ? ask(camera, {*steer}) : TWOSHOT_BAD_ARGUMENT;
}

TwoshotStatus twoshot_camera_scale_time(TwoshotCamera* camera, double time_scale) {
    return validTimeScale.contains(time_scale) ? ask(camera, {ScaleTime{time_scale}}) : TWOSHOT_BAD_ARGUMENT;
}

TwoshotStatus twoshot_camera_actor_fell(TwoshotCamera* camera, uint64_t actor) {
    return ask(camera, {Defeated{actor}});
}

TwoshotStatus twoshot_camera_teleport(TwoshotCamera* camera, double turn) {
    return validAngle.contains(turn) ? ask(camera, {Teleport{turn}}) : TWOSHOT_BAD_ARGUMENT;
}

TwoshotStatus twoshot_camera_toggle_lock(TwoshotCamera* camera) {
    return ask(camera, {ToggleLock{}});
}

TwoshotStatus twoshot_camera_lock_on(TwoshotCamera* camera, uint64_t target) {
    return ask(camera, {LockOn{target}});
}

TwoshotStatus twoshot_camera_lock_on_point(TwoshotCamera* camera, uint64_t target, uint32_t point) {
    return ask(camera, {LockOn{target, point}});
}

TwoshotStatus twoshot_camera_cycle_target(TwoshotCamera* camera, int32_t direction) {
    static_assert(TWOSHOT_DOWN == static_cast<int>(Direction::Down));
    if (direction < TWOSHOT_LEFT || direction > TWOSHOT_DOWN) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    return ask(camera, {CycleTarget{static_cast<Direction>(direction)}});
}

TwoshotStatus twoshot_camera_let_go(TwoshotCamera* camera) {
    return ask(camera, {LetGo{}});
}

TwoshotStatus twoshot_camera_prefer_target(TwoshotCamera* camera, const uint64_t* target) {
    return ask(camera, {PreferTarget{idAt(target)}});
}

TwoshotStatus twoshot_camera_frame_together(TwoshotCamera* camera, uint64_t other, const TwoshotAsset* preset) {
    const std::optional<Preset> framing = presetFrom(preset);
    return framing ? ask(camera, {FrameTogether{other, *framing}}) : TWOSHOT_WRONG_KIND;
}

TwoshotStatus twoshot_camera_push_preset(TwoshotCamera* camera, const char* name, const TwoshotAsset* preset,
                                         double priority) {
    if (!name || !preset || !validPriority.contains(priority)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const std::optional<Preset> pushed = presetFrom(preset);
    return pushed ? ask(camera, {PushPreset{name, *pushed, priority}}) : TWOSHOT_WRONG_KIND;
}

TwoshotStatus twoshot_camera_pop_preset(TwoshotCamera* camera, const char* name) {
    return name ? ask(camera, {PopPreset{name}}) : TWOSHOT_BAD_ARGUMENT;
}
