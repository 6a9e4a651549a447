#pragma once

#include "core/assets/lock_on_preset.h"
#include "core/assets/shot.h"
#include "core/evaluator/frame.h"

#include <span>
#include <variant>

// What a host tells the evaluator. Every number must be finite, and every asset valid.
namespace twoshot {

struct Actor {
    ActorId id = 0;
    /// At the feet.
    Vec3 position{0};
    double yaw = 0;
    double frameHeight = 0;

    Vec3 framePoint() const { return position + Vec3(0, 0, frameHeight); }
};

/// Lets go of the target, or locks the best one ahead.
struct ToggleLock {};

/// Locks that actor, wherever they are. Nothing happens if they are not in the scene.
struct LockOn {
    ActorId target = 0;
};

struct LetGo {};

/// Shows a shot in place of the gameplay camera, and of any other shot.
struct PlayShot {
    /// It must outlive its playing.
    const Shot* shot = nullptr;
    double blendIn = 0;
    double blendOut = 0;
    double playRate = 1;
    /// Stays on the last key until told to end.
    bool holdsLastKey = false;
};

struct EndShot {};

struct Request {
    std::variant<ToggleLock, LockOn, LetGo, PlayShot, EndShot> what;
    /// How long before the end of the step it was made, so that its timing does not depend on the frame rate.
    double age = 0;
};

/// The world at the end of a step. Actors are taken to have moved steadily since the step before.
struct Input {
    Actor player;
    /// Those who can be locked. A target who is no longer here is let go.
    std::span<const Actor> others = {};
    double aspect = wideAspect;
    /// The player's steering, in degrees a second: x turns right and y looks up.
    Vec2 look{0};
    /// Oldest first.
    std::span<const Request> requests = {};
};

struct CameraAssets {
    const Rig& rig;
    /// With none, a lock simply turns to look.
    const LockOnPreset* preset = nullptr;
};

} // namespace twoshot
