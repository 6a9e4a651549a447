#pragma once

#include "core/assets/lock_on_preset.h"
#include "core/evaluator/frame.h"

namespace twoshot {

/// The frame points of the player and the target.
struct Pair {
    Vec3 player{0};
    Vec3 target{0};
    /// The heading from player to target. It is given apart because it must hold when they overlap.
    double lineYaw = 0;
};

/// The pair, with `heldYaw` as its heading if one stands right above or inside the other.
Pair pairOf(const Vec3& player, const Vec3& target, double heldYaw = 0);

struct Solved {
    CameraPose camera;
    Gave gave = {};
};

/// The level camera, one arm from the player, that sees both on their spots.
/// Where the limits or geometry allow none, the player keeps their spot and the rest gives, continuously.
/// docs/lock-on.md derives it.
Solved solveTwoShot(const Pair& pair, const TwoShot& spots, const Limits& limits, double arm, double fieldOfView,
                    double aspect);

} // namespace twoshot
