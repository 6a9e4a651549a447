#pragma once

#include "core/base/space.h"

#include <vector>

namespace twoshot {

/// As many as the planner's list can hold.
constexpr std::size_t maxCandidates = 56;

/// A place that was considered for the camera.
struct CandidateReport {
    Vec3 position{0};
    /// 0 is the authored camera with nothing in its way. Above about 2, the fight is not visible. For a candidate that
    /// was not fully tested, it is the cost so far.
    double cost = 0;
    bool isChosen = false;
    /// A candidate that was rejected by its angle alone is not swept, so its position may be inside the level.
    bool wasSwept = false;

    bool operator==(const CandidateReport&) const = default;
};

/// What collision is doing, for debug drawing.
struct CollisionReport {
    /// The collision sphere. The radius is 0 while collision is off.
    double probeRadius = 0;
    Vec3 probe{0};
    /// The start of the arm, and where the camera would be with no level.
    Vec3 pivot{0};
    Vec3 authored{0};
    /// The candidates of the planner's last search. Empty in open space.
    std::vector<CandidateReport> candidates = {};

    bool operator==(const CollisionReport&) const = default;
};

} // namespace twoshot
