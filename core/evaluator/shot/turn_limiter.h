#pragma once

#include "core/evaluator/camera_pose.h"

namespace twoshot {

/// Holds a shot's turn round its subject to a top rate. The subject keeps their place on screen meanwhile.
class TurnLimiter {
public:
    /// It changes nothing while the camera turns slower than that, and has caught up.
    CameraPose limit(const CameraPose& camera, const Vec3& subject, double topRate, double seconds);

    /// A cut is no turn. What it was behind by is kept, so the fighters stay on their sides of the picture.
    void noteCut() { m_asked.reset(); }

private:
    /// The yaw and pitch that were asked for last, and how far behind them it is.
    std::optional<Vec2> m_asked;
    Vec2 m_lag{0};
};

} // namespace twoshot
