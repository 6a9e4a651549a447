#pragma once

#include "core/assets/fight_event.h"

namespace twoshot {

enum class Button : std::uint8_t { Lock, SwitchLeft, SwitchRight, Dodge, Strike, SwapShoulder, Shot };

/// What the player asks for in one step.
struct Controls {
    /// Right and ahead, as the camera sees it. It is no longer than 1.
    Vec2 move{0};
    /// In degrees per second, right and up.
    Vec2 look{0};
    bool sprints = false;
    std::vector<Button> pressed = {};
};

/// A stick's position with a round dead zone taken out, so that it starts from nothing at that edge and keeps its
/// direction.
inline Vec2 outsideDeadZone(const Vec2& stick, double deadZone) {
    const double push = length(stick);
    return push > deadZone ? stick * (fractionOf(push - deadZone, 1 - deadZone) / push) : Vec2(0);
}

} // namespace twoshot
