#pragma once

#include "core/evaluator/rig/view_tick.h"

namespace twoshot {

/// The game's own camera.
class ExternalCamera {
public:
    explicit ExternalCamera(const ViewTick& now) { advance(now); }

    void advance(const ViewTick& now);
    ViewPose camera(const ViewTick& now) const { return {m_pose.position, m_pose.rotation, now.player.framePoint()}; }

private:
    Pose m_pose;
};

} // namespace twoshot
