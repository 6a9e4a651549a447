#pragma once

#include "core/evaluator/rig/view_tick.h"

namespace twoshot {

class RailCamera {
public:
    explicit RailCamera(const ViewTick& now) { advance(now); }

    void advance(const ViewTick& now);
    ViewPose camera(const ViewTick& now) const;

private:
    /// Distances along the rail. The goal is empty before the first tick.
    double m_place = 0;
    std::optional<double> m_goal;
    Vec3 m_position{0};
    Vec3 m_direction{1, 0, 0};
};

} // namespace twoshot
