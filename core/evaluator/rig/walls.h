#pragma once

#include "core/assets/rig.h"
#include "core/evaluator/camera_pose.h"
#include "core/evaluator/rig/arm_probe.h"
#include "core/evaluator/step_scene.h"

namespace twoshot {

/// Keeps the camera out of the level by sliding it towards its subject, which leaves them where they are on screen.
class Walls {
public:
    /// Someone else to keep in the picture, and the fastest that the camera may turn in all, in degrees a second.
    struct Aim {
        Vec3 point;
        double topRate;
    };

    /// Whom the camera slides towards, and how. For the gameplay camera that is the player, by the rig's settings.
    struct Tether {
        Vec3 subject;
        const WallAvoidance& settings;
    };

    /// `fieldOfView` is the widest that the picture will be, which decides how far its near plane reaches.
    CameraPose keepOut(const CameraPose& camera, double fieldOfView, const std::optional<Aim>& aim,
                       const Tether& tether, const Tick& tick);
    const Surroundings& surroundings() const { return m_surroundings; }

    /// After a cut, where the camera was says nothing about where it may be.
    void forget() { m_position.reset(); }

private:
    void findFloor(const Obstacles& obstacles, const Vec3& origin, double radius, double seconds);
    void shorten(const ArmProbe& arm, double roomAhead, const WallAvoidance& settings, double seconds);
    ArmProbe armAfter(double time, const ArmProbe& arm, double seconds) const;
    double roomBeforeAPillar(const ArmProbe& arm, double seconds) const;
    double roomBeforeAnEdge(const ArmProbe& arm, double seconds) const;
    void makeWay(const ArmProbe& arm, double roomAhead, const WallAvoidance& settings, double seconds);
    Rotation aimedAgain(const Pose& moved, const Pose& wanted, const std::optional<Aim>& aim, const Vec3& subject,
                        const Tick& tick);
    Vec3 climbed(const ArmProbe& arm, const Vec3& position, double leastDistance, const Tether& tether, double seconds);

    Surroundings m_surroundings;
    std::optional<Vec3> m_position;
    /// Where the two ends of the whole arm last were.
    Vec3 m_origin{0};
    Vec3 m_end{0};
    /// How much of the arm is in use.
    double m_share = 1;
    double m_hiddenFor = 0;
    double m_climb = 0;
    /// The yaw and pitch that are added for the aim, and the rotation that they were last added to.
    Vec2 m_reaim{0};
    Rotation m_rotation;
};

/// The radius that is swept: the rig's, or enough to hold the corners of the near plane.
double probeRadiusOf(const WallAvoidance& settings, double fieldOfView, const Tick& tick);
/// For a camera that something has moved from `before`, after the walls: the nearest place on the same side of them
/// where its near plane is clear.
Vec3 nudgedClear(const Pose& camera, const Vec3& before, const Tick& tick);

} // namespace twoshot
