#pragma once

#include "core/assets/priorities.h"
#include "core/assets/tag.h"
#include "core/settings/field.h"

// The settings that tie a preset to gameplay.
namespace twoshot {

struct TargetChoice {
    double reach = 2500;
    double cone = 60;
    double aimBias = 0.8;
    bool needsSight = true;
    bool seesOverLowCover = true;
    double lostAfter = 1.5;
    double breakMargin = 600;

    bool operator==(const TargetChoice&) const = default;
};

/// The lock's priority among the player's views.
struct LockStanding {
    double rigPriority = priority::lock;
    bool holdsIdle = true;

    bool operator==(const LockStanding&) const = default;
};

struct Hooks {
    std::string onLock = {};
    std::string onSwitch = {};
    std::string onRelease = {};
    std::string onBreak = {};
    std::vector<GameplayTag> tags = {};

    bool operator==(const Hooks&) const = default;
};

const Table& tableOf(TableTag<TargetChoice>);
const Table& tableOf(TableTag<LockStanding>);
const Table& tableOf(TableTag<Hooks>);

} // namespace twoshot
