#pragma once

#include "core/settings/setting.h"

namespace twoshot {

/// What a game's menu lets the player change.
struct PlayerOptions {
    double lensOffset = 0;
    double motionScale = 1;

    bool operator==(const PlayerOptions&) const = default;
};

constexpr Range validLensOffset{-60, 60};
constexpr Range validMotionScale{0, 1};

const Table& tableOf(TableTag<PlayerOptions>);

} // namespace twoshot
