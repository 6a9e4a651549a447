#pragma once

#include "core/evaluator/lockon/framer_types.h"

namespace twoshot {

/// A fighter's frame point with follow lag, dead zone and soft zone applied.
class Follower {
public:
    Follower() = default;
    explicit Follower(const Vec3& point) : m_point(point) {}

    Vec3 followed() const { return m_point + m_lag; }
    double lag() const { return length(m_lag); }

    /// The lag is measured along the axes of `camera`, which is the last tick's.
    void follow(const Vec3& point, const View& camera, const FramerInput& now);

private:
    Vec3 m_point{0};
    Vec3 m_lag{0};
};

} // namespace twoshot
