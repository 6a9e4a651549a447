#pragma once

#include "core/assets/lock_on_preset.h"
#include "core/base/spring.h"

namespace twoshot {

/// Springs on yaw and pitch, limited to Top Turn Rate.
class TurnSprings {
public:
    TurnSprings() = default;
    explicit TurnSprings(const Vec2& restingAt) : m_yaw(restingAt.x), m_pitch(restingAt.y) {}

    Vec2 turn() const { return {m_yaw.value(), m_pitch.value()}; }
    Vec2 velocity() const { return {m_yaw.velocity(), m_pitch.velocity()}; }
    bool isAtTopRate() const { return m_isAtTopRate; }

    void follow(const Vec2& goal, const Dynamics& dynamics, double seconds);

    /// Moves the springs' goal to where they would coast to, and returns it. An eased turn from there starts smoothly.
    Vec2 coastingGoal(const Dynamics& dynamics);

private:
    Spring m_yaw;
    Spring m_pitch;
    bool m_isAtTopRate = false;
};

} // namespace twoshot
