#include "core/evaluator/collision/pace.h"

#include "core/base/easing.h"

namespace twoshot {

Vec3 Pace::limit(Vec3 travel, const Travels& others) const {
    constexpr double topSpeedPastTheSubject = 2000;
    constexpr double topSpeedChange = 25000;
    constexpr double rounding = 1e-4;
    const auto holdNear = [&](const Vec3& middle, double most) {
        if (distance(travel, middle) > most + rounding) {
            travel = middle + clampLength(travel - middle, most);
        }
    };
    const double seconds = others.seconds;
    holdNear(m_velocity * seconds,
             topSpeedChange * seconds * seconds + distance(others.authored, m_authoredVelocity * seconds));
    holdNear(others.subject, std::max(topSpeedPastTheSubject * seconds, distance(others.authored, others.subject)));
    return travel;
}

void Pace::note(const Vec3& travel, const Travels& others) {
    if (others.seconds > instant) {
        m_velocity = travel / others.seconds;
        m_authoredVelocity = others.authored / others.seconds;
    }
}

} // namespace twoshot
