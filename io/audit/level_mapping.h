#pragma once

#include "core/audit/level_map.h"
#include "io/audit/parallel.h"
#include "io/project/library.h"

namespace twoshot {

/// Whether it is a preset, or a fight, whose own cameras are then mapped.
bool canBeMapped(const Asset& asset);

/// The ids of the fight's enemies, starting with any that brings the preset at `path`.
std::vector<std::string> enemiesFor(const Library& library, const QString& path, const QString& fight);

/// The fight's level, cameras and volumes, with only the player and that enemy, and with no models yet. A preset that
/// neither this enemy nor a volume asks for takes the place of the base one.
Staging mapStagingOf(const Library& library, const QString& path, const QString& fight, const std::string& enemy);

struct MapOptions {
    std::uint32_t seed = 1;
    /// 0 suits the level's size.
    std::size_t duels = 0;
    /// 0 is one for each core.
    unsigned threads = 0;
    Progress* progress = nullptr;
    /// It is given the map so far, now and then, on any thread but one at a time. It may be empty.
    std::function<void(const LevelMap&)> watch = {};
};

/// The map is the same on any number of threads.
LevelMap mapLevel(const Staging& staging, const MapOptions& options);

/// The fight with a volume that asks for a preset over a tile and its neighbours, whoever the enemy is.
Fight withVolumeOver(Fight fight, const LevelMap& map, const Tile& tile, const std::string& preset);

} // namespace twoshot
