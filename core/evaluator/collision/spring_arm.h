#pragma once

#include "core/base/spring.h"
#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// The arm's offset from the authored arm, with a spring on each part: swing (yaw), rise (pitch), and length as a
/// fraction.
class SpringArm {
public:
    SpringArm() = default;
    /// Starts at rest on `goal`.
    SpringArm(const ArmGoal& goal, std::optional<double> climb, const ArmScene& scene);

    double swing() const { return m_swing; }
    double rise() const { return m_rise.value(); }
    double fraction() const { return m_fraction; }
    bool isAuthored() const { return m_swing == 0 && rise() == 0 && m_fraction == 1; }
    Rotation direction(const ArmScene& scene) const;
    /// Rotates the stored state when the frame of reference changes.
    void turnBy(double degrees) { m_authoredYaw += degrees; }

    /// Steps the swing and the rise towards `goal`. The rise is at least `climb`.
    void turnTowards(const ArmGoal& goal, std::optional<double> climb, const ArmScene& scene,
                     const CollisionRequest& request, double seconds);
    /// Steps the length towards the fraction `wanted`: quickly in, and slowly out. It never grows past the fraction
    /// `free`.
    void extendTowards(double wanted, double free, double length, const WallAvoidance& settings, double seconds);

    /// Wraps the swing to within 180°, and returns the multiple of 360° that this added.
    double unwind();

    /// Clamps `position` to a maximum swing and rise. If the arm is already past them, it may stay there.
    Vec3 nearestWithin(const Vec2& limits, const Vec3& position, const ArmScene& scene) const;

    /// Sets the length at once, as when a wall pushes the camera in.
    void shortenTo(double fraction) { m_fraction = fraction; }
    /// Resets the springs to the camera's real position and velocity, after something stopped it from going where they
    /// asked.
    void syncTo(const Vec3& position, const ArmScene& scene, const SpringArm& before, double seconds);

private:
    /// Clamps the springs to a maximum swing and rise.
    void holdWithin(const Vec2& most);

    double m_authoredYaw = 0;
    double m_swing = 0;
    /// The rates of the swing and of the world yaw. Both are kept, since a goal may be given in either.
    double m_swingRate = 0;
    double m_yawRate = 0;
    Spring m_rise;
    double m_fraction = 1;
    double m_inwardRate = 0;
};

} // namespace twoshot
