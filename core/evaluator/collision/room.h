#pragma once

#include "core/evaluator/collision/probe.h"
#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// Measures how much of an arm has room. Something thin that is only passing takes none, since the camera can stay
/// behind it.
class RoomGauge {
public:
    /// Once the subject stands still, something thin that hides them is as bad as a wall.
    void setThinThingsPass(bool pass) { m_thinThingsPass = pass; }

    /// The fraction of the way from `origin` to `end` at which a camera can stand.
    double measure(const Probe& probe, const Vec3& origin, const Vec3& end);
    /// Whether what a line of sight has met is a pole or a trunk that will soon have passed.
    bool letsBy(const Probe& probe, const Vec3& eye, const Vec3& contact, const Vec3& normal) const;

private:
    struct Plane {
        Vec3 normal{0};
        double offset = 0;
    };

    bool isThin(const Probe& probe, const Vec3& origin, const Vec3& contact, const Vec3& normal);
    bool isKnownToBeWide(const Vec3& contact, const Vec3& normal) const;

    bool m_thinThingsPass = true;
    /// The latest faces that proved wide, so that the same wall is not measured again for each arm that meets it.
    std::array<Plane, 6> m_walls{};
    std::size_t m_wallCount = 0;
};

/// The arm climbs a wall rather than get shorter than this: over the player's head both fighters still show. With no
/// target it is better to come in, and see ahead past a faded player.
double shortestArmOf(const CollisionRequest& request, const ArmScene& scene);

/// The rise that keeps the arm at its shortest length under a wall that is `groundRoom` away, within Rise Up To.
double climbOver(double groundRoom, const ArmScene& scene, const CollisionRequest& request);

/// The same for whatever an arm meets at a swing and a rise. Nothing if it has room.
std::optional<double> climbFor(const Vec2& offset, const ArmScene& scene, const CollisionRequest& request,
                               const Probe& probe, RoomGauge& gauge);

} // namespace twoshot
