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
    Vec3 m_seenAt{0};
    double m_hiddenFor = 0;
    /// The corner, and then where the subject was last seen.
    std::array<Vec3, 2> m_waypoints{};
    std::size_t m_passed = 0;

    int m_detoursTried = 0;
    double m_reeledFor = 0;
};

} // namespace twoshot
