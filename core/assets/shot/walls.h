#pragma once

#include "core/settings/setting.h"

namespace twoshot {

/// The variants that a shot may use if the level blocks it where it starts. The first that shows its subjects is
/// played.
struct ShotWalls {
    bool enabled = true;
    bool mayMirror = true;
    bool mayTurn = true;
    std::string fallback = {};
    bool mayKeepGameplay = true;

    bool operator==(const ShotWalls&) const = default;
};

const Table& tableOf(TableTag<ShotWalls>);

} // namespace twoshot
