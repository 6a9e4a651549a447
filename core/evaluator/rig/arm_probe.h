#pragma once

#include "core/evaluator/obstacles.h"

namespace twoshot {

/// The line from a free point at the player to where the camera wants to be, and what a sphere meets along it.
/// Places on it are given as shares of its length.
class ArmProbe {
public:
    /// What is left between a sphere and the surface that stopped it, so that its next sweep starts free.
    static constexpr double skin = 0.05;

    ArmProbe(const Obstacles& obstacles, const Vec3& origin, const Vec3& end, double radius)
        : m_obstacles(obstacles), m_origin(origin), m_end(end), m_radius(radius) {}

    double length() const;
    Vec3 at(double share) const;

    /// How far out the sphere gets on its way between two shares. Nothing if it cannot start.
    std::optional<double> reach(double from, double to) const;

    /// Whether what blocks the arm short of `share` has clear space on both sides, as a pillar has and a wall has not.
    bool isBlockedOnlyNarrowly(double share) const;

    /// Whether a camera at `share` can see the origin.
    bool isInSight(double share) const;

    /// Whether a camera can go from `position` to that share without passing through anything.
    bool isReachable(const Vec3& position, double share) const;

    /// An arm of the same length after each end has travelled. It never sinks, since the ground has its own remedy.
    ArmProbe shifted(const Vec3& originTravel, const Vec3& endTravel) const;

    /// How much of the way a camera at `share` gets to the same share of another arm, if it is stopped or comes
    /// within `margin` of that.
    std::optional<double> stoppedOnTheWayTo(const ArmProbe& other, double share, double margin = 0) const;

    Vec3 raised(const Vec3& position, double height) const;

private:
    const Obstacles& m_obstacles;
    Vec3 m_origin;
    Vec3 m_end;
    double m_radius;
};

/// As near to `to` as a sphere gets from `from`, sliding along what it meets.
Vec3 slide(const Obstacles& obstacles, Vec3 from, Vec3 to, double radius);

/// The place nearest to `point` where a sphere is known to be free.
std::optional<Vec3> freePointNear(const Obstacles& obstacles, const Vec3& point, double radius);

/// What the walls know of the player's surroundings, for a lock to plan by.
struct Surroundings {
    /// The lowest that a camera may stand over the ground beneath the player.
    std::optional<double> floor = {};
    /// The sphere that is swept, and where from. There is none while walls are not avoided.
    std::optional<Vec3> origin = {};
    double radius = 0;
};

} // namespace twoshot
