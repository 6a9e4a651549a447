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
    actor.is_lockable = 1;
    actor.acquire_weight = usual.acquireWeight;
    actor.preset_priority = usual.presetPriority;
    return actor;
}

TwoshotInput twoshot_default_input() {
    auto input = sized<TwoshotInput>();
    input.aspect = wideAspect;
    return input;
}

TwoshotShotOptions twoshot_default_shot_options() {
    const FightEvent defaults;
    auto options = sized<TwoshotShotOptions>();
    options.blend_in = defaults.blendIn;
    options.blend_out = defaults.blendOut;
    options.play_rate = defaults.playRate;
    return options;
}

TwoshotFrame twoshot_default_frame() {
    return sized<TwoshotFrame>();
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
