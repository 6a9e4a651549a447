#pragma once

#include "core/base/easing.h"
#include "core/evaluator/blending/framing.h"
#include "core/evaluator/projection/camera_pose.h"

#include <array>

namespace twoshot {

/// An inertialized blend onto a moving camera. It stores only the offset from that camera, and eases the offset to
/// zero. Every channel arrives together, and a blend that interrupts another keeps the present pose and velocity.
class InertialBlend {
public:
    InertialBlend() = default;
    InertialBlend(const MovingFraming& from, const MovingFraming& to, double duration, Ease ease);

    bool isRunning() const;

    void advance(double seconds) { m_elapsed += seconds; }

    /// Returns `goal` with what is left of the offset added.
    CameraPose towards(const CameraPose& goal, const Vec3& subject) const;

private:
    MovingFraming m_gap;
    double m_duration = 0;
    double m_elapsed = 0;
    Ease m_ease = Ease::Smooth;
};

} // namespace twoshot
