#pragma once

#include "core/evaluator/collision/probe.h"

namespace twoshot {

/// When a wall comes between the camera and its subject, brings the camera round the corner along a trail of
/// breadcrumbs that the subject left. The caller sweeps every move, so the camera never passes through the wall.
class OcclusionRecovery {
public:
    /// Call while the camera can see the subject. It resets the trail.
    void recordLineOfSight(const Vec3& origin, const Vec3& camera);
    void addHiddenTime(double seconds) { m_hiddenFor += seconds; }
    /// Call while it cannot. It drops a breadcrumb at the subject's position.
    void follow(const Vec3& origin);

    double hiddenFor() const { return m_hiddenFor; }
    bool isRecovering() const { return m_recoveringFor > 0; }

    struct Occlusion {
        Vec3 camera;
        Vec3 velocity;
        /// The start of the arm, and where the sweep along it was blocked.
        Vec3 origin;
        Vec3 blocked;
    };

    /// Where the camera should try to go next.
    Vec3 nextPosition(const Occlusion& now, const Probe& probe, double seconds);

    /// Whether recovery has taken so long that there can be no way through.
    bool hasFailed() const;

private:
    Vec3 cornerOf(const Occlusion& now, double probeRadius) const;
    void lookForDetour(const Occlusion& now, const Probe& probe);

    Vec3 m_seenFrom{0};
    double m_hiddenFor = 0;
    /// Where the subject was last seen, and their path since. A camera fits wherever they did.
    std::array<Vec3, 12> m_breadcrumbs{};
    std::size_t m_breadcrumbCount = 1;
    std::size_t m_passed = 0;
    /// A point to pass before following the breadcrumbs.
    std::optional<Vec3> m_waypoint;

    int m_detoursTried = 0;
    double m_recoveringFor = 0;
};

} // namespace twoshot
