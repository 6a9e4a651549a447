#include "io/godot/call.h"
#include "io/live/twoshot_live.h"

namespace twoshot::godot {

#ifdef TWOSHOT_LIVE_TUNE

Variant startLiveTune(Call& call) {
    Runtime& runtime = call.runtime();
    const std::shared_ptr<TwoshotLive> link(twoshot_live_create(runtime.library(), call.in<int32_t>(0)),
                                            twoshot_live_destroy);
    runtime.afterStep = [&runtime, link](const TwoshotInput& input, double seconds) {
        twoshot_live_update(link.get(), runtime.camera(), &input, seconds, &runtime.frame());
    };
    return link != nullptr;
}

#else

Variant startLiveTune(Call& /*call*/) {
    return false;
}

#endif

} // namespace twoshot::godot
