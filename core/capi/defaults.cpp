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

TwoshotLayer layerLike(const RigLayer& usual) {
    auto layer = sized<TwoshotLayer>();
    layer.priority = usual.priority;
    layer.blend_in = usual.blendIn;
    layer.blend_out = usual.blendOut;
    return layer;
}

} // namespace

const char* twoshot_version() {
    return TWOSHOT_VERSION;
}

const char* twoshot_status_text(TwoshotStatus status) {
    constexpr std::array texts{"fine", "a pointer is null, a struct's size is not set, or a number is out of range",
                               "that would not make a valid asset", "that is the wrong kind of asset or setting",
                               "there is no such setting"};
    return status >= 0 && status < std::ssize(texts) ? texts[static_cast<std::size_t>(status)] : "unknown status";
}

TwoshotActor twoshot_default_actor() {
    auto actor = sized<TwoshotActor>();
    const FightActor usual;
    actor.frame_height = usual.frameHeight;
    actor.height = usual.height;
    actor.radius = usual.radius;
    actor.is_lockable = 1;
    actor.acquire_weight = usual.acquireWeight;
    actor.preset_priority = usual.presetPriority;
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
    options.blend_in = defaults.blendIn;
    options.blend_out = defaults.blendOut;
    options.play_rate = defaults.playRate;
    options.priority = priority::shot;
    options.avoids_walls = defaults.avoidsWalls ? 1 : 0;
    options.follows_actor = 1;
    return options;
}

TwoshotRole twoshot_default_role() {
    return sized<TwoshotRole>();
}

TwoshotView twoshot_default_view() {
    const WorldView usual;
    auto view = sized<TwoshotView>();
    view.field_of_view = usual.pose.fieldOfView;
    view.focus_distance = usual.focus;
    return view;
}

TwoshotOverrideOptions twoshot_default_override_options() {
    const Takeover usual = BeginOverride{}.takeover;
    auto options = sized<TwoshotOverrideOptions>();
    options.blend_in = usual.blendIn;
    options.blend_out = usual.blendOut;
    options.priority = usual.priority;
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
    return layerLike(usualRoleLayer());
}

TwoshotViewOptions twoshot_default_view_options() {
    auto options = sized<TwoshotViewOptions>();
    options.priority = options.blend_time = options.duration = TWOSHOT_UNSET;
    return options;
}

TwoshotActionRole twoshot_default_action_role() {
    const ShotHook usual;
    auto role = sized<TwoshotActionRole>();
    role.shot_priority = usual.priority;
    role.shot_blend_in = usual.blendIn;
    role.shot_blend_out = usual.blendOut;
    return role;
}

TwoshotAction twoshot_default_action() {
    auto action = sized<TwoshotAction>();
    action.play_rate = PairedAction{}.playRate;
    return action;
}

TwoshotOrbitLimits twoshot_default_orbit_limits() {
    const OrbitLimits usual;
    auto limits = sized<TwoshotOrbitLimits>();
    limits.min_pitch = usual.pitch.min;
    limits.max_pitch = usual.pitch.max;
    limits.min_distance = usual.distance.min;
    limits.max_distance = usual.distance.max;
    limits.yaw_sensitivity = usual.sensitivity.x;
    limits.pitch_sensitivity = usual.sensitivity.y;
    limits.zoom_speed = usual.zoomSpeed;
    limits.field_of_view = usual.fieldOfView;
    limits.priority = usual.mode.priority;
    limits.blend_time = usual.mode.blendTime;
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
