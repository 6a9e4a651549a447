#include "core/evaluator/lockon/pull_back.h"

#include <cmath>

namespace twoshot {

void PullBack::advance(double needed, double passing, const Dynamics& dynamics, double seconds) {
    if (!dynamics.enabled) {
        *this = PullBack(needed);
        return;
    }
    // A need that comes near the last peak restarts the hold time, since no two peaks are exactly equal.
    constexpr double nearPeak = 0.85;
    const bool isRenewed = needed >= m_held || (needed > m_lastNeeded && needed > m_held * nearPeak);
    m_unneededFor = isRenewed ? 0 : m_unneededFor + seconds;
    m_held = m_unneededFor > dynamics.armHoldTime ? needed : std::max(m_held, needed);
    m_lastNeeded = needed;

    // Any faster reads as a cut.
    constexpr double maxSpeed = 1400;
    const double before = m_spring.value();
    const double goal = std::max(m_held, passing);
    m_spring.follow(goal, goal > before ? dynamics.armOutTime : dynamics.armInTime, seconds);
    if (const double moved = m_spring.value() - before; std::abs(moved) > maxSpeed * seconds) {
        m_spring.setState(before + std::copysign(maxSpeed * seconds, moved), std::copysign(maxSpeed, moved));
    }
}

} // namespace twoshot
