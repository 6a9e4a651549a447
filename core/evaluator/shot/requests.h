#pragma once

#include "core/assets/priorities.h"
#include "core/assets/shot.h"
#include "core/evaluator/actor.h"
#include "core/evaluator/view.h"

#include <memory>

// What a host asks of the views that stand above the gameplay camera.

namespace twoshot {

/// The host's own name for a shot that is playing, or an override.
using ShotHandle = std::uint64_t;

/// How a view takes the camera and gives it back.
struct Takeover {
    ShotHandle handle = 0;
    /// The highest shows, and the newest on a tie.
    double priority = priority::shot;
    double blendIn = 0;
    double blendOut = 0;
    Clock blendClock = Clock::Game;
    bool avoidsWalls = false;
    /// It ends when this actor leaves the scene.
    std::optional<ActorId> source = {};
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
};

/// A plain view of the world, with its field of view as authored.
struct WorldView {
    Pose pose = {};
    double focus = 300;
};

/// Shows a view until it is ended.
struct BeginOverride {
    WorldView view;
    Takeover takeover = {.priority = priority::view, .blendIn = 0.25, .blendOut = 0.25};
};

/// Its blend carries on.
struct MoveOverride {
    ShotHandle handle = 0;
    WorldView view;
};

/// Ends the shots and overrides with a handle; with none, every shot.
struct EndShot {
    std::optional<ShotHandle> handle = {};
};

} // namespace twoshot
