#pragma once

#include "core/assets/fight.h"
#include "core/evaluator/input.h"

namespace twoshot {

/// Where an actor's feet are, and the way they face.
struct Footing {
    Vec3 position{0};
    double yaw = 0;
};

/// An actor waits at both ends of their path; with none, at the origin.
Footing footingAt(const FightActor& actor, double time);

Vec3 framePointAt(const FightActor& actor, double time);
/// Over the last moment. It looks only back, so that an actor who is being played looks the same in the replay.
Vec3 recentVelocityOf(const FightActor& actor, double time);
/// What carries the fight. With no path, it is the world.
ReferenceFrame referenceFrameAt(const Fight& fight, double time);

/// Where a paired action takes place, in the world.
Footing anchorOf(const PairedAction& action, const Fight& fight);

/// The feet and the top of the head of every actor.
std::vector<Vec3> extentsOf(const Fight& fight, double time);

/// Adds a point in short numbers. A run of equal points keeps only its two ends, which draw the same path.
void extendPath(FightActor& actor, double time, const Footing& footing);

/// An actor who stays where they are.
FightActor standingActor(std::string id, const Footing& footing);

/// Where a shot plays on its own: `player` at the origin, and `target` facing them from 300 cm along X.
Fight defaultStage();

} // namespace twoshot
