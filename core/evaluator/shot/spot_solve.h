#pragma once

#include "core/evaluator/shot/fault.h"
#include "core/evaluator/view.h"

// Cameras that put points on spots, in closed form. docs/shots.md derives them.

namespace twoshot {

/// With a fault the pose is only the nearest there is, which a search over lenses may still steer by.
struct SpotSolution {
    Pose pose;
    ShotFault fault = ShotFault::None;
};

struct Sighting {
    Vec3 point;
    Spot spot;
};

/// Turns `camera`, keeping its place, roll and lens, so that it sees a point on its spot.
SpotSolution aimedAt(Pose camera, const Sighting& aim, double aspect);

/// Moves and turns `camera`, keeping its roll and lens, so that it sees both on their spots and `anchor` at `depth`.
SpotSolution placedBy(Pose camera, const Sighting& anchor, double depth, const Sighting& aim, double aspect);

} // namespace twoshot
