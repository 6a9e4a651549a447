#pragma once

#include "core/evaluator/camera_pose.h"
#include "core/evaluator/shot/fault.h"
#include "core/evaluator/shot/sampling.h"
#include "core/evaluator/shot/shot_space.h"

namespace twoshot {

/// A shot's camera at one moment, in the world. With a fault it is not to be shown.
struct ShotSolution {
    CameraPose camera = {};
    /// What the picture is of: the anchor that the camera stands by, or else looks at. A placed key has none.
    std::optional<Vec3> subject = {};
    ShotFault fault = ShotFault::None;
    /// It refers to the shot's own text.
    std::string_view missingRole = {};
};

/// What zones and Distance Speed remember. While it is empty, they snap.
struct ComposedMemory {
    /// In the world.
    std::optional<Pose> pose = {};
    double distance = 0;
    double wantedDistance = 0;
    /// How far each anchor has been let drift from its spot.
    Spot placementDrift{0};
    Spot aimDrift{0};
};

/// Interpolates the framing of a segment of composed keys, and solves it, `seconds` after the memory was last used.
ShotSolution solveComposed(const Segment& segment, double time, const ShotScene& scene, ComposedMemory& memory,
                           double seconds);

/// Whether a key's picture depends on the frames before.
bool remembers(const ShotKey& key);

} // namespace twoshot
