#pragma once

#include "core/base/space.h"
#include "core/settings/setting.h"

namespace twoshot {

/// The first four frame the subject, and run before the rest, which are effects.
enum class ModifierKind : std::uint8_t {
    DeadZone,
    LookAt,
    FocusPull,
    Damping,
    Shake,
    SpeedKick,
    Zoom,
    Recoil,
    HeadBob,
    Lean,
    Landing
};

enum class ModifierOwner : std::uint8_t { View, ViewDirector };

/// Something done to the camera after the director's blend. Each kind reads only some of the members.
struct Modifier {
    ModifierKind kind = ModifierKind::Shake;
    double weight = 1;
    ModifierOwner owner = ModifierOwner::View;
    Vec2 deadZone{0.1, 0.1};
    bool looksAtSubject = true;
    Vec3 point{0};
    double aperture = 2.8;
    double angle = 3;
    double frequency = 15;
    double decay = 1.5;
    double seed = 0;
    double lensKick = 10;
    double magnification = 2;
    double depth = 4;
    double stride = 150;
    bool firstPersonOnly = true;
    double fromSpeed = 300;
    double fullSpeed = 600;
    double speed = 8;
    double turnSpeed = 8;
    UnknownKeys unknownKeys = {};

    bool operator==(const Modifier&) const = default;
};

constexpr std::size_t maxModifiers = 16;

inline bool isEffect(ModifierKind kind) {
    return kind >= ModifierKind::Shake;
}

Text labelOf(ModifierKind kind);
const Table& tableOf(TableTag<Modifier>);

} // namespace twoshot
