#pragma once

#include "core/assets/references.h"
#include "core/assets/shot/sequence.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

/// Where assets come from: a project's folders, or a trace's own list.
struct AssetSource {
    /// It returns null for a path that leads nowhere.
    std::function<std::shared_ptr<const Asset>(const std::string& path)> find;
    /// The path that a reference leads to from the asset at `from`.
    std::function<std::string(const std::string& from, const std::string& reference)> resolve;

    /// It refers to this.
    ShotSource shots() const;
    /// The preset with its rig. Empty if there is no such preset.
    Preset preset(const std::string& path) const;
    /// The rig with its idle shot. Empty if there is no such rig.
    LoadedRig rig(const std::string& path) const;
    /// The shot, ready to play, whose fallback is added to `staging`. Null if there is no such shot.
    std::shared_ptr<const Shot> shot(const std::string& path, Staging& staging) const;
    /// References that lead nowhere are left at their defaults.
    Staging staging(const std::string& path, const std::shared_ptr<const Fight>& fight) const;
};

/// It refers to `assets`.
AssetSource sourceOf(const NamedAssets& assets);

} // namespace twoshot
