#pragma once

#include "core/settings/setting.h"

namespace twoshot {

/// What a shot may do when it starts somewhere that the level spoils it. It takes the first that shows its subjects.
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
