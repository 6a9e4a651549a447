#pragma once

#include "core/evaluator/actor.h"
#include "core/evaluator/camera_pose.h"
#include "core/evaluator/gave.h"
#include "core/evaluator/rig/report.h"
#include "core/evaluator/shot/fault.h"
#include "core/evaluator/shot/shot_space.h"

#include <cstdint>

namespace twoshot {

enum class LockPhase : std::uint8_t { Free, LockingOn, Locked, LettingGo };

/// The spots that a two-shot is after, with Close Up and the side of the line applied.
struct WantedSpots {
    Spot player{0};
    Spot target{0};
    /// The camera is on the other side of the line from the authored one.
    bool areMirrored = false;
    /// The rotation is not the lock's, so only the point midway between them is held.
    bool areAPair = false;

    bool operator==(const WantedSpots&) const = default;
};

enum class ClaimSource : std::uint8_t { Base, Volume, Target, Push };

/// A request for a preset.
struct Claim {
    ClaimSource source = ClaimSource::Base;
    /// Of the volume or the actor.
    std::uint64_t id = 0;
    /// Of the volume, the actor or the push.
    Name name = {};
    Preset preset = {};
    double priority = 0;

    bool operator==(const Claim&) const = default;
};

/// The moments of a lock's life. The last three end it.
enum class LockMoment : std::uint8_t { Locked, Switched, LetGo, Broken, Lost };

struct LockEvent {
    LockMoment moment = LockMoment::Locked;
    Mark target = {};
    /// The names that the preset gives the moment; either may be empty.
    Name hook = {};
    Name cue = {};
    double cueStrength = 0;

    bool operator==(const LockEvent&) const = default;
};

struct Marker {
    Mark mark = {};
    bool isTarget = false;
    MarkerStyle style = MarkerStyle::Diamond;
    /// Nothing while the point is behind the camera.
    std::optional<Spot> spot = {};
    /// As a share of the picture's height.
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

/// Which way a shot was found to fit where it started. The C interface gives these as numbers.
enum class ShotVariant : std::uint8_t { Authored, Mirrored, Turned, Fallback, Gameplay };

/// The shot or override that has the picture.
struct ShotReport {
    std::uint64_t handle = 0;
    bool isAnOverride = false;
    double time = 0;
    /// The camera before shakes and effects.
    Pose steady = {};
    ShotFault fault = ShotFault::None;
    Name missingRole = {};
    ShotVariant variant = ShotVariant::Authored;
    /// For one that is turned, in degrees to the right.
    double turn = 0;

    bool operator==(const ShotReport&) const = default;
};

/// What the evaluator gives for one moment.
struct Frame {
    CameraPose camera = {};
    RigReport rig = {};
    /// Where the frame of reference lies, which every place and heading here is in.
    ShotSpace reference = {};
    /// How far the game should fade the player out, from 0 to 1.
    double playerFade = 0;
    LockPhase phase = LockPhase::Free;
    std::optional<ActorId> target = {};
    std::uint32_t targetPoint = 0;
    /// The one who is framed with the player while there is no lock.
    std::optional<ActorId> companion = {};
    /// Of the target or the companion, and of the lock point.
    Name targetName = {};
    Name pointName = {};
    bool showsShot = false;
    ShotReport shot = {};
    /// How fast the shots that are playing ask the world to run, on top of the game's own time scale.
    double timeScale = 1;
    /// How many times the picture has cut since the camera started.
    std::uint32_t cuts = 0;
    Gave gave = {};

    /// Where the two frame points really are on screen, and the point midway; nothing for one behind the camera.
    std::optional<Spot> playerSpot = {};
    std::optional<Spot> targetSpot = {};
    std::optional<Spot> middleSpot = {};
    std::optional<WantedSpots> wanted = {};

    /// What frames the lock.
    Preset preset = {};
    /// Strongest first.
    std::vector<Claim> claims = {};
    Group group = {};

    /// Which way the character is asked to face. There is no yaw for the way they move.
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

/// How far the picture is from the wanted spots, in pixels of one 1920 wide. With no spots wanted, there is no telling.
double missOf(const Frame& frame, double aspect);

} // namespace twoshot
