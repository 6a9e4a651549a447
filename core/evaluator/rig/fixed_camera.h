#pragma once

#include "core/evaluator/rig/lagging_point.h"
#include "core/evaluator/rig/view_tick.h"

namespace twoshot {

class FixedCamera {
public:
    explicit FixedCamera(const ViewTick& now) : m_subject(now.subject) {}

    void advance(const ViewTick& now) { m_subject.follow(now.subject, now.rig.fixed.trackingTime, now.tick.seconds); }
    ViewPose camera(const ViewTick& now) const;

private:
    LaggingPoint m_subject;
};

} // namespace twoshot
