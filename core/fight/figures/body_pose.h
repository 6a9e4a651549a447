#pragma once

#include "core/assets/fight.h"

#include <array>

namespace twoshot {

/// What a mannequin 180 cm tall is doing, in its own space: x ahead, y to its right, z up from its feet.
/// The joints between these points are worked out from them.
struct BodyPose {
    Vec3 hips{0, 0, 91};
    /// Of the torso. A negative pitch leans forward.
    Rotation lean = {};
    /// Left, then right.
    std::array<Vec3, 2> ankles{Vec3{13, -15, 7}, Vec3{-15, 15, 7}};
    /// From the hips, along the torso's axes.
    std::array<Vec3, 2> hands{Vec3{17, -24, 12}, Vec3{30, 20, 14}};
    /// Of the blade, along the torso's axes.
    Rotation sword{.pitch = 38, .yaw = -8};
    /// A turn of the whole body, head over heels, about the hips.
    double tumble = 0;
};

constexpr double standardHeight = 180;

/// Standing, running, strafing and leaping follow from the actor's path; the rest from their actions.
/// `floor` is the height of what lies beneath them.
BodyPose bodyPoseAt(const FightActor& actor, double time, double floor);

/// How long an action takes to play.
double durationOf(ActionKind kind);

} // namespace twoshot
