#pragma once

#include "core/base/easing.h"
#include "core/base/space.h"

#include <utility>

namespace twoshot {

/// A point that lags behind another.
class LaggingPoint {
public:
    explicit LaggingPoint(const Vec3& goal) : m_point(goal), m_goal(goal) {}

    const Vec3& point() const { return m_point; }
    const Vec3& goal() const { return m_goal; }
    Vec3 lag() const { return m_point - m_goal; }
    /// With only a fraction of its lag.
    Vec3 point(double fraction) const { return m_point - lag() * (1 - fraction); }
    void follow(const Vec3& goal, double timeConstant, double seconds) {
        m_point = lagBehind(m_point, std::exchange(m_goal, goal), goal, speedOfLag(timeConstant), seconds);
    }

private:
    Vec3 m_point;
    Vec3 m_goal;
};

} // namespace twoshot
