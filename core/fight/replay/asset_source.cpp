#include "core/fight/replay/asset_source.h"

#include "core/fight/replay/facing.h"

namespace twoshot {

ShotSource AssetSource::shots() const {
    return {[this](const std::string& path) { return sharedAs<Shot>(find(path)); }, resolve};
}

Preset AssetSource::preset(const std::string& path) const {
    Preset found{sharedAs<LockOnPreset>(find(path))};
    if (found && found.asset->camera.rig.enabled) {
        found.rig = sharedAs<Rig>(find(resolve(path, found.asset->camera.rig.path)));
    }
    return found;
}

LoadedRig AssetSource::rig(const std::string& path) const {
    const std::shared_ptr<const Rig> found = sharedAs<Rig>(find(path));
    return {found, found ? linkedSequence(resolve(path, found->idle.shot), shots()) : nullptr};
}

std::shared_ptr<const Shot> AssetSource::shot(const std::string& path, Staging& staging) const {
    std::shared_ptr<const Shot>& found = staging.linkedShots[path];
    found = found ? found : linkedSequence(path, shots());
    if (found && !found->walls.fallback.empty()) {
        staging.fallbacks[found] = linkedSequence(resolve(path, found->walls.fallback), shots());
    }
    return found;
}

Staging AssetSource::staging(const std::string& path, const std::shared_ptr<const Fight>& fight) const {
    Staging staged{.fight = withFacings(fight),
                   .rig = rig(resolve(path, fight->rig)),
                   .preset = preset(resolve(path, fight->lockOn))};
    for (const auto& [reference, isThere] : {std::pair(fight->rig, static_cast<bool>(staged.rig)),
                                             std::pair(fight->lockOn, static_cast<bool>(staged.preset))}) {
        if (!reference.empty() && !isThere) {
            staged.missing.push_back(reference);
        }
    }
    const auto add = [&](auto& loaded, const std::string& reference, const auto& load) {
        if (!reference.empty() && !loaded.contains(reference)) {
            if (auto asset = load(resolve(path, reference))) {
                loaded[reference] = std::move(asset);
            } else if (std::ranges::count(staged.missing, reference) == 0) {
                staged.missing.push_back(reference);
            }
        }
    };
    const auto presetAt = std::bind_front(&AssetSource::preset, this);
    const auto rigAt = std::bind_front(&AssetSource::rig, this);
    const auto shotAt = [&](const std::string& at) { return shot(at, staged); };
    const auto autoViewAt = [this](const std::string& at) { return sharedAs<AutoView>(find(at)); };

    for (const FightActor& actor : fight->actors) {
        add(staged.presets, actor.preset, presetAt);
    }
    for (const Volume& volume : fight->volumes) {
        add(staged.presets, volume.preset, presetAt);
        add(staged.rigs, volume.view, rigAt);
    }
    for (const FightEvent& event : fight->events) {
        add(staged.presets, namesPreset(event) ? event.preset : "", presetAt);
        add(staged.rigs, namesRig(event) ? event.rig : "", rigAt);
        add(staged.shots, playsShot(event) ? event.shot : "", shotAt);
    }
    for (const PairedAction& action : fight->pairedActions) {
        for (const PairedRole& role : action.roles) {
            add(staged.shots, role.shot.path, shotAt);
            add(staged.autoViews, role.autoView, autoViewAt);
        }
    }
    return staged;
}

AssetSource sourceOf(const NamedAssets& assets) {
    return {[&assets](const std::string& name) { return loadedAt(assets, name); },
            [](const std::string& /*from*/, const std::string& reference) { return gameNameOf(reference); }};
}

} // namespace twoshot
