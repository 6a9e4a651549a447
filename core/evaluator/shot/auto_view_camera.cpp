#include "core/evaluator/shot/auto_view_camera.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

namespace twoshot {
namespace {

Rotation lookingBack(double bearing, double height, double distance) {
    constexpr double steepestSine = 0.95;
    return {-toDegrees(std::asin(std::clamp(height / distance, -steepestSine, steepestSine))),
            wrapDegrees(bearing + 180)};
}

/// How far from `middle` a camera must be to fit a body in a frustum whose half size at a depth of 1 is `half`.
double distanceToFit(const Body& body, const Vec3& middle, const Axes& axes, const Vec2& half) {
    double needed = 0;
    for (const double up : {0.0, body.height}) {
        const Vec3 local = axes.toLocal(body.feet + Vec3(0, 0, up) - middle);
        needed = std::max(
            {needed, (std::abs(local.y) + body.radius) / half.x - local.x, std::abs(local.z) / half.y - local.x});
    }
    return needed;
}

} // namespace

CameraPose AutoViewCamera::camera(const Tick& tick, double seconds) {
    const AutoFraming& view = m_request.view->autoView;
    const Actor* role = tick.scene.findAnyone(m_request.actors[0]);
    const Actor* focus = tick.scene.findAnyone(m_request.actors[1]);
    const double bearing = m_request.anchorYaw + (m_request.isMirrored ? -view.viewAngle : view.viewAngle);
    const double lens = tick.rig.lensFor(view.fieldOfView, tick.aspect());
    m_pair.reset();
    if (role) {
        const Body first = tick.scene.bodyOf(*role, tick.time);
        const Body second = focus ? tick.scene.bodyOf(*focus, tick.time) : first;
        m_pair = focus && focus != role ? std::optional(std::array{first, second}) : std::nullopt;
        Vec3 middle = (first.feet + second.feet) / 2.0;
        middle.z = (std::min(first.feet.z, second.feet.z) +
                    std::max(first.feet.z + first.height, second.feet.z + second.height)) /
                   2;

        // Pitch and distance depend on each other, but weakly, so a few iterations converge.
        constexpr int rounds = 6;
        const Vec2 half = Lens(lens, tick.aspect()).frustumSize() / (2 * view.margin);
        double away = view.minDistance;
        for (int i = 0; i < rounds; ++i) {
            const Axes axes = axesOf(lookingBack(bearing, view.heightOffset, away));
            away = std::max({view.minDistance, distanceToFit(first, middle, axes, half),
                             distanceToFit(second, middle, axes, half)});
        }
        const Framed goal(middle, away);
        m_framing = m_goal ? lagBehind(m_framing, *m_goal, goal, view.followSpeed, seconds) : goal;
        m_goal = goal;
    }
    const double away = std::max(m_framing.w, view.minDistance);
    const Rotation rotation = lookingBack(bearing, view.heightOffset, away);
    return {{subject() - axesOf(rotation).forward * away, rotation, lens}, away};
}

} // namespace twoshot
