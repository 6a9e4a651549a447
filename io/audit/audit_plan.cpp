#include "io/audit/audit_plan.h"

#include "core/fight/preview/staging_edits.h"
#include "io/project/family.h"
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

/// Whether the fight plays the asset itself, or as a preset's starting rig. A parent is not played by its children.
bool uses(const Library& library, const QString& fight, const QString& path) {
    const auto isIt = [&](const Link& link) { return link.target == path && link.pointer != basedOnPointer; };
    const bool isRig = assetAt<Rig>(library, path) != nullptr;
    return std::ranges::any_of(linksOf(fight, *library.at(fight)), [&](const Link& link) {
        return isIt(link) || (isRig && assetAt<LockOnPreset>(library, link.target) &&
                              std::ranges::any_of(linksOf(link.target, *library.at(link.target)), isIt));
    });
}

std::vector<QString> usersOf(const Library& library, const QString& path) {
    std::vector<QString> fights = pathsOf(library, AssetKind::Fight);
    std::erase_if(fights, [&](const QString& fight) { return !uses(library, fight, path); });
    return fights;
}

/// A project that was made from the starter has the stock fights as its own.
bool isStock(const Library& library, const QString& fight) {
    return starter().contains(fight) && library.contains(fight) && *starter().at(fight) == *library.at(fight);
}

std::vector<std::size_t> eventsPlaying(const Library& library, const QString& fight, const QString& shot) {
    const std::vector<FightEvent>& events = assetAt<Fight>(library, fight)->events;
    std::vector<std::size_t> playing;
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (playsShot(events[i]) && resolveReference(fight, events[i].shot) == shot) {
            playing.push_back(i);
        }
    }
    return playing;
}

/// As the first event of the project plays the shot, but from where the player stands. With none, it has its own
/// blends; if it has not set them they are slow, so that any finding is the shot's own.
FightEvent trialCueOf(const Library& library, const QString& shot, const FightEvent& fitting) {
    constexpr double slow = 1;
    FightEvent cue = fitting;
    if (const auto own = assetAt<Shot>(library, shot); own->playing == ShotPlaying{}) {
        cue.blendIn = std::min(slow, durationOf(*own) / 2);
        cue.blendOut = slow;
    }
    for (const QString& fight : usersOf(library, shot)) {
        if (const std::vector<std::size_t> events = eventsPlaying(library, fight, shot); !events.empty()) {
            cue = assetAt<Fight>(library, fight)->events[events.front()];
            break;
        }
    }
    cue.time = fitting.time;
    cue.roles = fitting.roles;
    cue.shot = referenceTo(shot, shot);
    cue.reference = {std::string(playerId), false};
    return cue;
}

Staging trialStagingOf(Library library, const QString& path, const Fight& trial) {
    const QString stage = path + ".trial";
    library[stage] = std::make_shared<Asset>(trial);
    Staging staging = stagingOf(library, path, stage);
    staging.hasLostItsLocks = assetAt<Rig>(library, path) != nullptr;
    return staging;
}

/// A stock fight, rewritten as a fight in the asset's own folder. Its cameras are never the starter project's.
Fight trialFightOf(const Library& library, const QString& path, const QString& stock, const QString& user) {
    const AssetKind kind = kindOf(*library.at(path));
    const auto reference = [&](const QString& asset) {
        return asset.isEmpty() ? std::string() : referenceTo(path, asset);
    };
    Fight fight = bareFight(stock);
    if (user.isEmpty()) {
        const QString preset = kind == AssetKind::LockOn ? path : presetNear(library, path);
        fight.lockOn = reference(preset);
        fight.rig = reference(rigBeside(library, preset.isEmpty() ? path : preset));
    } else {
        const Fight& real = *assetAt<Fight>(library, user);
        const auto asNamed = [&](const std::string& named) {
            return named.empty() ? named : reference(resolveReference(user, named));
        };
        fight.lockOn = asNamed(real.lockOn);
        fight.rig = asNamed(real.rig);
        fight.options = real.options;
    }
    fight.lockOn = kind == AssetKind::LockOn ? reference(path) : fight.lockOn;
    fight.rig = kind == AssetKind::Rig ? reference(path) : fight.rig;

    const Staging staging = trialStagingOf(library, path, fight);
    fight = *staging.fight;
    for (PairedAction& action : fight.pairedActions) {
        action.duration = fight.duration - action.time;
        action.roles.front().autoView = reference(path);
    }
    if (kind == AssetKind::Shot) {
        const FightEvent cue = trialCueOf(library, path, staging.cue);
        fight.events.insert(std::ranges::upper_bound(fight.events, cue.time, {}, &FightEvent::time), cue);
    }
    return fight;
}

QString firstUserOf(const Library& library, const QString& path) {
    const std::vector<QString> users = usersOf(library, path);
    return users.empty() ? QString() : users.front();
}

Staging variedStaging(Staging staging, const Variation& variation) {
    staging.fight = std::make_shared<Fight>(varied(*staging.fight, variation));
    if (staging.cueEvent) {
        takeCue(staging, *staging.cueEvent);
    } else {
        staging.cue.time /= variation.speed;
        Shift{.turn = staging.cue.reference.actor.empty() ? variation.heading : 0}.apply(
            staging.cue.reference.position, staging.cue.reference.rotation.yaw);
    }
    return staging;
}

/// The project's fight as it is, with the asset put in if the fight does not use it.
Staging ownStagingOf(const Library& library, const AuditFight& fight) {
    if (fight.stage.isEmpty()) {
        return stagingOf(library, fight.asset);
    }
    if (!assetAt<Shot>(library, fight.asset)) {
        if (uses(library, fight.stage, fight.asset)) {
            return stagingOf(library, fight.stage);
        }
        return stagingOf(library, fight.asset, fight.stage);
    }
    Staging staging = stagingOf(library, fight.asset, fight.stage);
    if (fight.event && *fight.event < staging.fight->events.size()) {
        takeCue(staging, *fight.event);
    }
    return staging;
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

Staging stagingOf(const Library& library, const AuditFight& fight, const Variation& variation) {
    return variedStaging(fight.stock.isEmpty() ? ownStagingOf(library, fight)
                                               : trialStagingOf(library, fight.asset,
                                                                trialFightOf(library, fight.asset, fight.stock,
                                                                             firstUserOf(library, fight.asset))),
                         variation);
}

Fight savedFightOf(const Library& library, const AuditFight& fight, const Variation& variation) {
    if (!fight.stock.isEmpty()) {
        return varied(trialFightOf(library, fight.asset, fight.stock, firstUserOf(library, fight.asset)), variation);
    }
    Fight saved = *assetAt<Fight>(library, fight.home());
    if (!fight.stage.isEmpty() && !uses(library, fight.stage, fight.asset)) {
        saved = *ownStagingOf(library, fight).fight;
        (assetAt<Rig>(library, fight.asset) ? saved.rig : saved.lockOn) = referenceTo(fight.stage, fight.asset);
    }
    return varied(std::move(saved), variation);
}

std::vector<QString> ownFightsOf(const Library& library, const QString& path) {
    std::vector<QString> fights = usersOf(library, path);
    if (fights.empty() && library.contains(path) && lineageOf(*library.at(path))) {
        // A preset or a rig that nothing uses yet is tried in the fights in and below its folder.
        const QString folder = QFileInfo(path).path();
        std::ranges::copy_if(pathsOf(library, AssetKind::Fight), std::back_inserter(fights), [&](const QString& fight) {
            return (folder == "." || fight.startsWith(folder + '/')) && !isStock(library, fight);
        });
    }
    return fights;
}

std::vector<AuditFight> auditFightsOf(const Project& project, const Library& library, const QString& path,
                                      const FindModel& findModel) {
    // It has no camera, and is audited in the fights that it plays in.
    if (assetAt<Character>(library, path)) {
        return {};
    }
    std::vector<AuditFight> fights;
    const auto addOwn = [&](const QString& stage, std::optional<std::size_t> event) {
        const QString& home = stage.isEmpty() ? path : stage;
        AuditFight& fight = fights.emplace_back(AuditFight{path,
                                                           displayName(home, *library.at(home)),
                                                           {},
                                                           {},
                                                           stage,
                                                           event,
                                                           !stage.isEmpty() && uses(library, stage, path)});
        fight.staging = ownStagingOf(library, fight);
        addModels(fight.staging, project, home, findModel);
    };
    if (assetAt<Fight>(library, path)) {
        addOwn({}, std::nullopt);
        return fights;
    }
    const std::vector<QString> own = ownFightsOf(library, path);
    for (const QString& stage : own) {
        const std::vector<std::size_t> events = eventsPlaying(library, stage, path);
        if (events.empty()) {
            addOwn(stage, std::nullopt);
        }
        std::ranges::for_each(events, [&](std::size_t event) { addOwn(stage, event); });
    }
    if (!own.empty() && assetAt<Shot>(library, path) && needsOwnCast(library, path)) {
        return fights;
    }
    const QString user = firstUserOf(library, path);
    for (const QString& stock : stockFights()) {
        if (!assetAt<LockOnPreset>(library, path) || std::ranges::count(own, stock) == 0 || !isStock(library, stock)) {
            fights.push_back({path, displayName(stock, *starter().at(stock)), stock,
                              trialStagingOf(library, path, trialFightOf(library, path, stock, user))});
        }
    }
    return fights;
}

Variation AuditFight::variation(std::uint64_t seed, std::size_t number) const {
    return variationOf(seed * 65536 + qChecksum(name.toUtf8()), number);
}

QString AuditFight::rig() const {
    return staging.fight->rig.empty() ? QString() : resolveReference(home(), staging.fight->rig);
}

Staging AuditPlan::stagingAt(std::size_t index) const {
    const Staging& staging = fightOf(index).staging;
    return variationNumberOf(index) == 0 ? staging : variedStaging(staging, variationAt(index));
}

} // namespace twoshot
