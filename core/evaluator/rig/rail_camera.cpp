#include "core/evaluator/rig/rail_camera.h"

#include "core/base/easing.h"
#include "core/evaluator/rig/rail.h"

namespace twoshot {

void RailCamera::advance(const ViewTick& now) {
    const RailView& view = now.rig.rail;
    const Rail rail(view);
    const std::optional<double>& told = now.choices.railPlace;
    const double wanted = told ? *told * rail.length() : rail.placeNearest(now.subject + view.targetOffset) + view.lead;
    const double goal = rail.placeLike(wanted, m_goal.value_or(wanted));
    m_place = m_goal ? lagBehind(m_place, *m_goal, goal, speedOfLag(view.smoothing), now.tick.seconds) : goal;
    m_goal = goal;
    m_position = rail.pointAt(m_place);
    m_direction = rail.directionAt(m_place);
}

ViewPose RailCamera::camera(const ViewTick& now) const {
    const RailView& view = now.rig.rail;
    return view.looksAtTarget ? lookingAt(now.subject + view.targetOffset, m_position)
                              : lookingAlong(rotationAlong(m_direction), m_position);
}

} // namespace twoshot
