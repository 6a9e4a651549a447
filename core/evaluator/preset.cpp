#include "core/evaluator/preset.h"

namespace twoshot {

const LockOnPreset& Preset::settings() const {
    static const LockOnPreset none = [] {
        LockOnPreset preset;
        preset.twoShot.enabled = false;
        return preset;
    }();
    return asset ? *asset : none;
}

} // namespace twoshot
