#pragma once

#include "core/assets/lock_on_preset.h"

namespace twoshot {

/// The offset that the player's look input adds to a two-shot. It returns to zero after a delay.
class Stick {
public:
    Stick() = default;
    Stick(const Vec2& steer, const StickRules& rules);

    void advance(const Vec2& turn, const StickRules& rules, double seconds);

    /// The offset in degrees of yaw and pitch, and as a fraction of the ranges.
    Vec2 offset(const StickRules& rules) const;
    Vec2 steer(const StickRules& rules) const;

private:
    Vec2 pushed(const StickRules& rules) const;

    /// The offset at the last input, before soft clamping.
    Vec2 m_pushed{0};
    double m_stillFor = 0;
};

} // namespace twoshot
