#pragma once

#include "core/base/space.h"

namespace twoshot {

/// When the heading of the line between the fighters is not to be trusted.
struct LineHold {
    /// The ground gap within which it holds.
    double within = 0;
    /// Out to this gap it is slack, and holds while it spins faster than `fastestSpin` degrees a second.
    double slackUpTo = 0;
    double fastestSpin = 0;
};

/// The heading of the line from player to target, steadied where a small step would swing it round.
class HeldLine {
public:
    HeldLine() = default;

    /// Takes `fallback` if the line is too short to have a heading worth turning to.
    HeldLine(const Vec3& line, const LineHold& hold, double fallback);

    double yaw() const { return m_yaw; }

    /// How far that is from the line's real heading.
    double error() const { return m_error; }

    /// How fast the two move against each other over the ground.
    const Vec3& velocity() const { return m_velocity; }
    double speed() const { return groundLength(m_velocity); }

    /// The heading that the line will have after `seconds` if the two keep moving as they are.
    double yawAfter(double seconds) const;

    /// Tells whether the heading jumped, as it does when one fighter comes out on the far side of the other.
    bool follow(const Vec3& line, const LineHold& hold, double seconds);

private:
    bool isPassingThrough(double clearGap) const;

    double m_yaw = 0;
    double m_error = 0;
    bool m_isHeld = false;
    Vec3 m_line{0};
    Vec3 m_velocity{0};
};

} // namespace twoshot
