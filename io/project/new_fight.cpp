#include "io/project/new_fight.h"

#include "core/editing/settings/setting_edits.h"
#include "core/fight/replay/paths.h"
#include "io/project/family.h"

#include <QFileInfo>

namespace twoshot {
namespace {

std::pair<bool, bool> contentOf(const Fight& fight) {
    return {!fight.level.path.empty(), std::ranges::any_of(fight.actors, playsClips)};
}

void takeSetFrom(const Fight& model, Fight& fight) {
    fight.rig = model.rig;
    fight.lockOn = model.lockOn;
    fight.options = model.options;
    fight.aspect = model.aspect;
    fight.level = model.level;
    fight.levelParts = model.levelParts;
    fight.ground = model.ground;
    fight.walls = model.walls;
    fight.volumes = model.volumes;
    fight.actors = model.actors;
    for (FightActor& actor : fight.actors) {
        actor.path = standingActor({}, groundPoseAt(actor, 0)).path;
        actor.actions.clear();
        actor.clips.clear();
    }
}

Fight facingEachOther(Fight fight) {
    for (FightActor& actor : fight.actors) {
        actor.facesOpponent = true;
    }
    return fight;
}

/// With no fight to go by, it takes the first of whatever the project has.
void castFrom(const Library& library, Fight& fight) {
    const auto firstOf = [&](AssetKind kind) {
        const auto order = familyOrderOf(library, kind);
        return order.empty() ? std::string() : order.front().first.toStdString();
    };
    fight.rig = firstOf(AssetKind::Rig);
    fight.lockOn = firstOf(AssetKind::LockOn);
    const std::vector<QString> characters = pathsOf(library, AssetKind::Character);
    for (std::size_t i = 0; i < fight.actors.size() && !characters.empty(); ++i) {
        const QString& path = characters[i % characters.size()];
        fight.actors[i] = resizedTo(fight.actors[i], assetAt<Character>(library, path)->height);
        fight.actors[i].character = path.toStdString();
    }
}

} // namespace

Fight bareFightIn(const Library& library) {
    Fight fight = std::get<Fight>(templateOf(AssetKind::Fight));
    castFrom(library, fight);
    return facingEachOther(std::move(fight));
}

NewAsset newFightIn(const Library& library, const QString& open) {
    const std::vector<QString> fights = pathsOf(library, AssetKind::Fight);
    if (fights.empty()) {
        return {bareFightIn(library)};
    }
    const QString model = assetAt<Fight>(library, open) ? open : std::ranges::max(fights, {}, [&](const QString& path) {
        return contentOf(*assetAt<Fight>(library, path));
    });
    Fight fight = std::get<Fight>(templateOf(AssetKind::Fight));
    takeSetFrom(*assetAt<Fight>(library, model), fight);
    return {facingEachOther(std::move(fight)), QFileInfo(model).path()};
}

} // namespace twoshot
