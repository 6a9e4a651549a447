#pragma once

#include "core/evaluator/types/tick.h"

#include <array>

namespace twoshot {

/// Sweeps the camera's collision sphere through the level, and counts the sweeps.
class Probe {
public:
    /// The gap left between the sphere and a surface that stops it, so that the next sweep does not start in contact.
    static constexpr double skin = 0.05;

    Probe(const Obstacles& level, double radius) : m_level(&level), m_props(nullptr), m_radius(radius) {}
    Probe(const Input& input, const WallAvoidance& settings, double radius)
        : m_level(input.obstacles), m_props(settings.countsProps ? input.props : nullptr), m_radius(radius) {}

    bool hasLevel() const { return m_level || m_props; }
    double radius() const { return m_radius; }
    int sweepCount() const { return m_sweepCount; }
    void addSweeps(int sweeps) { m_sweepCount += sweeps; }

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to) const { return cast(from, to, m_radius); }
    bool sees(const Vec3& from, const Vec3& to) const { return !cast(from, to, 0); }
    /// Whether a sphere of twice the size is free there.
    bool hasClearanceAt(const Vec3& point) const { return !cast(point, point, 2 * m_radius); }

    /// The fraction of the way that is free, less the skin.
    double freeFraction(const Vec3& from, const Vec3& to) const;

    /// Moves the sphere from `from` towards `to`, sliding along surfaces, and returns where it ends.
    Vec3 slide(Vec3 from, Vec3 to) const;

    /// Depenetration: the point nearest to `point` where the sphere touches nothing.
    std::optional<Vec3> freePointNear(const Vec3& point) const;
    /// The same for a space too narrow for the sphere. The probe keeps the smaller radius.
    std::optional<Vec3> shrinkToFitNear(const Vec3& point);

    /// The lowest height that the sphere can reach below `point`, which must be free.
    double floorUnder(const Vec3& point) const;

private:
    std::optional<Hit> cast(const Vec3& from, const Vec3& to, double radius) const;

    const Obstacles* m_level;
    const Obstacles* m_props;
    double m_radius;
    mutable int m_sweepCount = 0;
};

/// The probe's radius: `asked`, or more if that is needed to enclose the corners of the near plane.
double probeRadiusOf(double asked, double fieldOfView, const Tick& tick);

/// The lowest height at which a camera clears the ground under the player. Empty if there is no level.
std::optional<double> floorUnderPlayer(const Tick& tick);

/// For a camera that was moved from `before` after collision had run. Returns the nearest position, on the same side of
/// any wall, where its near plane is clear.
Vec3 nudgedClear(const Pose& camera, const Vec3& before, const Tick& tick);

} // namespace twoshot
