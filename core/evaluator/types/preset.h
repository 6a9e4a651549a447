#pragma once

#include "core/assets/lock_on_preset.h"
#include "core/assets/rig.h"

#include <memory>

namespace twoshot {

/// The settings used with no preset: a lock that simply turns to look.
const LockOnPreset& plainLock();

/// A Lock-On Preset with the rig that it names, if it names one. Whoever holds it keeps both alive.
struct Preset {
    std::shared_ptr<const LockOnPreset> asset = {};
    std::shared_ptr<const Rig> rig = {};

    explicit operator bool() const { return asset != nullptr; }

    const LockOnPreset& settings() const { return asset ? *asset : plainLock(); }

    bool hasOwnRig() const { return rig && settings().camera.rig.enabled; }
    /// The rig that the preset's changes apply to.
    const Rig& startingRig(const Rig& playerRig) const { return hasOwnRig() ? *rig : playerRig; }

    bool operator==(const Preset&) const = default;
};

} // namespace twoshot
