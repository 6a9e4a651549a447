#include "core/evaluator/lockon/follower.h"

#include "core/base/spring.h"

#include <utility>

namespace twoshot {

void Follower::follow(const Vec3& point, const View& camera, const FramerInput& now) {
    const Follow& follow = now.preset.follow;
    const Vec3 travel = point - std::exchange(m_point, point);
    if (!follow.enabled || (travel == Vec3(0) && m_lag == Vec3(0))) {
        m_lag = Vec3(0);
        return;
    }

    // Whatever the speeds, a teleport does not leave the camera far behind.
    Vec3 furthest(now.arm() / 2);
    Vec3 deadZone(0);
    if (follow.usesZones) {
        const Vec2 picture = camera.lens().frustumSize() * std::max(camera.depthOf(point), nearPlane);
        deadZone = {0, follow.deadZone * picture};
        furthest = {furthest.x, follow.softZone * picture};
    }

    constexpr double caughtUp = 1e-6;
    const Vec3& right = camera.axes().right;
    // Converts from world axes to along, across and up. It is a reflection, so it also converts back.
    const auto turned = [&](const Vec3& way) {
        return Vec3(way.x * right.y - way.y * right.x, -way.x * right.x - way.y * right.y, way.z);
    };
    const Vec3 speeds(follow.alongSpeed, follow.acrossSpeed, follow.upSpeed);
    const Vec3 motion = turned(travel);
    Vec3 lag = turned(m_lag);
    for (const int axis : {0, 1, 2}) {
        lag[axis] = lagWithDeadZone(lag[axis], motion[axis], deadZone[axis], speeds[axis], now.seconds);
    }
    m_lag = length(lag) < caughtUp ? Vec3(0) : turned(glm::clamp(lag, -furthest, furthest));
}

} // namespace twoshot
