#include "io/project/staging.h"

#include "core/editing/setting_edits.h"
#include "core/fight/paths.h"

#include <QFileInfo>

namespace twoshot {
namespace {

Staging stageFight(const Library& library, const QString& path, const std::shared_ptr<const Fight>& fight) {
    Staging staging{.fight = fight,
                    .rig = rigAt(library, resolveReference(path, fight->rig)),
                    .preset = presetAt(library, resolveReference(path, fight->lockOn))};
    const auto add = [&](auto& loaded, const std::string& reference, const auto& load) {
        if (!reference.empty() && !loaded.contains(reference)) {
            if (auto asset = load(library, resolveReference(path, reference))) {
                loaded[reference] = std::move(asset);
            }
        }
    };
    for (const FightActor& actor : fight->actors) {
        add(staging.presets, actor.preset, presetAt);
    }
    for (const Volume& volume : fight->volumes) {
        add(staging.presets, volume.preset, presetAt);
        add(staging.rigs, volume.view, rigAt);
    }
    for (const FightEvent& event : fight->events) {
        add(staging.presets, event.preset, presetAt);
        add(staging.rigs, event.rig, rigAt);
        add(staging.shots, playsShot(event) ? event.shot : "", assetAt<Shot>);
    }
    for (const PairedAction& action : fight->pairedActions) {
        for (const PairedRole& role : action.roles) {
            add(staging.shots, role.shot.path, assetAt<Shot>);
            add(staging.autoViews, role.autoView, assetAt<AutoView>);
        }
    }
    return staging;
}

/// A preset that the fight claims for a part of its time is seen there. Any other takes the base preset's place, and
/// that of the targets' and the volumes', which would hide it.
void showPreset(Staging& staging, const Preset& preset) {
    if (std::ranges::any_of(staging.presets, [&](const auto& named) { return named.second == preset; })) {
        return;
    }
    const bool isTheFightsOwn = std::exchange(staging.preset, preset) == preset;
    if (!isTheFightsOwn) {
        Fight fight = *staging.fight;
        for (FightActor& actor : fight.actors) {
            actor.preset.clear();
        }
        for (Volume& volume : fight.volumes) {
            volume.preset.clear();
        }
        staging.fight = std::make_shared<Fight>(std::move(fight));
    }
}

} // namespace

Preset presetAt(const Library& library, const QString& path) {
    Preset preset{assetAt<LockOnPreset>(library, path)};
    if (preset && preset.asset->camera.rig.enabled) {
        preset.rig = assetAt<Rig>(library, resolveReference(path, preset.asset->camera.rig.path));
    }
    return preset;
}

LoadedRig rigAt(const Library& library, const QString& path) {
    const std::shared_ptr<const Rig> rig = assetAt<Rig>(library, path);
    return {rig, rig ? assetAt<Shot>(library, resolveReference(path, rig->idle.shot)) : nullptr};
}

QString rigBeside(const Library& library, const QString& path) {
    const std::vector<QString> rigs = pathsOf(library, AssetKind::Rig);
    const auto neighbour =
        std::ranges::find(rigs, QFileInfo(path).path(), [](const QString& rig) { return QFileInfo(rig).path(); });
    return neighbour == rigs.end() ? QString() : *neighbour;
}

Staging stagingOf(const Library& library, const QString& path, const QString& stage) {
    if (const auto fight = assetAt<Fight>(library, path)) {
        return stageFight(library, path, fight);
    }
    const auto shot = assetAt<Shot>(library, path);
    auto fight = assetAt<Fight>(library, stage);
    if (!fight) {
        // Without a lock in it, the default stage would show nothing of a preset.
        fight = std::make_shared<Fight>(shot ? defaultStage() : std::get<Fight>(templateOf(AssetKind::Fight)));
    }
    Staging staging = stageFight(library, stage, fight);
    if (shot) {
        makeSolo(staging, shot);
    } else if (const Preset preset = presetAt(library, path)) {
        showPreset(staging, preset);
    } else if (const LoadedRig rig = rigAt(library, path)) {
        showRig(staging, rig);
    } else if (const auto view = assetAt<AutoView>(library, path)) {
        showAutoView(staging, view);
    }
    return staging;
}

QString bestStageFor(const Library& library, const QString& path, const QString& present) {
    const std::vector<QString> fights = pathsOf(library, AssetKind::Fight);
    const bool isAPreset = assetAt<LockOnPreset>(library, path) != nullptr;
    std::vector<QString> users;
    std::ranges::copy_if(fights, std::back_inserter(users), [&](const QString& fight) {
        return std::ranges::any_of(linksOf(fight, *library.at(fight)), [&](const Link& link) {
            return link.target == path && (!isAPreset || link.pointer == "/lockOn");
        });
    });
    // A rig's own fight comes before those that only visit it, and before those that are about something else.
    const auto isItsRig = [&](const QString& fight) {
        return resolveReference(fight, assetAt<Fight>(library, fight)->rig) == path;
    };
    if (std::ranges::any_of(users, isItsRig)) {
        std::erase_if(users, std::not_fn(isItsRig));
        std::ranges::stable_sort(users, {}, [&](const QString& user) {
            const auto fight = assetAt<Fight>(library, user);
            return !fight->volumes.empty() || !fight->pairedActions.empty();
        });
    }
    // One that many fights use is at home anywhere, and staying put lets it be compared with the last.
    const bool staysPut =
        users.size() > 1 && assetAt<Fight>(library, present) && (isAPreset || std::ranges::count(users, present) > 0);
    if (!users.empty()) {
        return staysPut ? present : users.front();
    }
    if (fights.empty() || assetAt<Shot>(library, path)) {
        return {};
    }
    return assetAt<Fight>(library, present) ? present : fights.front();
}

} // namespace twoshot
