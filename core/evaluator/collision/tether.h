#pragma once

#include "core/evaluator/collision/probe.h"

namespace twoshot {

/// Brings a camera that has been cut off from its subject back round the corner, the way that the subject went. It is
/// swept all the way, so it never passes through the wall.
class Tether {
public:
    /// The camera can see the subject along this line.
    void noteSight(const Vec3& origin, const Vec3& camera);
    void noteHidden(double seconds) { m_hiddenFor += seconds; }
    /// Where the subject has got to since then.
    void follow(const Vec3& origin);

    double hiddenFor() const { return m_hiddenFor; }
    bool isReeling() const { return m_reeledFor > 0; }

    struct CutOff {
        Vec3 camera;
        Vec3 velocity;
        /// The sphere along the arm from here stops there.
        Vec3 origin;
        Vec3 blocked;
    };

    /// Where the camera should try to go next.
    Vec3 reelIn(const CutOff& now, const Probe& probe, double seconds);

    /// Whether it has been reeled in for so long that there can be no way through.
    bool hasFailed() const;

private:
    Vec3 cornerOf(const CutOff& now, double probeRadius) const;
    void lookForADetour(const CutOff& now, const Probe& probe);

    Vec3 m_seenFrom{0};
    double m_hiddenFor = 0;
    /// Where the subject was last seen, and their way since. A camera can go wherever they did.
    std::array<Vec3, 12> m_trail{};
    std::size_t m_trailLength = 1;
    std::size_t m_passed = 0;
    /// Where it goes before it takes up the trail.
    std::optional<Vec3> m_waypoint;

    int m_detoursTried = 0;
    double m_reeledFor = 0;
};

} // namespace twoshot
