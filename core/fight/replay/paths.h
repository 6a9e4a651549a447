#pragma once

#include "core/assets/fight.h"
#include "core/evaluator/types/input.h"

namespace twoshot {

/// Where an actor's feet are, and the way they face.
struct GroundPose {
    Vec3 position{0};
    double yaw = 0;
};

/// An actor waits at both ends of their path; with none, at the origin.
GroundPose groundPoseAt(const FightActor& actor, double time);

Vec3 framePointAt(const FightActor& actor, double time);
/// The velocity over the last moment. It looks only backwards, so that a recording looks the same when it is replayed.
Vec3 recentVelocityOf(const FightActor& actor, double time);
/// What carries the fight. With no path, it is the world.
ReferenceFrame referenceFrameAt(const Fight& fight, double time);

/// Where a paired action takes place, in the world.
GroundPose anchorOf(const PairedAction& action, const Fight& fight);

/// The feet and the top of the head of every actor.
std::vector<Vec3> extentsOf(const Fight& fight, double time);

/// Appends a point with rounded values. Of a run of equal points, only the first and the last are kept.
void extendPath(FightActor& actor, double time, const GroundPose& groundPose);

/// An actor who stays where they are.
FightActor standingActor(std::string id, const GroundPose& groundPose);

/// Where a shot plays on its own: `player` at the origin, and `target` facing them from 300 cm along X.
Fight defaultStage();

} // namespace twoshot
