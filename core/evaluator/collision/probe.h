#pragma once

#include "core/evaluator/step_scene.h"

#include <array>

namespace twoshot {

/// The sphere that stands for the camera, and the level that it is swept through. It counts its sweeps.
class Probe {
public:
    /// What is left between the sphere and the surface that stopped it, so that its next sweep starts free.
    static constexpr double skin = 0.05;

    Probe(const Obstacles& level, double radius) : m_level(&level), m_props(nullptr), m_radius(radius) {}
    Probe(const Input& input, const WallAvoidance& settings, double radius)
        : m_level(input.obstacles), m_props(settings.countsProps ? input.props : nullptr), m_radius(radius) {}

    bool hasALevel() const { return m_level || m_props; }
    double radius() const { return m_radius; }
    int sweepCount() const { return m_sweepCount; }
    void countAlso(int sweeps) { m_sweepCount += sweeps; }

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to) const { return cast(from, to, m_radius); }
    bool sees(const Vec3& from, const Vec3& to) const { return !cast(from, to, 0); }
    /// Whether a sphere of twice the size is free there.
    bool hasRoomToSpareAt(const Vec3& point) const { return !cast(point, point, 2 * m_radius); }

    /// The fraction of the way that is free, less the skin.
    double freeFraction(const Vec3& from, const Vec3& to) const;

    /// As near to `to` as the sphere gets from `from`, sliding along what it meets.
    Vec3 slide(Vec3 from, Vec3 to) const;

    /// The place nearest to `point` where the sphere is free.
    std::optional<Vec3> freePointNear(const Vec3& point) const;
    /// The same for a space that is too narrow for the sphere, which is smaller from then on.
    std::optional<Vec3> shrinkToFitNear(const Vec3& point);

    /// The lowest that the sphere can be beneath a free point.
    double floorUnder(const Vec3& point) const;

private:
    std::optional<Hit> cast(const Vec3& from, const Vec3& to, double radius) const;

    const Obstacles* m_level;
    const Obstacles* m_props;
    double m_radius;
    mutable int m_sweepCount = 0;
};

/// The radius that is swept: the one asked for, or enough to hold the corners of the near plane.
double probeRadiusOf(double asked, double fieldOfView, const Tick& tick);

/// The lowest that a camera may stand over the ground beneath the player. Empty space has no ground.
std::optional<double> floorUnderThePlayer(const Tick& tick);

/// For a camera that something has moved from `before`, after collision: the nearest place on the same side of the
/// walls where its near plane is clear.
Vec3 nudgedClear(const Pose& camera, const Vec3& before, const Tick& tick);

} // namespace twoshot
