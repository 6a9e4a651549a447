#pragma once

#include "core/assets/priorities.h"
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
    PlayShot
};

enum class Direction : std::uint8_t { Left, Right, Up, Down };

/// Something that the game or the player asks of the camera. Each kind reads only some of the members.
struct FightEvent {
    double time = 0;
    EventKind kind = EventKind::ToggleLock;
    std::string target = {};
    Direction direction = Direction::Right;
    Vec2 look{0};
    std::string name = {};
    std::string preset = {};
    double priority = priority::push;
    std::string shot = {};
    double blendIn = 0.35;
    double blendOut = 0.35;
    double playRate = 1;
    UnknownKeys unknownKeys = {};

    bool operator==(const FightEvent&) const = default;
};

bool namesAnActor(const FightEvent& event);
bool namesAPush(const FightEvent& event);
bool namesAPreset(const FightEvent& event);
bool playsShot(const FightEvent& event);

Text labelOf(EventKind kind);

const Table& tableOf(TableTag<FightEvent>);

} // namespace twoshot
