#pragma once

#include "core/assets/priorities.h"
#include "core/assets/shot.h"
#include "core/evaluator/projection/view.h"
#include "core/evaluator/types/actor.h"
#include "core/evaluator/types/rig_requests.h"

#include <array>
#include <memory>

// The host's requests for shots and overrides, which replace the gameplay camera.

namespace twoshot {

/// The priority and the blends with which a shot or an override takes the camera and gives it back.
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
    /// Empty means the rig's.
    std::optional<double> probeRadius = {};
};

struct RoleBinding {
    std::string role;
    ActorId actor = 0;
};

struct ShotReference {
    /// The shot's origin is this actor's feet and heading. Empty means world space.
    std::optional<ActorId> actor = {};
    bool follows = true;
    Vec3 position{0};
    Rotation rotation = {};
};

/// A look-at target that overrides the aim of a shot's keys.
struct ShotLook {
    ActorId actor = 0;
    /// From their frame point, in their local space.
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
    /// Whether the shot's Top Turn Rate applies. The editor turns it off to show exactly the keys.
    bool holdsTurnRate = true;
    /// With `endsOnGameplay`, the result of withoutItsLastPose. A host supplies it so that the step need not allocate.
    std::shared_ptr<const Shot> withoutLastPose = {};
    /// The fallback that the shot's Walls settings name, if the host has loaded it.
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

/// A camera pose in world space, with its field of view as authored.
struct WorldView {
    Pose pose = {};
    double focus = 300;
};

/// Shows a view until it is ended.
struct BeginOverride {
    WorldView view;
    Takeover takeover = {.priority = priority::overriding, .blendIn = 0.25, .blendOut = 0.25};
};

/// Moves an override without restarting its blend.
struct MoveOverride {
    Handle handle = 0;
    WorldView view;
};

/// Ends the shots and overrides with a handle; with none, every shot.
struct EndShot {
    std::optional<Handle> handle = {};
    /// It cuts out, and reports the markers that were still to come.
    bool skips = false;
};

} // namespace twoshot
