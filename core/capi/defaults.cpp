#include "core/assets/paired_action.h"
#include "core/capi/conversion.h"
#include "core/evaluator/rig/orbit.h"

using namespace twoshot;

namespace {

template <class Struct>
Struct sized() {
    Struct zeroed{};
    zeroed.size = sizeof(Struct);
    return zeroed;
}

TwoshotLayer layerLike(const RigLayer& defaults) {
    auto layer = sized<TwoshotLayer>();
    layer.priority = defaults.priority;
    layer.blend_in = defaults.blendIn;
    layer.blend_out = defaults.blendOut;
    return layer;
}

} // namespace

const char* twoshot_version() {
    return TWOSHOT_VERSION;
}

const char* twoshot_status_text(TwoshotStatus status) {
    constexpr std::array texts{"fine",
                               "a pointer is null, a struct's size is not set, or a number is out of range",
                               "that would not make a valid asset",
                               "that is the wrong kind of asset or setting",
                               "there is no such setting",
                               "another file has that name already",
                               "this build allocates with the game's own operator new"};
    return status >= 0 && status < std::ssize(texts) ? texts[static_cast<std::size_t>(status)] : "unknown status";
}

TwoshotActor twoshot_default_actor() {
    auto actor = sized<TwoshotActor>();
    const FightActor defaults;
    actor.frame_height = defaults.frameHeight;
    actor.height = defaults.height;
    actor.radius = defaults.radius;
    actor.is_lockable = 1;
    actor.acquire_weight = defaults.acquireWeight;
    actor.preset_priority = defaults.presetPriority;
    return actor;
}

TwoshotInput twoshot_default_input() {
    auto input = sized<TwoshotInput>();
    input.aspect = wideAspect;
    input.time_scale = 1;
    input.motion_scale = PlayerOptions{}.motionScale;
    return input;
}

TwoshotShotOptions twoshot_default_shot_options() {
    const FightEvent defaults;
    auto options = sized<TwoshotShotOptions>();
    options.blend_in = options.blend_out = defaultShotBlendTime;
    options.play_rate = defaults.playRate;
    options.priority = priority::shot;
    options.avoids_walls = defaults.avoidsWalls ? 1 : 0;
    options.follows_actor = 1;
    return options;
}

TwoshotShotOptions twoshot_shot_options_of(const TwoshotAsset* shot) {
    TwoshotShotOptions options = twoshot_default_shot_options();
    if (const Shot* own = shot ? std::get_if<Shot>(shot->asset.get()) : nullptr) {
        options.blend_in = own->playing.blendIn;
        options.blend_out = own->playing.blendOut;
        options.priority = own->playing.priority;
    }
    return options;
}

TwoshotShotEvent twoshot_default_shot_event() {
    return sized<TwoshotShotEvent>();
}

TwoshotRole twoshot_default_role() {
    return sized<TwoshotRole>();
}

TwoshotView twoshot_default_view() {
    const WorldView defaults;
    auto view = sized<TwoshotView>();
    view.field_of_view = defaults.pose.fieldOfView;
    view.focus_distance = defaults.focus;
    return view;
}

TwoshotOverrideOptions twoshot_default_override_options() {
    const Takeover defaults = BeginOverride{}.takeover;
    auto options = sized<TwoshotOverrideOptions>();
    options.blend_in = defaults.blendIn;
    options.blend_out = defaults.blendOut;
    options.priority = defaults.priority;
    return options;
}

TwoshotFrame twoshot_default_frame() {
    auto frame = sized<TwoshotFrame>();
    frame.time_scale = 1;
    return frame;
}

TwoshotLockPoint twoshot_default_lock_point() {
    return sized<TwoshotLockPoint>();
}

TwoshotMarker twoshot_default_marker() {
    return sized<TwoshotMarker>();
}

TwoshotEvent twoshot_default_event() {
    return sized<TwoshotEvent>();
}

TwoshotVolume twoshot_default_volume() {
    auto volume = sized<TwoshotVolume>();
    volume.priority = volume.blend_time = TWOSHOT_UNSET;
    return volume;
}

TwoshotRigReport twoshot_default_rig_report() {
    return sized<TwoshotRigReport>();
}

TwoshotLayer twoshot_default_layer() {
    return layerLike({});
}

TwoshotLayer twoshot_default_role_layer() {
    return layerLike(defaultRoleLayer());
}

TwoshotViewOptions twoshot_default_view_options() {
    auto options = sized<TwoshotViewOptions>();
    options.priority = options.blend_time = options.duration = TWOSHOT_UNSET;
    return options;
}

TwoshotActionRole twoshot_default_action_role() {
    const ShotHook defaults;
    auto role = sized<TwoshotActionRole>();
    role.shot_priority = defaults.priority;
    role.shot_blend_in = defaults.blendIn;
    role.shot_blend_out = defaults.blendOut;
    return role;
}

TwoshotAction twoshot_default_action() {
    auto action = sized<TwoshotAction>();
    action.play_rate = PairedAction{}.playRate;
    return action;
}

TwoshotOrbitLimits twoshot_default_orbit_limits() {
    const OrbitLimits defaults;
    auto limits = sized<TwoshotOrbitLimits>();
    limits.min_pitch = defaults.pitch.min;
    limits.max_pitch = defaults.pitch.max;
    limits.min_distance = defaults.distance.min;
    limits.max_distance = defaults.distance.max;
    limits.yaw_sensitivity = defaults.sensitivity.x;
    limits.pitch_sensitivity = defaults.sensitivity.y;
    limits.zoom_speed = defaults.zoomSpeed;
    limits.field_of_view = defaults.fieldOfView;
    limits.priority = defaults.mode.priority;
    limits.blend_time = defaults.mode.blendTime;
    limits.is_active = 1;
    return limits;
}

TwoshotOrbitInput twoshot_default_orbit_input() {
    auto input = sized<TwoshotOrbitInput>();
    input.distance = OrbitState{}.distance;
    return input;
}

TwoshotOrbit twoshot_default_orbit() {
    return sized<TwoshotOrbit>();
}

TwoshotEngineCamera twoshot_default_engine_camera() {
    auto camera = sized<TwoshotEngineCamera>();
    camera.rotation[3] = 1;
    return camera;
}

TwoshotTraceReport twoshot_default_trace_report() {
    return sized<TwoshotTraceReport>();
}

TwoshotReferenceFrame twoshot_default_reference_frame() {
    auto frame = sized<TwoshotReferenceFrame>();
    frame.id = 1;
    return frame;
}
