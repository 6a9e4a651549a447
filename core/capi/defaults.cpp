#include "core/capi/conversion.h"

using namespace twoshot;

namespace {

template <class Struct>
Struct sized() {
    Struct zeroed{};
    zeroed.size = sizeof(Struct);
    return zeroed;
}

} // namespace

const char* twoshot_version() {
    return TWOSHOT_VERSION;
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
    return input;
}

TwoshotShotOptions twoshot_default_shot_options() {
    const FightEvent defaults;
    auto options = sized<TwoshotShotOptions>();
    options.blend_in = defaults.blendIn;
    options.blend_out = defaults.blendOut;
    options.play_rate = defaults.playRate;
    options.priority = priority::shot;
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
    volume.priority = priority::volume;
    return volume;
}
