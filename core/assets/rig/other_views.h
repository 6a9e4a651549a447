#pragma once

#include "core/assets/rig/third_person.h"

#include <vector>

namespace twoshot {

struct FirstPerson {
    Vec3 eyeOffset{0};
    double heightSmoothing = 0.12;
    double pitchLimit = 85;
    YawMode yawMode = YawMode::FollowsCharacter;
    bool headset = false;

    bool operator==(const FirstPerson&) const = default;
};

struct FixedView {
    Vec3 position{-400, -500, 350};
    bool tracks = true;
    Rotation rotation{-20, 50, 0};
    Vec3 targetOffset{0, 0, 100};
    double trackingTime = 0.15;
    bool framesTarget = false;
    double framedHeight = 300;

    bool operator==(const FixedView&) const = default;
};

struct RailPoint {
    Vec3 position{0};
    UnknownKeys unknownKeys = {};

    bool operator==(const RailPoint&) const = default;
};

constexpr std::size_t mostRailPoints = 64;

struct RailView {
    std::vector<RailPoint> points{{{-400, -500, 200}}, {{200, -650, 220}}, {{800, -500, 200}}};
    bool closed = false;
    Vec3 targetOffset{0, 0, 100};
    double lead = 0;
    double smoothing = 0.3;
    bool looksAtTarget = true;

    bool operator==(const RailView&) const = default;
};

struct ZoomLevel {
    double distance = 1400;
    UnknownKeys unknownKeys = {};

    bool operator==(const ZoomLevel&) const = default;
};

struct TopDown {
    double pitchDown = 55;
    double yaw = 45;
    std::vector<ZoomLevel> zoomLevels{{800}, {1400}, {2200}};
    double followLag = 0.2;
    bool dropsToGround = false;
    double turnStep = 90;
    double turnTime = 0.35;
    double zoomTime = 0.2;
    double panSpeed = 1200;
    double panLimit = 3000;
    bool edgeScroll = false;
    double edgeMargin = 0.02;

    bool operator==(const TopDown&) const = default;
};

/// The zoom at which a top-down view pans at its Pan Speed.
constexpr double panningDistance = 1400;

inline std::size_t middleZoomOf(const TopDown& view) {
    return view.zoomLevels.size() / 2;
}

const Table& tableOf(TableTag<FirstPerson>);
const Table& tableOf(TableTag<FixedView>);
const Table& tableOf(TableTag<RailPoint>);
const Table& tableOf(TableTag<RailView>);
const Table& tableOf(TableTag<ZoomLevel>);
const Table& tableOf(TableTag<TopDown>);

} // namespace twoshot
