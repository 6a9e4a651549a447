#pragma once

#include "core/settings/field.h"

namespace twoshot {

enum class ViewKind : std::uint8_t { ThirdPerson };

enum class AspectPolicy : std::uint8_t { KeepHorizontal, KeepVertical };

struct ThirdPerson {
    double armLength = 350;
    Vec3 socketOffset{0, 40, 60};
    double positionLagSpeed = 10;

    bool operator==(const ThirdPerson&) const = default;
};

/// How the camera keeps out of the level.
struct WallAvoidance {
    bool enabled = true;
    double probeRadius = 20;
    double minDistance = 25;
    double inSpeed = 10;
    double outSpeed = 1;
    double patience = 0.4;

    bool operator==(const WallAvoidance&) const = default;
};

/// The player's camera: what a lock or a shot starts from and returns to.
struct Rig {
    std::string name;
    ViewKind view = ViewKind::ThirdPerson;
    double fieldOfView = 90;
    AspectPolicy aspectPolicy = AspectPolicy::KeepHorizontal;
    ThirdPerson thirdPerson;
    WallAvoidance walls;
    UnknownKeys unknownKeys;

    bool operator==(const Rig&) const = default;
};

const Table& tableOf(TableTag<ThirdPerson>);
const Table& tableOf(TableTag<WallAvoidance>);
const Table& tableOf(TableTag<Rig>);

} // namespace twoshot
