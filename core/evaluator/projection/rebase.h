#pragma once

#include "core/evaluator/projection/shot_space.h"

namespace twoshot {

/// The change of coordinates when the player steps from one frame of reference into another.
struct Rebase {
    ShotSpace from;
    ShotSpace to;

    /// A point or a pose.
    template <class Place>
    Place of(const Place& place) const {
        return to.toLocal(from.toWorld(place));
    }

    Rotation of(const Rotation& rotation) const { return of(Pose{.rotation = rotation}).rotation; }
    /// What it adds to a heading.
    double turn() const { return of(Rotation{}).yaw; }
};

} // namespace twoshot
