#pragma once

#include "core/evaluator/projection/camera_pose.h"
#include "core/evaluator/projection/shot_fault.h"
#include "core/evaluator/shot/sampling.h"
#include "core/evaluator/shot/shot_scene.h"

namespace twoshot {

/// A shot's camera at one moment, in world space. It is not valid if there is a fault.
struct ShotSolution {
    CameraPose camera = {};
    /// The anchor that the camera is placed by, or else the one that it looks at. Empty for a placed key.
    std::optional<Vec3> subject = {};
    ShotFault fault = ShotFault::None;
    /// It points into the shot.
    std::string_view missingRole = {};
};

/// The state of the zones and of Distance Speed. While `pose` is empty, they snap.
struct ComposedMemory {
    /// In the world.
    std::optional<Pose> pose = {};
    double distance = 0;
    double wantedDistance = 0;
    /// How far each anchor has drifted from its spot, within its zones.
    Spot placementDrift{0};
    Spot aimDrift{0};
};

/// Interpolates the framing of a segment of composed keys, and solves it, `seconds` after the memory was last used.
ShotSolution solveComposed(const Segment& segment, double time, const ShotScene& scene, ComposedMemory& memory,
                           double seconds);

/// Whether a key's picture depends on the frames before.
bool dependsOnHistory(const ShotKey& key);

} // namespace twoshot
