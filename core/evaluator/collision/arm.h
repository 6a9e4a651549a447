#pragma once

#include "core/base/spring.h"
#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// How far the arm is from the authored one: its swing, its rise and the fraction of its length, each on a spring.
class SprungArm {
public:
    SprungArm() = default;
    /// At rest on a goal.
    SprungArm(const ArmGoal& goal, std::optional<double> climb, const ArmScene& scene);

    double swing() const { return m_swing; }
    double rise() const { return m_rise.value(); }
    double fraction() const { return m_fraction; }
    bool isAuthored() const { return m_swing == 0 && rise() == 0 && m_fraction == 1; }
    Rotation direction(const ArmScene& scene) const;
    /// For a change of coordinates.
    void turnBy(double degrees) { m_authoredYaw += degrees; }

    /// It rises by `climb` at least.
    void turnTowards(const ArmGoal& goal, std::optional<double> climb, const ArmScene& scene,
                     const CollisionRequest& request, double seconds);
    /// Comes in briskly towards `wanted`, or goes slowly out towards it. It never goes out past `free`.
    void extendTowards(double wanted, double free, double length, const WallAvoidance& settings, double seconds);

    /// Counts a swing that has gone past half a turn from the other side. Gives what that added to its yaw.
    double unwind();

    /// The place nearest to `position` that is within a swing and a rise, or no further past them than the arm is.
    Vec3 nearestWithin(const Vec2& limits, const Vec3& position, const ArmScene& scene) const;

    /// A wall that the camera leans on has pushed it in.
    void shortenTo(double fraction) { m_fraction = fraction; }
    /// The camera could not go where the springs asked. They carry on from where it is, as it moved in `seconds`.
    void takeUp(const Vec3& position, const ArmScene& scene, const SprungArm& before, double seconds);

private:
    /// A spring may lag or overshoot, but not past a swing and a rise.
    void holdWithin(const Vec2& most);

    double m_authoredYaw = 0;
    double m_swing = 0;
    /// The rate of the swing, and of the yaw in the world. A goal of either kind carries on from its own.
    double m_swingRate = 0;
    double m_yawRate = 0;
    Spring m_rise;
    double m_fraction = 1;
    double m_inwardRate = 0;
};

} // namespace twoshot
