#include "io/audit/audit_plan.h"

#include "io/project/play_check.h"
#include "io/project/staging.h"

#include <QFileInfo>

namespace twoshot {
namespace {

const Library& starter() {
    static const Library library = Project::starter().assets();
    return library;
}

/// The first in the asset's own folder, or else in its project.
QString presetNear(const Library& library, const QString& path) {
    const std::vector<QString> presets = pathsOf(library, AssetKind::LockOn);
    const auto neighbour = std::ranges::find(presets, QFileInfo(path).path(),
                                             [](const QString& preset) { return QFileInfo(preset).path(); });
    return neighbour != presets.end() ? *neighbour : (presets.empty() ? QString() : presets.front());
}

/// The fight's own shots, and the presets of its actors and volumes, would hide what is being tried.
Fight bareFight(const QString& stock) {
    Fight fight = *assetAt<Fight>(starter(), stock);
    std::erase_if(fight.events,
                  [](const FightEvent& event) { return playsShot(event) || namesPreset(event) || namesRig(event); });
    for (FightActor& actor : fight.actors) {
        actor.preset.clear();
    }
    fight.volumes.clear();
    fight.pairedActions.clear();
    return fight;
}

/// The blends of the first event that plays the shot. With none, slow blends, so that any finding is the shot's own.
void giveBlends(FightEvent& cue, const Library& library, const QString& shot) {
    constexpr double slow = 1;
    cue.blendIn = std::min(slow, durationOf(*assetAt<Shot>(library, shot)) / 2);
    cue.blendOut = slow;
    for (const QString& path : pathsOf(library, AssetKind::Fight)) {
        for (const FightEvent& event : assetAt<Fight>(library, path)->events) {
            if (playsShot(event) && resolveReference(path, event.shot) == shot) {
                cue.blendIn = event.blendIn;
                cue.blendOut = event.blendOut;
                return;
            }
        }
    }
}

bool needsOwnCast(const Library& library, const QString& shot) {
    const Take onDefaultStage(stagingOf(library, shot), previewFrameRate, wideAspect);
    return std::ranges::any_of(unsolvedSpansOf(onDefaultStage), &UnsolvedSpan::lacksRoleOrBone);
}

} // namespace

std::vector<QString> stockFights() {
    std::vector<QString> paths = pathsOf(starter(), AssetKind::Fight);
    std::erase_if(paths, [](const QString& path) { return path.startsWith("views/"); });
    return paths;
}

Fight trialFightOf(const Library& library, const QString& path, const QString& stock, const Variation& variation) {
    const AssetKind kind = kindOf(*library.at(path));
    const auto reference = [&](const QString& asset) {
        return asset.isEmpty() ? std::string() : referenceTo(path, asset);
    };
    Fight fight = bareFight(stock);
    const QString preset = kind == AssetKind::LockOn ? path : presetNear(library, path);
    fight.lockOn = reference(preset);
    fight.rig = reference(kind == AssetKind::Rig ? path : rigBeside(library, preset.isEmpty() ? path : preset));

    const Staging staging = trialStagingOf(library, path, fight);
    fight = *staging.fight;
    for (PairedAction& action : fight.pairedActions) {
        action.duration = fight.duration - action.time;
        action.roles.front().autoView = reference(path);
    }
    if (kind == AssetKind::Shot) {
        // From where the player stands, with blends, as a game would play it.
        FightEvent cue = staging.cue;
        cue.shot = reference(path);
        giveBlends(cue, library, path);

        cue.reference = {std::string(playerId), false};
        fight.events.insert(std::ranges::upper_bound(fight.events, cue.time, {}, &FightEvent::time), cue);
    }
    return varied(std::move(fight), variation);
}

Staging trialStagingOf(Library library, const QString& path, const Fight& trial) {
    const QString stage = path + ".trial";
    library[stage] = std::make_shared<Asset>(trial);
    return stagingOf(library, path, stage);
}

std::vector<AuditFight> auditFightsOf(const Project& project, const Library& library, const QString& path,
                                      const FindModel& findModel) {
    // It has no camera, and is audited in the fights that it plays in.
    if (assetAt<Character>(library, path)) {
        return {};
    }
    if (assetAt<Fight>(library, path)) {
        return {
            {path, displayName(path, *library.at(path)), {}, stagingWithModels(project, library, path, {}, findModel)}};
    }
    if (const QString stage = assetAt<Shot>(library, path) ? bestStageFor(library, path) : QString();
        !stage.isEmpty() && needsOwnCast(library, path)) {
        return {{path,
                 displayName(stage, *library.at(stage)),
                 {},
                 stagingWithModels(project, library, path, stage, findModel),
                 stage}};
    }
    std::vector<AuditFight> fights;
    for (const QString& stock : stockFights()) {
        fights.push_back({path, displayName(stock, *starter().at(stock)), stock,
                          trialStagingOf(library, path, trialFightOf(library, path, stock))});
    }
    return fights;
}

Variation AuditFight::variation(std::uint64_t seed, std::size_t number) const {
    return variationOf(seed * 65536 + qChecksum(name.toUtf8()), number);
}

QString AuditFight::rig() const {
    return staging.fight->rig.empty() ? QString()
                                      : resolveReference(stage.isEmpty() ? asset : stage, staging.fight->rig);
}

Staging AuditPlan::stagingAt(std::size_t index) const {
    Staging staging = fightOf(index).staging;
    if (variationNumberOf(index) > 0) {
        staging.fight = std::make_shared<Fight>(varied(*staging.fight, variationAt(index)));
        staging.cue.time = staging.cueEvent ? staging.fight->events[*staging.cueEvent].time : 0;
    }
    return staging;
}

} // namespace twoshot
