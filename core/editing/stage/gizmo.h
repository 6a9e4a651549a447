#pragma once

#include "core/evaluator/projection/view.h"

#include <vector>

// The geometry of handles that move and turn something on the stage. Drags are given as spots of the stage's picture.

namespace twoshot {

enum class GizmoAxis : std::uint8_t { MoveX, MoveY, MoveZ, Pitch, Yaw, Roll };

struct GizmoPart {
    GizmoAxis grip;
    /// A line through the world: an arrow from its tail, or a ring.
    std::vector<Vec3> points;
};

/// Arrows along the world's axes and a ring for each angle. An arrow is `size` of the picture's width long.
/// There are none for a pose behind the viewer, and none that would point straight at them.
std::vector<GizmoPart> gizmoAt(const Pose& pose, const View& stage, double size);

/// How far a drag along an arrow, which starts at `origin`, moves things.
Vec3 travelAlong(GizmoAxis arrow, const Vec3& origin, const View& stage, const Spot& from, const Spot& to);
/// The same for a drag that keeps its depth.
Vec3 travelAcross(const Vec3& origin, const View& stage, const Spot& from, const Spot& to);
/// The angles that a drag adds, on a ring that was taken at its point number `held`. It follows the ring's tangent
/// there, which works from any side.
Rotation turnAlong(const GizmoPart& ring, std::size_t held, const View& stage, const Spot& from, const Spot& to);

} // namespace twoshot
