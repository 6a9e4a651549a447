#pragma once

#include "core/base/issue.h"
#include "core/settings/setting.h"

#include <string>
#include <vector>

namespace twoshot {

/// A name for what the player is doing, with dots between its levels: State.Sprinting.
struct GameplayTag {
    std::string tag = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const GameplayTag&) const = default;
};

/// The evaluator gives the player this one while they are locked on.
constexpr std::string_view lockedOnTag = "State.LockedOn";

/// Tag matching: `State` matches `State` and `State.Sprinting`, but not `Statement`.
inline bool meets(std::string_view held, std::string_view wanted) {
    return held.starts_with(wanted) && (held.size() == wanted.size() || held[wanted.size()] == '.');
}

/// It has no spaces, and no level is empty.
bool isTag(std::string_view text);
void checkTag(std::string_view text, std::string pointer, Issues& issues);

const Table& tableOf(TableTag<GameplayTag>);

} // namespace twoshot
