#include "core/evaluator/rig/fixed_camera.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"

namespace twoshot {

ViewPose FixedCamera::camera(const ViewTick& now) const {
    const FixedView& view = now.rig.fixed;
    if (!view.tracks) {
        return lookingAlong(view.rotation, view.position);
    }
    // Aim lag moves the subject on screen much as position lag does, so the same limit applies.
    const Vec3 goal = m_subject.goal() + view.targetOffset;
    const double lag = now.lagAllowed({view.position, rotationAlong(goal - view.position)}, m_subject.lag(), goal);
    ViewPose camera = lookingAt(m_subject.point(lag) + view.targetOffset, view.position);
    if (view.framesTarget) {
        const double halfWidth = view.framedHeight / 2 * now.tick.aspect();
        camera.widestLens = std::max(2 * toDegrees(std::atan2(halfWidth, distance(camera.subject, view.position))),
                                     validFieldOfView.min);
    }
    return camera;
}

} // namespace twoshot
