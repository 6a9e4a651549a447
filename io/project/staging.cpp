#include "io/project/staging.h"

#include "core/base/numbers.h"
#include "core/editing/settings/setting_edits.h"
#include "core/fight/preview/staging_edits.h"
#include "core/fight/replay/asset_source.h"
#include "core/fight/replay/paths.h"
#include "io/project/model_paths.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace twoshot {
namespace {

AssetSource sourceOf(const Library& library) {
    return {[&library](const std::string& path) {
                const auto found = library.find(QString::fromStdString(path));
                return found == library.end() ? nullptr : found->second;
            },
            [](const std::string& from, const std::string& reference) {
                return resolveReference(QString::fromStdString(from), reference).toStdString();
            }};
}

/// A preset that the fight already requests somewhere is left where it is. Any other replaces the base preset, and the
/// presets of targets and volumes, which would hide it.
void showPreset(Staging& staging, const Preset& preset) {
    if (std::ranges::any_of(staging.presets, [&](const auto& named) { return named.second == preset; })) {
        return;
    }
    const bool isFightsOwn = std::exchange(staging.preset, preset) == preset;
    if (!isFightsOwn) {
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

void addCharacters(Staging& staging, const Library& library, const QString& fight) {
    for (const FightActor& actor : staging.fight->actors) {
        const QString path = resolveReference(fight, actor.character);
        if (const auto character = assetAt<Character>(library, path)) {
            staging.characters[actor.id] = seenFrom(fight, *character, path);
        } else if (!actor.character.empty()) {
            staging.missing.push_back(actor.character);
        }
    }
}

Staging stagedFight(const Library& library, const QString& path, const std::shared_ptr<const Fight>& fight) {
    Staging staging = sourceOf(library).staging(path.toStdString(), fight);
    addCharacters(staging, library, path);
    return staging;
}

/// In whole numbers where small ones will do.
QString shapeText(double aspect) {
    constexpr int tallest = 20;
    for (int height = 1; height <= tallest; ++height) {
        if (std::abs(std::remainder(aspect * height, 1)) < 1e-3) {
            return QStringLiteral("%1:%2").arg(std::round(aspect * height)).arg(height);
        }
    }
    return QString::fromStdString(roundedText(aspect) + ":1");
}

} // namespace

Preset presetAt(const Library& library, const QString& path) {
    return sourceOf(library).preset(path.toStdString());
}

std::optional<Issue> ringErrorOfShot(const Library& library, const QString& path) {
    const AssetSource source = sourceOf(library);
    return ringErrorIn(path.toStdString(), source.shots());
}

LoadedRig rigAt(const Library& library, const QString& path) {
    return sourceOf(library).rig(path.toStdString());
}

QString rigBeside(const Library& library, const QString& path) {
    const std::vector<QString> rigs = pathsOf(library, AssetKind::Rig);
    const auto neighbour =
        std::ranges::find(rigs, QFileInfo(path).path(), [](const QString& rig) { return QFileInfo(rig).path(); });
    return neighbour == rigs.end() ? QString() : *neighbour;
}

Staging stagingOf(const Library& library, const QString& path, const QString& stage) {
    if (const auto fight = assetAt<Fight>(library, path)) {
        return stagedFight(library, path, fight);
    }
    const auto shot = assetAt<Shot>(library, path);
    auto fight = assetAt<Fight>(library, stage);
    if (!fight) {
        // Without a lock in it, the default stage would show nothing of a preset.
        fight = std::make_shared<Fight>(shot ? defaultStage() : std::get<Fight>(templateOf(AssetKind::Fight)));
    }
    Staging staging = stagedFight(library, stage, fight);
    if (shot) {
        makeSolo(staging, sourceOf(library).shot(path.toStdString(), staging));
    } else if (const Preset preset = presetAt(library, path)) {
        showPreset(staging, preset);
    } else if (const LoadedRig rig = rigAt(library, path)) {
        showRig(staging, rig);
    } else if (const auto view = assetAt<AutoView>(library, path)) {
        showAutoView(staging, view);
    } else if (const auto character = assetAt<Character>(library, path);
               character && !actorPlaying(*fight, stage, path)) {
        showCharacter(staging, seenFrom(stage, *character, path));
    }
    return staging;
}

std::optional<std::size_t> actorPlaying(const Fight& fight, const QString& fightPath, const QString& character) {
    const auto found = std::ranges::find(
        fight.actors, character, [&](const FightActor& actor) { return resolveReference(fightPath, actor.character); });
    return found == fight.actors.end() ? std::nullopt : std::optional<std::size_t>(found - fight.actors.begin());
}

double ownFrameRateOf(const Staging& staging) {
    return staging.solo ? staging.solo->frameRate : Shot{}.frameRate;
}

QString conditionsOf(const std::optional<QString>& stage, double framesPerSecond, double aspect) {
    const QString rate = QString::fromStdString(roundedText(framesPerSecond, 3));
    if (!stage) {
        return QCoreApplication::translate("Staging", "at %1 fps and %2").arg(rate, shapeText(aspect));
    }
    return stage->isEmpty() ? QCoreApplication::translate("Staging", "on the default stage, at %1 fps and %2")
                                  .arg(rate, shapeText(aspect))
                            : QCoreApplication::translate("Staging", "in %1, at %2 fps and %3")
                                  .arg(QFileInfo(*stage).fileName(), rate, shapeText(aspect));
}

QString bestStageFor(const Library& library, const QString& path, const QString& present) {
    const std::vector<QString> fights = pathsOf(library, AssetKind::Fight);
    const bool isPreset = assetAt<LockOnPreset>(library, path) != nullptr;
    std::vector<QString> users;
    std::ranges::copy_if(fights, std::back_inserter(users), [&](const QString& fight) {
        return std::ranges::any_of(linksOf(fight, *library.at(fight)), [&](const Link& link) {
            return link.target == path && (!isPreset || link.pointer == "/lockOn");
        });
    });
    // A rig's own fight comes before those that only visit it, and before those that are about something else.
    const auto isRig = [&](const QString& fight) {
        return resolveReference(fight, assetAt<Fight>(library, fight)->rig) == path;
    };
    if (std::ranges::any_of(users, isRig)) {
        std::erase_if(users, std::not_fn(isRig));
        std::ranges::stable_sort(users, {}, [&](const QString& user) {
            const auto fight = assetAt<Fight>(library, user);
            return !fight->volumes.empty() || !fight->pairedActions.empty();
        });
    }
    // An asset that many fights use stays in the present fight, so that it can be compared with the last one.
    const bool staysPut =
        users.size() > 1 && assetAt<Fight>(library, present) && (isPreset || std::ranges::count(users, present) > 0);
    if (!users.empty()) {
        return staysPut ? present : users.front();
    }
    if (fights.empty() || assetAt<Shot>(library, path)) {
        return {};
    }
    return assetAt<Fight>(library, present) ? present : fights.front();
}

} // namespace twoshot
