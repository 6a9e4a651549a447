#pragma once

#include "core/assets/priorities.h"
#include "core/assets/shot.h"
#include "core/evaluator/actor.h"
#include "core/evaluator/rig/requests.h"
#include "core/evaluator/view.h"

#include <array>
#include <memory>

// What a host asks of the views that stand above the gameplay camera.

namespace twoshot {

/// How a view takes the camera and gives it back.
struct Takeover {
    Handle handle = 0;
    /// The highest shows, and the newest on a tie.
    double priority = priority::shot;
    double blendIn = 0;
    double blendOut = 0;
    Clock blendClock = Clock::Game;
    bool avoidsWalls = false;
    /// It ends when this actor leaves the scene.
    std::optional<ActorId> source = {};
    /// With none, the rig's.
    std::optional<double> probeRadius = {};
};

struct RoleBinding {
    std::string role;
    ActorId actor = 0;
};

struct ShotReference {
    /// From this actor's feet and heading; with none, in the world.
    std::optional<ActorId> actor = {};
    bool follows = true;
    Vec3 position{0};
    Rotation rotation = {};
};

/// An actor whom a shot turns to, whatever its keys say.
struct ShotLook {
    ActorId actor = 0;
    /// From their frame point, turning with them.
    Vec3 offset{0};
};

struct PlayShot {
    std::shared_ptr<const Shot> shot;
    Takeover takeover = {};
    double playRate = 1;
    Clock clock = Clock::Game;
    /// Stays on the last key until told to end.
    bool holdsLastKey = false;
    /// The gameplay camera takes the last key's place.
    bool endsOnGameplay = false;
    bool isMirrored = false;
    ShotReference reference = {};
    /// Shared, so that a copy allocates nothing. It may be null.
    std::shared_ptr<const std::vector<RoleBinding>> roles = {};
    double startTime = 0;
    std::optional<ShotLook> look = {};
    bool scalesTime = true;
    /// Whether the shot's Top Turn Rate holds. A shot on its own is exactly its keys.
    bool holdsItsTurnRate = true;
    /// For one that ends on gameplay: what withoutItsLastPose gives, from a host whose step must not allocate.
    std::shared_ptr<const Shot> withoutLastPose = {};
    /// The shot that its Walls name, if the host has it.
    std::shared_ptr<const Shot> fallback = {};
};

/// Frames two actors until it is ended.
struct PlayAutoView {
    std::shared_ptr<const AutoView> view;
    Takeover takeover = {};
    std::array<ActorId, 2> actors = {};
    double anchorYaw = 0;
    bool isMirrored = false;
};

/// A plain view of the world, with its field of view as authored.
struct WorldView {
    Pose pose = {};
    double focus = 300;
};

/// Shows a view until it is ended.
struct BeginOverride {
    WorldView view;
    Takeover takeover = {.priority = priority::overriding, .blendIn = 0.25, .blendOut = 0.25};
};

/// Its blend carries on.
struct MoveOverride {
    Handle handle = 0;
    WorldView view;
};

/// Ends the shots and overrides with a handle; with none, every shot.
struct EndShot {
    std::optional<Handle> handle = {};
};

} // namespace twoshot
