#include "io/audit/level_mapping.h"

#include "io/project/staging.h"

#include <mutex>

namespace twoshot {

bool canBeMapped(const Asset& asset) {
    return kindOf(asset) == AssetKind::LockOn || kindOf(asset) == AssetKind::Fight;
}

std::vector<std::string> enemiesFor(const Library& library, const QString& path, const QString& fight) {
    std::vector<std::string> ids;
    const std::shared_ptr<const Fight> stage = assetAt<Fight>(library, fight);
    std::ptrdiff_t bringers = 0;
    for (const FightActor& actor : stage ? std::span(stage->actors) : std::span<const FightActor>()) {
        if (actor.id != playerId && actor.lockable) {
            ids.insert(resolveReference(fight, actor.preset) == path ? ids.begin() + bringers++ : ids.end(), actor.id);
        }
    }
    return ids;
}

Staging mapStagingOf(const Library& library, const QString& path, const QString& fight, const std::string& enemy) {
    Staging staging = stagingOf(library, fight);
    Fight pair = *staging.fight;
    std::erase_if(pair.actors, [&](const FightActor& actor) { return actor.id != playerId && actor.id != enemy; });
    const auto asksForIt = [&](const std::string& reference) { return resolveReference(fight, reference) == path; };
    if (const Preset preset = presetAt(library, path);
        preset && std::ranges::none_of(pair.actors, asksForIt, &FightActor::preset) &&
        std::ranges::none_of(pair.volumes, asksForIt, &Volume::preset)) {
        staging.preset = preset;
        std::ranges::for_each(pair.actors, [](FightActor& actor) { actor.preset.clear(); });
    }
    pair.events.clear();
    pair.pairedActions.clear();
    staging.fight = std::make_shared<Fight>(std::move(pair));
    return staging;
}

LevelMap mapLevel(const Staging& staging, const MapOptions& options) {
    constexpr std::size_t updates = 40;
    LevelMap map(std::make_shared<LevelPlan>(levelPlanOf(staging)));
    const StageLevel level(*staging.fight, staging.models);
    const std::size_t count = options.duels > 0 ? options.duels : duelCountFor(*map.plan);
    if (options.progress) {
        options.progress->count = count;
    }
    std::mutex mutex;
    inParallel(count, options.threads, options.progress, [&](std::size_t number) {
        LevelMap part(map.plan);
        if (const std::optional<Duel> duel = wanderingDuel(staging, level, *map.plan, options.seed, number)) {
            addDuel(part, staging, *duel, number);
        }
        const std::scoped_lock lock(mutex);
        map.add(part);
        if (options.watch && number % (count / updates + 1) == 0) {
            options.watch(map);
        }
    });
    return map;
}

Fight withVolumeOver(Fight fight, const LevelMap& map, const Tile& tile, const std::string& preset) {
    const FightActor& player = fight.actors[actorIndex(fight, playerId).value_or(0)];
    const Vec2 middle = map.middleOf(tile);
    const double floor =
        std::ranges::min(map.plan->floors, {}, [&](const Vec3& feet) { return distance(Vec2(feet), middle); }).z;
    Volume volume{.center = glm::round(Vec3(middle, floor + player.frameHeight)),
                  .size = {3 * map.tileSize, 3 * map.tileSize, 2 * player.height},
                  .preset = preset};
    for (const FightActor& actor : fight.actors) {
        if (!actor.preset.empty() && actor.presetPriority >= volume.priority.value_or(priority::volume)) {
            volume.priority = validPriority.clamped(actor.presetPriority + 1);
        }
    }
    fight.volumes.push_back(std::move(volume));
    return fight;
}

} // namespace twoshot
