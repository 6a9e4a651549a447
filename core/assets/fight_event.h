#pragma once

#include "core/assets/priorities.h"
#include "core/assets/rig/layer.h"
#include "core/assets/shot.h"
#include "core/base/text.h"
#include "core/settings/field.h"

namespace twoshot {

enum class EventKind : std::uint8_t {
    ToggleLock,
    LockOn,
    CycleTarget,
    LetGo,
    PreferTarget,
    FrameTogether,
    Stick,
    PushPreset,
    PopPreset,
    PlayShot,
    EndShot,
    SkipShot,
    ScaleTime,
    Marker,
    AddTag,
    RemoveTag,
    SwapShoulder,
    SetRig,
    PushLayer,
    EndLayer,
    ShowView,
    EndView,
    SoftTarget,
    TurnView,
    StepZoom,
    ResetPan,
    RideRail,
    Trauma,
    Recoil,
    Zoom,
    Teleport
};

enum class Direction : std::uint8_t { Left, Right, Up, Down };

/// The first slot that holds a rig supplies every base value.
enum class RigSlot : std::uint8_t { Weapon, Style, Default };

struct CastRole {
    std::string role{targetRole};
    std::string actor = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const CastRole&) const = default;
};

/// Where a shot's own space lies: in the world, or from an actor's feet and heading.
struct EventReference {
    std::string actor = {};
    bool follows = true;
    Vec3 position{0};
    Rotation rotation = {};

    bool operator==(const EventReference&) const = default;
};

/// Something that the game or the player asks of the camera. Each kind reads only some of the members.
struct FightEvent {
    double time = 0;
    EventKind kind = EventKind::ToggleLock;
    std::string target = {};
    Direction direction = Direction::Right;
    Vec2 look{0};
    double zoom = 0;
    Vec2 pan{0};
    Spot pointer{0};
    std::string name = {};
    std::string preset = {};
    std::optional<double> priority = {};
    std::string shot = {};
    std::optional<double> blendIn = {};
    std::optional<double> blendOut = {};
    double playRate = 1;
    std::vector<CastRole> roles = {};
    bool mirrored = false;
    bool avoidsWalls = true;
    bool endsOnGameplay = false;
    Clock clock = Clock::Game;
    Clock blendClock = Clock::Game;
    EventReference reference = {};
    double scale = 0;
    double duration = 0.1;
    std::string tag = {};
    RigSlot slot = RigSlot::Weapon;
    std::string rig = {};
    std::optional<double> blendTime = {};
    std::optional<double> lasts = {};
    std::string owner = "player";
    RigLayer layer = {};
    double steps = 1;
    std::optional<double> place = {};
    double amount = 1;
    double turn = 0;
    UnknownKeys unknownKeys = {};

    bool operator==(const FightEvent&) const = default;
};

bool namesActor(const FightEvent& event);
bool mayNameNobody(const FightEvent& event);
bool namesTag(const FightEvent& event);
bool namesRig(const FightEvent& event);
bool namesPush(const FightEvent& event);
bool namesPreset(const FightEvent& event);
bool playsShot(const FightEvent& event);

bool hasName(const FightEvent& event);
/// How an event plays a shot: as the shot says, but for what the event overrides.
ShotPlaying playingOf(const FightEvent& event, const Shot& shot);
/// The event's own priority, or else the default for its kind.
double priorityOf(const FightEvent& event);
Text labelOf(EventKind kind);

const Table& tableOf(TableTag<CastRole>);
const Table& tableOf(TableTag<EventReference>);
const Table& tableOf(TableTag<FightEvent>);

} // namespace twoshot
