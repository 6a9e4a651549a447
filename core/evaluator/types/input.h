#pragma once

#include "core/assets/fight_event.h"
#include "core/assets/level.h"
#include "core/assets/player_options.h"
#include "core/assets/shot.h"
#include "core/evaluator/projection/shot_space.h"
#include "core/evaluator/projection/view.h"
#include "core/evaluator/types/action_requests.h"
#include "core/evaluator/types/actor.h"
#include "core/evaluator/types/obstacles.h"
#include "core/evaluator/types/shot_requests.h"

#include <span>
#include <variant>

// The evaluator's input from the host, which is the game or the editor. Every number must be finite, and every asset
// valid.
namespace twoshot {

/// Lets go of the target, or locks the best candidate.
struct ToggleLock {};

/// Locks a given actor. Nothing happens if they are not in the scene, cannot be locked, or are so far away that the
/// lock would break.
struct LockOn {
    ActorId target = 0;
    std::uint32_t point = 0;
};

struct CycleTarget {
    Direction direction = Direction::Right;
};

struct LetGo {};

/// Names the actor who wins a toggle whenever they are a candidate.
struct PreferTarget {
    std::optional<ActorId> target;
};

/// Starts a conversation: frames the player and another actor with no lock, by the preset's Two Subject Framing.
struct FrameTogether {
    ActorId other = 0;
    Preset preset = {};
};

/// Says when within the step an actor ceased to be lockable. Without it, that is taken to be the step's end.
struct Defeated {
    ActorId actor = 0;
};

/// Changes Input::look and Input::axes for the rest of the step.
struct Steer {
    Vec2 look{0};
    ViewAxes axes = {};
};

/// Replaces any push of the same name.
struct PushPreset {
    Name name;
    Preset preset;
    double priority = priority::push;
};

struct PopPreset {
    Name name;
};

/// Changes Input::timeScale for the rest of the step.
struct ScaleTime {
    double timeScale = 1;
};

/// The player has teleported since the last step. The camera cuts, and is at rest on this frame. A jump that is too far
/// for the player's speed is treated as a teleport even without this request.
struct Teleport {
    /// Added to the heading, as a portal needs.
    double turn = 0;
};

struct Request {
    std::variant<ToggleLock, LockOn, CycleTarget, LetGo, PreferTarget, FrameTogether, Defeated, Steer, PushPreset,
                 PopPreset, PlayShot, BeginOverride, MoveOverride, EndShot, ScaleTime, End, SetRig, SetTag, PushLayer,
                 ShowView, PickSoftTarget, ViewControl, CueModifiers, BeginAction, SetActionClock, Teleport>
        what;
    /// The seconds between the request and the end of the step. It makes the request's timing independent of the frame
    /// rate.
    double age = 0;
};

struct LoadedVolume {
    /// The same from step to step.
    std::uint64_t id = 0;
    Volume place;
    Preset preset = {};
    LoadedRig view = {};
    /// The volume's position is in the frame of reference, and not in world space.
    bool isInReferenceFrame = false;
};

/// The moving space that the player is in: a lift, a ship's deck, a planet's surface, or a world with a shifted origin.
struct ReferenceFrame {
    /// While it stays the same, the camera is carried along however the frame moves. The world's is 0.
    std::uint64_t id = 0;
    /// Where the frame lies in the world.
    ShotSpace space = {};
};

/// The world at the end of a step. Actors are interpolated linearly from the step before.
struct Input {
    Actor player;
    /// Everyone but the player. A lock breaks if its target is missing from here.
    std::span<const Actor> others = {};
    double aspect = wideAspect;
    /// The player's steering, in degrees per second: x turns right and y looks up.
    Vec2 look{0};
    /// Oldest first.
    std::span<const Request> requests = {};
    std::span<const LoadedVolume> volumes = {};
    /// The level's collision. Null means empty space.
    const Obstacles* obstacles = nullptr;
    /// How fast the game's own clock runs during the step, leaving out what shots ask for: 0 in a hit-stop.
    double timeScale = 1;
    ViewAxes axes = {};
    /// Moving props. Only a rig with Moving Props Count on collides with them.
    const Obstacles* props = nullptr;
    PlayerOptions options = {};
    /// The game's own camera, which stands in for the default view. Its field of view is not read.
    std::optional<Pose> externalView = {};
    /// Every other place and heading in the input is in this frame, and so is all that comes out.
    ReferenceFrame reference = {};
};

struct CameraAssets {
    /// The default slot.
    LoadedRig rig = {};
    /// The base preset. With no preset at all, a lock simply turns to look.
    Preset preset = {};
    double presetPriority = priority::base;
};

} // namespace twoshot
