#pragma once

#include "core/assets/lock_on_preset.h"
#include "core/assets/rig.h"

#include <memory>

namespace twoshot {

/// A Lock-On Preset with the rig that it names, if it names one. Whoever holds it keeps both alive.
struct Preset {
    std::shared_ptr<const LockOnPreset> asset = {};
    std::shared_ptr<const Rig> rig = {};

    explicit operator bool() const { return asset != nullptr; }

    /// With no asset, those of a lock that simply turns to look.
    const LockOnPreset& settings() const;

    bool hasItsOwnRig() const { return rig && settings().camera.rig.enabled; }
    /// The camera that the preset's changes apply to.
    const Rig& startingRig(const Rig& playersRig) const { return hasItsOwnRig() ? *rig : playersRig; }

    bool operator==(const Preset&) const = default;
};

} // namespace twoshot
