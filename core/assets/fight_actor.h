#pragma once

#include "core/assets/model_file.h"
#include "core/assets/priorities.h"
#include "core/base/curve.h"
#include "core/base/text.h"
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

/// Something a mannequin is seen to do. It does not move the actor.
struct ActorAction {
    double time = 0;
    ActionKind kind = ActionKind::Strike;
    UnknownKeys unknownKeys = {};

    bool operator==(const ActorAction&) const = default;
};

/// A place on an actor that can be locked besides their frame point.
struct LockPoint {
    std::string name = {};
    /// From the actor's feet, in their local space.
    Vec3 offset{0, 0, 165};
    /// If set, the point follows this bone instead of the offset.
    std::string bone = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const LockPoint&) const = default;
};

constexpr std::size_t maxLockPoints = 32;

/// What an enemy does in a fight that is played by hand.
enum class Tactic : std::uint8_t { Vary, Stand, Circle, Press };

struct FightActor {
    std::string id = {};
    double height = 180;
    double radius = 35;
    double frameHeight = 130;
    bool lockable = true;
    double reach = 0;
    double acquireWeight = 1;
    std::string preset = {};
    double presetPriority = priority::target;
    std::vector<LockPoint> lockPoints = {};
    std::vector<PathPoint> path = {};
    std::vector<ActorAction> actions = {};
    ModelFile model = {};
    std::string frameBone = {};
    DefaultClips usualClips = {};
    std::vector<PlayedClip> clips = {};
    /// The path of a Character, which takes the place of `model` and `usualClips`.
    std::string character = {};
    bool facesOpponent = false;
    Tactic tactic = Tactic::Vary;
    UnknownKeys unknownKeys = {};

    bool operator==(const FightActor&) const = default;
};

/// Whether the actor names a model directly, with no Character.
inline bool hasModel(const FightActor& actor) {
    return actor.character.empty() && !actor.model.path.empty();
}

inline bool playsClips(const FightActor& actor) {
    return !actor.character.empty() || hasModel(actor);
}

/// With the usual frame height and radius for someone of that height. An actor who has it already is unchanged.
FightActor resizedTo(FightActor actor, double height);

bool hasFallen(const FightActor& actor, double time);
/// One who has fallen cannot be locked until their next action.
bool isLockableAt(const FightActor& actor, double time);

Text labelOf(ActionKind kind);

const Table& tableOf(TableTag<PathPoint>);
const Table& tableOf(TableTag<ActorAction>);
const Table& tableOf(TableTag<LockPoint>);
const Table& tableOf(TableTag<FightActor>);

} // namespace twoshot
