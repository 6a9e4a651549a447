#include "core/evaluator/collision/prediction.h"

#include "core/base/easing.h"

#include <utility>

namespace twoshot {
namespace {

/// The predicted displacement. It is capped, because the fastest moves are dodges and soon end.
Vec3 travelIn(double time, const Vec3& velocity) {
    constexpr double longestTravel = 325;
    const double way = length(velocity) * time;
    return way > 0 ? velocity * (time * softClampMax(way, longestTravel, longestTravel / 2) / way) : Vec3(0);
}

} // namespace

void Prediction::sample(const ArmScene& scene, double seconds) {
    constexpr double stillBelow = 15;
    constexpr double settledBelow = 0.1;
    const ArmScene last = std::exchange(m_last, scene).value_or(scene);
    if (seconds <= timeEpsilon) {
        return;
    }
    m_velocity = (scene.origin - last.origin) / seconds;
    m_targetVelocity = scene.target && last.target ? (*scene.target - *last.target) / seconds : Vec3(0);
    m_yawRate = (scene.direction.yaw - last.direction.yaw) / seconds;
    m_yawRate = std::abs(m_yawRate) < settledBelow ? 0 : m_yawRate;
    m_stillFor = length(m_velocity) < stillBelow ? m_stillFor + seconds : 0;
}

ArmScene Prediction::after(double time, const Probe& probe, bool movesTarget) const {
    constexpr double furthestTurn = 40;
    constexpr double turnFraction = 0.75;
    constexpr Vec3 overGround(1, 1, 0);
    ArmScene scene = *m_last;
    const Vec3 travel = travelIn(time, m_velocity);
    if (groundLength(travel) > 0) {
        scene.origin = probe.slide(scene.origin, scene.origin + travel * overGround);
    }
    if (travel.z < -1) {
        // Follow a slope or a stair down, but keep chest height above the ground.
        constexpr double chestHeight = 110;
        scene.floor = probe.floorUnder(scene.origin);
        const double lowest = scene.floor + std::min(m_last->origin.z - m_last->floor, chestHeight);
        scene.origin.z = std::min(std::max(scene.origin.z + travel.z, lowest), scene.origin.z);
    }
    if (const Vec3 way = travelIn(time, m_targetVelocity) * overGround; movesTarget && way != Vec3(0)) {
        *scene.target += way * probe.freeFraction(*scene.target, *scene.target + way);
    }
    scene.direction.yaw += softClamp(m_yawRate * time * turnFraction, -furthestTurn, furthestTurn, furthestTurn / 2);
    return scene;
}

} // namespace twoshot
