#pragma once

#include "core/evaluator/lockon/framer_parts.h"

// The memories of a two-shot, one for each feature of Behaviour that needs one.
namespace twoshot {

/// A frame point as the camera follows it.
class Follower {
public:
    Follower() = default;
    explicit Follower(const Vec3& point) : m_point(point) {}

    Vec3 followed() const { return m_point + m_lag; }
    double lag() const { return length(m_lag); }

    /// `camera` is the last tick's level one, along whose heading and in whose picture the lag is measured.
    void follow(const Vec3& point, const View& camera, const Situation& now);

private:
    Vec3 m_point{0};
    Vec3 m_lag{0};
};

/// How far the player has steered the shot from rest.
class Stick {
public:
    Stick() = default;
    Stick(const Vec2& steer, const StickRules& rules);

    void advance(const Vec2& turn, const StickRules& rules, double seconds);

    /// In degrees of yaw and pitch, and as a share of the ranges.
    Vec2 offset(const StickRules& rules) const;
    Vec2 steer(const StickRules& rules) const;

private:
    Vec2 pushed(const StickRules& rules) const;

    /// As the last input left it, before the soft ends of the ranges.
    Vec2 m_pushed{0};
    double m_stillFor = 0;
};

/// The springs on yaw and pitch, under the top turn rate.
class TurnSprings {
public:
    TurnSprings() = default;
    explicit TurnSprings(const Vec2& restingAt) : m_yaw(restingAt.x), m_pitch(restingAt.y) {}

    Vec2 turn() const { return {m_yaw.value(), m_pitch.value()}; }
    Vec2 velocity() const { return {m_yaw.velocity(), m_pitch.velocity()}; }
    bool isAtTopRate() const { return m_isAtTopRate; }

    void follow(const Vec2& goal, const Dynamics& dynamics, double seconds);

    /// Drops a goal that has run ahead, and gives the one from which a glide carries on smoothly.
    Vec2 easeOff(const Dynamics& dynamics);

private:
    Spring m_yaw;
    Spring m_pitch;
    bool m_isAtTopRate = false;
};

} // namespace twoshot
