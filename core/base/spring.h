#pragma once

#include "core/base/easing.h"

namespace twoshot {

/// A critically damped spring. It never overshoots a goal that stands still, and trails one that moves steadily by
/// `time` seconds. The integral is exact.
class Spring {
public:
    Spring() = default;
    explicit Spring(double restingAt) : m_value(restingAt), m_goal(restingAt) {}

    double value() const { return m_value; }
    double velocity() const { return m_velocity; }

    /// The goal moves steadily from where it last was. A time of 0 means no spring.
    void follow(double goal, double time, double seconds) {
        constexpr double settled = 1e-6;
        const bool moves = seconds > timeEpsilon;
        const double goalVelocity = moves ? (goal - m_goal) / seconds : 0;
        if (time <= timeEpsilon) {
            m_value = goal;
            m_velocity = moves ? goalVelocity : m_velocity;
        } else if (moves && (goal != m_value || goal != m_goal || m_velocity != 0)) {
            const double stiffness = 2 / time;
            const double gap = m_value - m_goal + goalVelocity * time;
            const double drift = m_velocity - goalVelocity + stiffness * gap;
            const double decay = std::exp(-stiffness * seconds);
            m_value = goal - goalVelocity * time + (gap + drift * seconds) * decay;
            m_velocity = goalVelocity + (drift - stiffness * (gap + drift * seconds)) * decay;
            if (std::abs(m_value - goal) < settled && std::abs(m_velocity) < settled) {
                *this = Spring(goal);
            }
        }
        m_goal = goal;
    }

    /// Sets the value and the velocity directly, as a speed limit does.
    void setState(double value, double velocity) {
        m_value = value;
        m_velocity = velocity;
    }

    /// Moves the goal to where it would be if the present velocity were steady, and returns it.
    double coastingGoal(double time) { return m_goal = m_value + m_velocity * time; }

private:
    double m_value = 0;
    double m_velocity = 0;
    double m_goal = 0;
};

/// A follower's offset from its subject after the subject has moved by `motion`. It is damped as in lagBehind, but only
/// as far as the edge of a dead zone.
inline double lagWithDeadZone(double offset, double motion, double deadZone, double speed, double seconds) {
    if (std::abs(offset - motion) <= deadZone) {
        return offset - motion;
    }
    const double edge = std::copysign(deadZone, offset - motion);
    return edge + lagBehind(offset - edge, 0.0, motion, speed, seconds) - motion;
}

} // namespace twoshot
