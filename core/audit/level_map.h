#pragma once

#include "core/audit/showing.h"
#include "core/audit/wandering.h"

namespace twoshot {

// Where in a level a lock-on camera fails, how often, and why.

/// A stretch of a duel in which no frame showed it.
struct Lapse {
    std::size_t duel = 0;
    Interval times = {};
    /// In judged frames.
    std::size_t length = 0;
};

struct FrameCounts {
    /// The frames in which the fighters could see each other.
    std::size_t judged = 0;
    std::array<std::size_t, unshownCount> unshown = {};
    /// The longest, and of those the earliest.
    std::optional<Lapse> worst = {};

    void add(const FrameCounts& other);
    std::size_t failed() const;
    /// 0 while nothing has been judged.
    double shownShare() const;
    Unshown mainReason() const;
};

/// A square of the map, by its place along X and along Y.
using Tile = std::pair<int, int>;

struct LevelMap {
    explicit LevelMap(std::shared_ptr<const LevelPlan> levelPlan);

    /// The order in which maps are added makes no difference.
    void add(const LevelMap& other);

    Tile tileAt(const Vec3& point) const;
    Vec2 middleOf(const Tile& tile) const;
    /// The tiles that have failed, from the least shown. Those that were hardly visited come last.
    std::vector<Tile> worstTiles() const;

    std::shared_ptr<const LevelPlan> plan;
    double tileSize;
    std::size_t duels = 0;
    FrameCounts whole = {};
    /// By where the player was.
    std::map<Tile, FrameCounts> tiles = {};
};

/// Enough to visit every tile several times.
std::size_t duelCountFor(const LevelPlan& plan);

/// Plays a duel, and adds it to the map under its number.
void addDuel(LevelMap& map, const Staging& staging, const Duel& duel, std::size_t number);

} // namespace twoshot
