#pragma once

#include "core/base/space.h"

namespace twoshot {

/// Limits the camera's linear speed and acceleration after all of collision's corrections. The authored camera's own
/// motion is always allowed.
class SpeedLimiter {
public:
    /// How far the authored camera and the subject moved in a tick, and the tick's length.
    struct Displacements {
        Vec3 authored;
        Vec3 subject;
        double seconds;
    };

    Vec3 limit(Vec3 travel, const Displacements& others) const;
    /// Records how far the camera really moved.
    void note(const Vec3& travel, const Displacements& others);

    const Vec3& velocity() const { return m_velocity; }

private:
    Vec3 m_velocity{0};
    Vec3 m_authoredVelocity{0};
};

} // namespace twoshot
