#pragma once

#include "core/settings/setting.h"

#include <vector>

namespace twoshot {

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

const Table& tableOf(TableTag<ZoomLevel>);
const Table& tableOf(TableTag<TopDown>);

} // namespace twoshot
