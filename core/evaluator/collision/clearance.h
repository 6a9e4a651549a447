#pragma once

#include "core/evaluator/collision/probe.h"
#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// Measures how far out along an arm the camera can stand. It looks past thin obstacles such as poles, since the camera
/// can stay behind one while it passes.
class ClearanceMeter {
public:
    /// Turn this off once the subject stands still: a pole that stays in the way is as bad as a wall.
    void ignoreThinOccluders(bool pass) { m_ignoresThinOccluders = pass; }

    /// The fraction of the way from `origin` to `end` at which a camera can stand.
    double measure(const Probe& probe, const Vec3& origin, const Vec3& end);
    /// Whether a line of sight has hit a pole or a tree trunk that will soon have passed.
    bool isPassingOccluder(const Probe& probe, const Vec3& eye, const Vec3& contact, const Vec3& normal) const;

private:
    struct Plane {
        Vec3 normal{0};
        double offset = 0;
    };

    bool isThin(const Probe& probe, const Vec3& origin, const Vec3& contact, const Vec3& normal);
    bool isKnownToBeWide(const Vec3& contact, const Vec3& normal) const;

    bool m_ignoresThinOccluders = true;
    /// A cache of faces that proved wide, so that one wall is not measured again for every arm that hits it.
    std::array<Plane, 6> m_walls{};
    std::size_t m_wallCount = 0;
};

/// The shortest arm allowed. Below it the camera climbs the wall, to see both fighters over the player's head. With no
/// target it is only No Closer Than, since the player can be faded.
double shortestArmOf(const CollisionRequest& request, const ArmScene& scene);

/// The rise in degrees that keeps the arm at its shortest length, given a wall `groundRoom` away. Rise Up To caps it.
double climbOver(double groundRoom, const ArmScene& scene, const CollisionRequest& request);

/// The same for the arm at `offset`, a swing and a rise. Empty if that arm has room and need not climb.
std::optional<double> climbFor(const Vec2& offset, const ArmScene& scene, const CollisionRequest& request,
                               const Probe& probe, ClearanceMeter& meter);

} // namespace twoshot
