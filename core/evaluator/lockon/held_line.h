#pragma once

#include "core/base/space.h"

namespace twoshot {

/// Settings for when to stop following the heading of the line between the fighters.
struct LineHold {
    /// Within this ground distance the heading is frozen.
    double within = 0;
    /// Out to this distance the heading has a dead zone, and is frozen while it turns faster than `fastestSpin` degrees
    /// a second.
    double slackUpTo = 0;
    double fastestSpin = 0;
};

/// The heading of the line of action, from player to target. It is held steady at close range, where a small step would
/// swing it round.
class HeldLine {
public:
    HeldLine() = default;

    /// Uses the heading `fallback` if the line is too short to have a stable one.
    HeldLine(const Vec3& line, const LineHold& hold, double fallback);

    double yaw() const { return m_yaw; }

    /// The degrees between that and the line's true heading.
    double error() const { return m_error; }

    /// The target's velocity relative to the player.
    const Vec3& velocity() const { return m_velocity; }
    double speed() const { return groundLength(m_velocity); }

    /// The heading that the line will have after `seconds` if the two keep moving as they are.
    double yawAfter(double seconds) const;

    /// Advances by one tick. Returns whether the heading jumped, as it does when one fighter passes through the other.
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
