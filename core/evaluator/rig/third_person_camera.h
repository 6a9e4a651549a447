#pragma once

#include "core/evaluator/rig/view_tick.h"

namespace twoshot {

/// An orbit camera on a spring arm, round a pivot that follows the player.
class ThirdPersonCamera {
public:
    ThirdPersonCamera(const ViewTick& now, const Rotation& heading);

    void advance(const ViewTick& now);
    void turnTo(const ViewTick& now, const Rotation& heading);
    ViewPose camera(const ViewTick& now) const;

private:
    Rotation aim(const ViewTick& now) const;
    Vec2 automaticTurn(const ViewTick& now) const;
    void orbit(const ViewTick& now, const Vec2& turn, double zoom);

    /// The pivot lags behind its goal, which is the frame point plus the look-ahead.
    Vec3 m_pivot;
    Vec3 m_goal;
    Vec3 m_lead{0};
    /// The aim's yaw and pitch. When the yaw follows the character, it is relative to theirs.
    Vec2 m_turn{0};
    /// The rotation lag from the aim to the arm, and the aim on the last tick.
    Vec2 m_lag{0};
    Rotation m_lastAim;
    double m_unsteeredFor = 0;
};

/// The arm length with the player's zoom, before states.
double zoomedArm(const ThirdPerson& view, double zoom);
/// The pivot offset for a heading, in world axes. It is interpolated between the low and high offsets by pitch.
Vec3 pivotOffsetAt(const ThirdPerson& view, const Rotation& heading);

} // namespace twoshot
