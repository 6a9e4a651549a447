#pragma once

#include "core/base/glide.h"
#include "core/evaluator/rig/lagging_point.h"
#include "core/evaluator/rig/view_tick.h"

namespace twoshot {

class TopDownCamera {
public:
    explicit TopDownCamera(const ViewTick& now);

    void advance(const ViewTick& now);
    /// The zoom distance, before states.
    double distance() const { return m_distance; }
    ViewPose camera(const ViewTick& now) const;

private:
    LaggingPoint m_focus;
    double m_distance;
    /// The turn from the rig's own yaw: its goal, its present value and its rate.
    double m_goal;
    double m_turn = m_goal;
    double m_rate = 0;
    Glide<double> m_glide;
};

/// The zoom level that lies some steps nearer than the middle one.
std::size_t zoomLevelOf(const TopDown& view, int steps);

} // namespace twoshot
