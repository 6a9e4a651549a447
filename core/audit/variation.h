#pragma once

#include "core/assets/fight.h"

namespace twoshot {

/// How a fight is changed. The default changes nothing.
struct Variation {
    double speed = 1;
    /// Of everyone but the player.
    double size = 1;
    /// The turn of the whole fight in the world, and of the way that the player first faces.
    double heading = 0;
    double openingTurn = 0;
    std::optional<double> aspect = {};
};

/// Number 0 is the fight as it is. The same two numbers give the same variation on every system.
Variation variationOf(std::uint64_t seed, std::uint64_t number);

Fight varied(Fight fight, const Variation& variation);

/// A turn about the vertical through `from`, which then comes to lie at `to`.
struct Shift {
    Vec3 from{0};
    Vec3 to{0};
    double turn = 0;

    void apply(Vec3& place, double& yaw) const;
};

/// Moves the actors and whatever is played among them, and leaves the level where it is.
void shiftCast(Fight& fight, const Shift& shift);

void grow(FightActor& actor, double size);

} // namespace twoshot
