#pragma once

#include "core/evaluator/projection/camera_pose.h"

namespace twoshot {

/// Limits the rate at which a shot orbits its subject. The subject keeps its position on screen.
class TurnLimiter {
public:
    /// Returns `camera` unchanged while it turns slower than `maxRate` and has no lag left to make up.
    CameraPose limit(const CameraPose& camera, const Vec3& subject, double maxRate, double seconds);

    /// A cut does not count as a turn. The lag is kept, so that the fighters stay on their sides of the screen.
    void registerCut() { m_asked.reset(); }

private:
    /// The yaw and pitch of the last input, and how far the output lags behind.
    std::optional<Vec2> m_asked;
    Vec2 m_lag{0};
};

} // namespace twoshot
