#pragma once

#include "core/base/space.h"

namespace twoshot {

/// Limits the camera's speed and acceleration, however the swing, the dolly and the walls add up. Whatever the authored
/// camera does is allowed.
class Pace {
public:
    /// How far each has gone in a tick, and how long that is.
    struct Travels {
        Vec3 authored;
        Vec3 subject;
        double seconds;
    };

    Vec3 limit(Vec3 travel, const Travels& others) const;
    /// How far the camera really went.
    void note(const Vec3& travel, const Travels& others);

    const Vec3& velocity() const { return m_velocity; }

private:
    Vec3 m_velocity{0};
    Vec3 m_authoredVelocity{0};
};

} // namespace twoshot
