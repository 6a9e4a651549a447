#pragma once

#include "core/assets/priorities.h"
#include "core/assets/rig/layer.h"

#include <optional>
#include <string>
#include <vector>

namespace twoshot {

/// The Authored Shot hook. It has no effect without a shot.
struct ShotHook {
    std::string path = {};
    double startTime = 0;
    std::string placedOn = {};
    std::string looksAt = {};
    Vec3 lookOffset{0};
    double priority = priority::shot;
    double blendIn = 0.35;
    double blendOut = 0.35;

    bool operator==(const ShotHook&) const = default;
};

inline RigLayer defaultRoleLayer() {
    return {.priority = 20, .blendIn = 0.15, .blendOut = 0.4};
}

struct PairedRole {
    std::string role = {};
    std::string actor = {};
    std::optional<double> duration = {};
    std::string autoView = {};
    std::string focusRole = {};
    ShotHook shot = {};
    /// It has no effect while nothing is ticked.
    RigLayer layer = defaultRoleLayer();
    UnknownKeys unknownKeys = {};

    bool operator==(const PairedRole&) const = default;
};

/// A place on the ground: in the world, or from where an actor stands when the action starts.
struct ActionAnchor {
    std::string actor = {};
    Vec3 position{0};
    double yaw = 0;

    bool operator==(const ActionAnchor&) const = default;
};

constexpr std::size_t maxRoles = 16;

/// A grab or an execution, whose roles may carry hooks for the camera.
struct PairedAction {
    std::string name = {};
    double time = 0;
    double duration = 2;
    double playRate = 1;
    ActionAnchor anchor = {};
    std::vector<PairedRole> roles = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const PairedAction&) const = default;
};

/// Converts a duration on the action's own clock to seconds of the fight.
inline double fightSecondsOf(const PairedAction& action, std::optional<double> length = {}) {
    return std::min(length.value_or(action.duration), action.duration) / action.playRate;
}

/// Checks everything but whether its actors exist.
void checkAction(const PairedAction& action, const std::string& pointer, Issues& issues);

const Table& tableOf(TableTag<ShotHook>);
const Table& tableOf(TableTag<PairedRole>);
const Table& tableOf(TableTag<ActionAnchor>);
const Table& tableOf(TableTag<PairedAction>);

} // namespace twoshot
