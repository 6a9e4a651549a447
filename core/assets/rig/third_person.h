#pragma once

#include "core/base/space.h"
#include "core/settings/setting.h"

namespace twoshot {

enum class YawMode : std::uint8_t { Free, FollowsCharacter };

struct ZoomAxis {
    bool enabled = false;
    double speed = 400;
    double minDistance = 150;
    double maxDistance = 800;

    bool operator==(const ZoomAxis&) const = default;
};

struct YawLimits {
    bool enabled = false;
    double minYaw = -90;
    double maxYaw = 90;

    bool operator==(const YawLimits&) const = default;
};

struct AutoRecenter {
    bool enabled = false;
    double delay = 2;
    double rate = 90;
    double minSpeed = 50;

    bool operator==(const AutoRecenter&) const = default;
};

struct SoftFollow {
    bool enabled = false;
    double speed = 3;
    double deadZone = 8;
    double delay = 0.75;
    double minPitch = -55;
    double maxPitch = 35;

    bool operator==(const SoftFollow&) const = default;
};

struct ThirdPerson {
    double armLength = 350;
    Vec3 socketOffset{0, 40, 60};
    double tilt = 0;
    Vec3 lowPivot{0};
    Vec3 highPivot{0};
    double minPitch = -80;
    double maxPitch = 70;
    double ceiling = 400;
    double floor = 0;
    double positionLagSpeed = 10;
    double rotationLagSpeed = 0;
    double lookAhead = 0;
    double lookAheadSpeed = 600;
    YawMode yawMode = YawMode::Free;
    double shoulderSwapTime = 0.35;
    ZoomAxis zoom = {};
    YawLimits yawLimits = {};
    AutoRecenter recenter = {};
    SoftFollow softFollow = {};

    bool operator==(const ThirdPerson&) const = default;
};

inline constexpr std::array<Option, 2> yawModeOptions{
    Option{"free", uiText("Rig", "Is Free")},
    Option{"followsCharacter", uiText("Rig", "Follows The Character")},
};

const Table& tableOf(TableTag<ZoomAxis>);
const Table& tableOf(TableTag<YawLimits>);
const Table& tableOf(TableTag<AutoRecenter>);
const Table& tableOf(TableTag<SoftFollow>);
const Table& tableOf(TableTag<ThirdPerson>);

} // namespace twoshot
