#pragma once

#include "core/assets/lockon/framing_settings.h"
#include "core/evaluator/projection/view.h"
#include "core/evaluator/types/deviations.h"

namespace twoshot {

struct TwoShotProblem {
    Spot playerSpot;
    Spot targetSpot;
    /// From the player's frame point to the target's.
    Vec3 line;
    /// The yaw of that line. It is passed separately because it is held steady when the fighters overlap.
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

/// Solves the two-shot in closed form: the rotation of a camera with no roll, one arm's length from the player, that
/// puts both fighters on their spots. Where limits or geometry rule that out, the result degrades continuously and the
/// cause is added to `deviations`. docs/lock-on-maths.md derives it.
TwoShotTurn solveTwoShot(const TwoShotProblem& problem, const Limits& limits, Deviations& deviations);

/// Below this ground gap, in centimetres, the line between the two has no heading at all.
constexpr double minGroundGap = 0.5;

} // namespace twoshot
