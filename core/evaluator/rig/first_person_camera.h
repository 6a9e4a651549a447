#pragma once

#include "core/evaluator/rig/lagging_point.h"
#include "core/evaluator/rig/view_tick.h"

namespace twoshot {

/// A camera at the player's eyes.
class FirstPersonCamera {
public:
    FirstPersonCamera(const ViewTick& now, const Rotation& heading);

    void advance(const ViewTick& now);
    void turnTo(const ViewTick& now, const Rotation& heading);
    ViewPose camera(const ViewTick& now) const;

private:
    /// Only its height is used.
    LaggingPoint m_eyes;
    /// Yaw and pitch. When the yaw follows the character, it is only the offset that a lock adds.
    Vec2 m_turn{0};
};

} // namespace twoshot
