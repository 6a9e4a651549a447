#pragma once

#include "core/settings/setting.h"

#include <vector>

namespace twoshot {

struct RailPoint {
    Vec3 position{0};
    UnknownKeys unknownKeys = {};

    bool operator==(const RailPoint&) const = default;
};

constexpr std::size_t maxRailPoints = 64;

struct RailView {
    std::vector<RailPoint> points{{{-400, -500, 200}}, {{200, -650, 220}}, {{800, -500, 200}}};
    bool closed = false;
    Vec3 targetOffset{0, 0, 100};
    double lead = 0;
    double smoothing = 0.3;
    bool looksAtTarget = true;

    bool operator==(const RailView&) const = default;
};

const Table& tableOf(TableTag<RailPoint>);
const Table& tableOf(TableTag<RailView>);

} // namespace twoshot
