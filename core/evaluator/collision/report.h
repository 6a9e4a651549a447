#pragma once

#include "core/base/space.h"

#include <vector>

namespace twoshot {

/// As many as the planner's list can hold.
constexpr std::size_t mostCandidates = 56;

/// A place that was considered for the camera.
struct CandidateReport {
    Vec3 position{0};
    /// 0 is the authored camera with nothing in its way, and over about 2 fails to show the fight. For one that was
    /// dropped part way through its tests, it is the cost so far.
    double cost = 0;
    bool isChosen = false;
    /// One that cost too much by its angle alone is not swept, so its place may be inside the level.
    bool wasSwept = false;

    bool operator==(const CandidateReport&) const = default;
};

/// How the gameplay camera is being kept out of the level.
struct CollisionReport {
    /// The sphere that is kept clear, and where. It has no size while none is swept.
    double probeRadius = 0;
    Vec3 probe{0};
    /// What the arm hangs from, and where the camera would be with no level.
    Vec3 pivot{0};
    Vec3 authored{0};
    /// Of the last round that has ended. Empty while nothing is near.
    std::vector<CandidateReport> candidates = {};

    bool operator==(const CollisionReport&) const = default;
};

} // namespace twoshot
