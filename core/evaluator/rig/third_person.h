#pragma once

#include "core/evaluator/rig/view_tick.h"

namespace twoshot {

/// A camera on an arm, which the player turns round a pivot that follows them.
class ThirdPersonView {
public:
    ThirdPersonView(const ViewTick& now, const Rotation& heading);

    void advance(const ViewTick& now);
    void turnTo(const ViewTick& now, const Rotation& heading);
    ViewCamera camera(const ViewTick& now) const;

private:
    Rotation aim(const ViewTick& now) const;
    Vec2 turnOfItsOwn(const ViewTick& now) const;
    void orbit(const ViewTick& now, const Vec2& turn, double zoom);

    /// It lags behind its goal, which is the frame point and the look-ahead.
    Vec3 m_pivot;
    Vec3 m_goal;
    Vec3 m_lead{0};
    /// The yaw and pitch of the aim. While the yaw follows the character it is counted from theirs.
    Vec2 m_turn{0};
    /// From the aim to the arm, and where the aim last was.
    Vec2 m_lag{0};
    Rotation m_lastAim;
    double m_unsteeredFor = 0;
};

/// The arm that a rig has before its states, as the player has zoomed it.
double zoomedArm(const ThirdPerson& view, double zoom);
/// The low and the high pivot offsets, mixed for a heading and turned into the world.
Vec3 pivotOffsetAt(const ThirdPerson& view, const Rotation& heading);

} // namespace twoshot
