#include "core/evaluator/collision/speed_limiter.h"

#include "core/base/easing.h"

namespace twoshot {

Vec3 SpeedLimiter::limit(Vec3 travel, const Displacements& others) const {
    constexpr double maxSpeedPastSubject = 2000;
    constexpr double maxSpeedChange = 25000;
    constexpr double epsilon = 1e-4;
    const auto holdNear = [&](const Vec3& middle, double most) {
        if (distance(travel, middle) > most + epsilon) {
            travel = middle + clampLength(travel - middle, most);
        }
    };
    const double seconds = others.seconds;
    holdNear(m_velocity * seconds,
             maxSpeedChange * seconds * seconds + distance(others.authored, m_authoredVelocity * seconds));
    holdNear(others.subject, std::max(maxSpeedPastSubject * seconds, distance(others.authored, others.subject)));
    return travel;
}

void SpeedLimiter::note(const Vec3& travel, const Displacements& others) {
    if (others.seconds > timeEpsilon) {
        m_velocity = travel / others.seconds;
        m_authoredVelocity = others.authored / others.seconds;
    }
}

} // namespace twoshot
