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
    actor.frame_height = FightActor{}.frameHeight;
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
