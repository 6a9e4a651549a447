#pragma once

#include "core/editing/settings/setting_edits.h"
#include "core/evaluator/projection/view.h"
#include "core/evaluator/types/obstacles.h"

namespace twoshot {

// The handles for a fight's actors, paths, walls and volumes, and the edits that move them.

enum class FightPart : std::uint8_t { Actor, PathPoint, Wall, Volume };

struct FightHandle {
    FightPart part = FightPart::Actor;
    /// The index of the actor, wall or volume, and of a path's point.
    std::size_t row = 0;
    std::size_t point = 0;
    Vec3 position{0};
    double yaw = 0;

    std::string list() const;
    std::size_t rowInList() const { return part == FightPart::PathPoint ? point : row; }
};

/// Each actor as they stand at `time`, every wall and volume, and the points of one actor's path.
/// Of a recorded path, which has a point on every frame, only a few hundred are given.
std::vector<FightHandle> handlesOf(const Fight& fight, double time, std::size_t pathsActor);

/// The rows to select for the panel to show it.
Selection selectionOf(const FightHandle& handle);

/// An actor takes their whole path along, and turns it about where they stand. Values are rounded.
Fight withHandleMoved(Fight fight, const FightHandle& handle, const Vec3& travel, double turn);

/// The middle of a wall's or a volume's far face on each of its own axes. Anything else has none.
std::vector<Vec3> sizeHandlesOf(const Fight& fight, const FightHandle& handle);
/// The opposite face stays where it is.
Fight withFaceMoved(Fight fight, const FightHandle& handle, int axis, const Vec3& travel);

/// Adds one on the floor at `place`. A path's point goes to `actor` at `time`, in place of any that is there.
Edit addToStage(const Fight& fight, FightPart part, const Vec3& place, std::size_t actor, double time);

/// What a spot of the stage's picture shows of the level, or else of the plane at a height of 0.
Vec3 placeSeenAt(const View& stage, const Spot& spot, const Obstacles& level);

} // namespace twoshot
