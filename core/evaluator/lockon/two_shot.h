#pragma once

#include "core/assets/lockon/shot_band.h"
#include "core/evaluator/gave.h"
#include "core/evaluator/view.h"

namespace twoshot {

struct TwoShotProblem {
    Spot playerSpot;
    Spot targetSpot;
    /// From the player's frame point to the target's.
    Vec3 line;
    /// The heading of that line. It is given apart because it must hold when the two overlap.
    double lineYaw;
    double arm;
    Lens lens;
    /// Whether the target is known to be short, and not just lower down.
    bool isTargetShort = false;
};

struct TwoShotTurn {
    /// The yaw is the line's plus the turn from it, and is not wrapped.
    Rotation rotation;
    /// The yaw that the same shot has from the other side of the line.
    double mirroredYaw;
    /// The pitch that it would have with no limit.
    double freePitch;
};

/// The rotation of the level camera, one arm from the player, that sees both on their spots.
/// Where the limits or geometry allow none, it gives continuously. docs/lock-on-maths.md derives it.
TwoShotTurn solveTwoShot(const TwoShotProblem& problem, const Limits& limits, Gave& gave);

/// Below this ground gap, in centimetres, the line between the two has no heading at all.
constexpr double overlap = 0.5;

} // namespace twoshot
