#include "core/audit/level_map.h"

#include "core/fight/preview/take.h"

#include <numeric>

namespace twoshot {

void FrameCounts::add(const FrameCounts& other) {
    judged += other.judged;
    std::ranges::transform(unshown, other.unshown, unshown.begin(), std::plus());
    if (other.worst && (!worst || std::tie(other.worst->length, worst->duel, worst->times.from) >
                                      std::tie(worst->length, other.worst->duel, other.worst->times.from))) {
        worst = other.worst;
    }
}

std::size_t FrameCounts::failed() const {
    return std::reduce(unshown.begin(), unshown.end());
}

double FrameCounts::shownShare() const {
    return judged == 0 ? 0 : static_cast<double>(judged - failed()) / static_cast<double>(judged);
}

Unshown FrameCounts::mainReason() const {
    return static_cast<Unshown>(std::ranges::max_element(unshown) - unshown.begin());
}

LevelMap::LevelMap(std::shared_ptr<const LevelPlan> levelPlan)
    : plan(std::move(levelPlan)), tileSize(std::max(std::round(std::sqrt(plan->floorArea() / 1500) / 50) * 50, 100.0)) {
}

void LevelMap::add(const LevelMap& other) {
    duels += other.duels;
    whole.add(other.whole);
    for (const auto& [tile, counts] : other.tiles) {
        tiles[tile].add(counts);
    }
}

Tile LevelMap::tileAt(const Vec3& point) const {
    const glm::ivec2 tile = glm::floor((Vec2(point) - plan->origin) / tileSize);
    return {tile.x, tile.y};
}

Vec2 LevelMap::middleOf(const Tile& tile) const {
    return plan->origin + (Vec2(tile.first, tile.second) + 0.5) * tileSize;
}

std::vector<Tile> LevelMap::worstTiles() const {
    std::vector<Tile> failed;
    for (const auto& [tile, counts] : tiles) {
        failed.insert(failed.end(), counts.worst ? 1 : 0, tile);
    }
    std::ranges::stable_sort(failed, {}, [this](const Tile& tile) {
        constexpr std::size_t tooFewToTell = 30;
        return std::pair(tiles.at(tile).judged < tooFewToTell, tiles.at(tile).shownShare());
    });
    return failed;
}

std::size_t duelCountFor(const LevelPlan& plan) {
    constexpr double areaOfEach = 100 * 100;
    return static_cast<std::size_t>(std::clamp(plan.floorArea() / areaOfEach, 120.0, 2000.0));
}

void addDuel(LevelMap& map, const Staging& staging, const Duel& duel, std::size_t number) {
    constexpr double lockingOn = 1.5;
    constexpr std::size_t stride = 4;
    const Take take(withDuel(staging, duel), previewFrameRate, staging.fight->aspect);
    std::optional<Lapse> lapse;
    take.playThrough(Duel::duration, [&](double time, const Input& input, const Frame& frame) {
        if (time < lockingOn || take.stepAt(time) % stride != 0) {
            return;
        }
        if (input.obstacles->sweep(input.player.framePoint(), input.others.front().framePoint(), 0)) {
            lapse.reset();
            return;
        }
        FrameCounts counts{1};
        if (const std::optional<Unshown> reason = whyUnshown(input, frame)) {
            lapse = lapse.value_or(Lapse{number, {time, time}, 0});
            lapse->times.to = time;
            ++lapse->length;
            ++counts.unshown[static_cast<std::size_t>(*reason)];
            counts.worst = lapse;
        } else {
            lapse.reset();
        }
        map.whole.add(counts);
        map.tiles[map.tileAt(input.player.position)].add(counts);
    });
    ++map.duels;
}

} // namespace twoshot
