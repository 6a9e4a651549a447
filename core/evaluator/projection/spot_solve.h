#pragma once

#include "core/evaluator/projection/shot_fault.h"
#include "core/evaluator/projection/view.h"

// Closed-form solvers that put points on screen positions. docs/shots.md derives them.

namespace twoshot {

/// With a fault, the pose is the nearest possible one. The search for a fitted lens still uses it.
struct SpotSolution {
    Pose pose;
    ShotFault fault = ShotFault::None;
};

struct ScreenTarget {
    Vec3 point;
    Spot spot;
};

/// Turns `camera`, keeping its place, roll and lens, so that it sees a point on its spot.
SpotSolution aimedAt(Pose camera, const ScreenTarget& aim, double aspect);

/// Moves and turns `camera`, keeping its roll and lens, so that it sees both on their spots and `anchor` at `depth`.
SpotSolution placedBy(Pose camera, const ScreenTarget& anchor, double depth, const ScreenTarget& aim, double aspect);

} // namespace twoshot
