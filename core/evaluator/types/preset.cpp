#include "core/evaluator/types/preset.h"

namespace twoshot {

const LockOnPreset& plainLock() {
    static const LockOnPreset none = [] {
        LockOnPreset preset;
        preset.twoShot.enabled = false;
        return preset;
    }();
    return none;
}

} // namespace twoshot
