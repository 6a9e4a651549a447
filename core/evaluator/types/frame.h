#pragma once

#include "core/evaluator/projection/camera_pose.h"
#include "core/evaluator/projection/shot_fault.h"
#include "core/evaluator/projection/shot_space.h"
#include "core/evaluator/types/actor.h"
#include "core/evaluator/types/deviations.h"
#include "core/evaluator/types/rig_report.h"

#include <cstdint>

namespace twoshot {

enum class LockPhase : std::uint8_t { Free, LockingOn, Locked, LettingGo };

/// The screen positions that a two-shot aims for, after Close Up and any mirroring.
struct WantedSpots {
    Spot player{0};
    Spot target{0};
    /// The camera is on the other side of the line from the authored one.
    bool areMirrored = false;
    /// The lock does not control the rotation, so only the midpoint of the two spots can be held.
    bool holdsMidpointOnly = false;

    bool operator==(const WantedSpots&) const = default;
};

enum class PresetSource : std::uint8_t { Base, Volume, Target, Push };

/// A request for a preset.
struct PresetRequest {
    PresetSource source = PresetSource::Base;
    /// The id of the volume or the actor that made the request.
    std::uint64_t id = 0;
    /// The name of the volume, the actor or the push.
    Name name = {};
    Preset preset = {};
    double priority = 0;

    bool operator==(const PresetRequest&) const = default;
};

/// The events of a lock-on. The last three end it.
enum class LockMoment : std::uint8_t { Locked, Switched, LetGo, Broken, Lost };

struct LockEvent {
    LockMoment moment = LockMoment::Locked;
    TargetRef target = {};
    /// The game event and the cue that the preset names for this moment. Either may be empty.
    Name hook = {};
    Name cue = {};
    double cueStrength = 0;

    bool operator==(const LockEvent&) const = default;
};

struct Marker {
    TargetRef target = {};
    bool isTarget = false;
    MarkerStyle style = MarkerStyle::Diamond;
    /// Empty while the point is behind the camera.
    std::optional<Spot> spot = {};
    /// As a fraction of the picture's height.
    double size = 0;
    double opacity = 0;

    bool operator==(const Marker&) const = default;
};

/// The other enemies that the lock is keeping in frame.
struct Group {
    struct Member {
        ActorId id = 0;
        /// Their frame point.
        Vec3 point{0};
        /// From 0 to 1, as they fade in.
        double weight = 0;

        bool operator==(const Member&) const = default;
    };

    std::array<Member, largestGroup> slots{};
    std::size_t count = 0;

    std::span<const Member> members() const { return {slots.data(), count}; }
    bool operator==(const Group&) const = default;
};

/// How a shot was adapted to the level when it started. The C interface exposes these as numbers.
enum class ShotVariant : std::uint8_t { Authored, Mirrored, Turned, Fallback, Gameplay };

/// The shot or override that is on screen.
struct ShotReport {
    std::uint64_t handle = 0;
    bool isOverride = false;
    double time = 0;
    /// The camera before shakes and effects.
    Pose steady = {};
    ShotFault fault = ShotFault::None;
    Name missingRole = {};
    ShotVariant variant = ShotVariant::Authored;
    /// For a Turned variant, the degrees to the right.
    double turn = 0;

    bool operator==(const ShotReport&) const = default;
};

enum class ShotMoment : std::uint8_t { Marker, Cut };

/// Something that a playing shot has passed.
struct ShotEvent {
    ShotMoment moment = ShotMoment::Marker;
    std::uint64_t handle = 0;
    /// In the shot's own time.
    double time = 0;
    /// The marker's, or that of the block which the cut leads to.
    Name name = {};
    /// The shot was skipped before it got there.
    bool wasSkipped = false;

    bool operator==(const ShotEvent&) const = default;
};

/// What shots ask the game to draw over the picture.
struct ScreenCover {
    /// The height of each black bar, as a fraction of the picture's.
    double letterbox = 0;
    /// From 0 to 1, which is black.
    double fade = 0;

    bool operator==(const ScreenCover&) const = default;
};

/// The evaluator's output for one step.
struct Frame {
    CameraPose camera = {};
    RigReport rig = {};
    /// The frame of reference's transform. Every position and heading in the Frame is local to it.
    ShotSpace reference = {};
    /// How far the game should fade the player out, from 0 to 1.
    double playerFade = 0;
    LockPhase phase = LockPhase::Free;
    std::optional<ActorId> target = {};
    std::uint32_t targetPoint = 0;
    /// The other actor of a conversation, which frames two actors with no lock.
    std::optional<ActorId> companion = {};
    /// The names of the target or the companion, and of the lock point.
    Name targetName = {};
    Name pointName = {};
    bool showsShot = false;
    ShotReport shot = {};
    /// What shots passed during the step. Those of one shot are oldest first.
    std::vector<ShotEvent> shotEvents = {};
    ScreenCover screen = {};
    /// How fast the shots that are playing ask the world to run, on top of the game's own time scale.
    double timeScale = 1;
    /// How many times the picture has cut since the camera started.
    std::uint32_t cuts = 0;
    Deviations deviations = {};

    /// Where the two frame points really are on screen, and the point midway; empty for one behind the camera.
    std::optional<Spot> playerSpot = {};
    std::optional<Spot> targetSpot = {};
    std::optional<Spot> middleSpot = {};
    std::optional<WantedSpots> wanted = {};

    /// The active lock-on preset.
    Preset preset = {};
    /// Highest priority first.
    std::vector<PresetRequest> presetRequests = {};
    Group group = {};

    /// Which way the character should face. `facingYaw` is empty when they should face the way they move.
    std::optional<Facing> facing = {};
    std::optional<double> facingYaw = {};

    std::vector<Marker> markers = {};
    /// The moments whose effects are playing, as bits.
    std::uint8_t effectsPlaying = 0;
    /// What happened during the step, oldest first.
    std::vector<LockEvent> events = {};
    /// The last event of all, and the seconds since.
    std::optional<LockEvent> latest = {};
    double sinceLatest = 0;

    Pose worldPose() const { return reference == ShotSpace{} ? camera.pose : reference.toWorld(camera.pose); }

    bool operator==(const Frame&) const = default;
};

/// How far the fighters are from their wanted spots, in pixels at a width of 1920. Infinite if there are no wanted
/// spots.
double spotErrorInPixels(const Frame& frame, double aspect);

} // namespace twoshot
