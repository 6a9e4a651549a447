#pragma once

#include "core/audit/audit.h"

namespace twoshot {

/// One of the figures that are plotted along a fight.
struct Plot {
    Text label;
    float FrameMetrics::*figure;
    /// The threshold to draw across it. 0 is none.
    double limit;
    Unit unit;

    /// The value at the top of the plot: a round one, above the limit and every reading.
    double topFor(const std::vector<FrameMetrics>& readings) const;
};

std::array<Plot, 3> plotsFor(const Thresholds& limits);

} // namespace twoshot
