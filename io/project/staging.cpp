#include "io/project/staging.h"

#include "core/editing/setting_edits.h"
#include "core/fight/paths.h"

namespace twoshot {
namespace {

Staging stageFight(const Library& library, const QString& path, const std::shared_ptr<const Fight>& fight) {
    Staging staging{.fight = fight,
                    .rig = assetAt<Rig>(library, resolveReference(path, fight->rig)),
                    .preset = assetAt<LockOnPreset>(library, resolveReference(path, fight->lockOn))};
    for (const FightEvent& event : fight->events) {
        if (auto shot = assetAt<Shot>(library, resolveReference(path, event.shot))) {
            staging.shots[event.shot] = std::move(shot);
        }
    }
    return staging;
}

void makeSolo(Staging& staging, const std::shared_ptr<const Shot>& shot) {
    staging.solo = shot;
    const auto cue = std::ranges::find_if(staging.fight->events, [&](const FightEvent& event) {
        return event.kind == EventKind::PlayShot && staging.shots.contains(event.shot) &&
               staging.shots[event.shot] == shot;
    });
    if (cue != staging.fight->events.end()) {
        staging.soloStart = cue->time;
        staging.soloRate = cue->playRate;
    }
}

} // namespace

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
    } else if (auto preset = assetAt<LockOnPreset>(library, path)) {
        staging.preset = std::move(preset);
    } else if (auto rig = assetAt<Rig>(library, path)) {
        staging.rig = std::move(rig);
        Fight uneventful = *fight;
        uneventful.events.clear();
        staging.fight = std::make_shared<Fight>(std::move(uneventful));
    }
    return staging;
}

QString bestStageFor(const Library& library, const QString& path, const QString& present) {
    const std::vector<QString> fights = pathsOf(library, AssetKind::Fight);
    for (const QString& fight : fights) {
        const std::vector<Link> links = linksOf(fight, *library.at(fight));
        if (std::ranges::find(links, path, &Link::target) != links.end()) {
            return fight;
        }
    }
    if (fights.empty() || assetAt<Shot>(library, path)) {
        return {};
    }
    return assetAt<Fight>(library, present) ? present : fights.front();
}

} // namespace twoshot
