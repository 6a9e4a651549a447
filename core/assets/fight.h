#pragma once

#include "core/base/curve.h"
#include "core/base/issue.h"
#include "core/settings/field.h"

#include <string_view>

namespace twoshot {

constexpr std::string_view playerId = "player";

struct PathPoint {
    double time = 0;
    Vec3 position{0};
    double yaw = 0;
    Interpolation interpolation = Interpolation::Linear;
    UnknownKeys unknownKeys = {};

    bool operator==(const PathPoint&) const = default;
};

enum class ActionKind : std::uint8_t { Strike, Roll, Stagger, Fall };

/// Something a mannequin is seen to do. It moves neither the actor nor the camera.
struct ActorAction {
    double time = 0;
    ActionKind kind = ActionKind::Strike;
    UnknownKeys unknownKeys = {};

    bool operator==(const ActorAction&) const = default;
};

struct FightActor {
    std::string id = {};
    double height = 180;
    double radius = 35;
    double frameHeight = 130;
    std::vector<PathPoint> path = {};
    std::vector<ActorAction> actions = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const FightActor&) const = default;
};

enum class EventKind : std::uint8_t { ToggleLock, LockOn, PlayShot };

struct FightEvent {
    double time = 0;
    EventKind kind = EventKind::ToggleLock;
    std::string target = {};
    std::string shot = {};
    double blendIn = 0.35;
    double blendOut = 0.35;
    double playRate = 1;
    UnknownKeys unknownKeys = {};

    bool operator==(const FightEvent&) const = default;
};

/// A scene to preview cameras in. It never reaches the game.
struct Fight {
    std::string name = {};
    double duration = 8;
    std::string rig = {};
    std::string lockOn = {};
    std::vector<FightActor> actors = {};
    std::vector<FightEvent> events = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const Fight&) const = default;
};

std::optional<std::size_t> actorIndex(const Fight& fight, std::string_view id);

const Table& tableOf(TableTag<PathPoint>);
const Table& tableOf(TableTag<ActorAction>);
const Table& tableOf(TableTag<FightActor>);
const Table& tableOf(TableTag<FightEvent>);
const Table& tableOf(TableTag<Fight>);

void checkRules(const Fight& fight, Issues& issues);

Text labelOf(EventKind kind);
Text labelOf(ActionKind kind);

} // namespace twoshot
