#pragma once

#include "core/evaluator/lockon/framer_parts.h"
#include "core/evaluator/lockon/held_line.h"

namespace twoshot {

/// A lock without the two-shot: the player's own camera, turned to look and moved to hold both.
class LookFramer {
public:
    /// For a conversation the player turns the camera, and Two Subject Framing is on whatever its switch says.
    LookFramer(const Situation& now, const Outset& outset, bool isAConversation);

    void advance(const Situation& now);

    /// Glides to the target in `now`, which is another than before.
    void retarget(const Situation& now);

    const Framed& framed() const { return m_framed; }

private:
    Turner turner(const LockOnPreset& preset) const;
    double slide(const LockOnPreset& preset) const;
    Vec2 turnToLook(const Situation& now);
    void glideToLook(const Situation& now, double time, Ease ease);
    void chase(const Situation& now);
    double pullBackToFit(const Situation& now, const Pose& camera, double arm) const;
    void place(const Situation& now, bool startsAtRest);

    bool m_isAConversation;
    Vec3 m_player;
    /// What the arm hangs from, before any slide.
    Vec3 m_pivot;
    HeldLine m_line;

    /// Yaw and pitch: where the camera should look, where it does, and with any glide added.
    Vec2 m_goal{0};
    Vec2 m_turn{0};
    Vec2 m_shownTurn{0};
    Vec2 m_shownRate{0};
    Glide<Vec2> m_turnGlide;
    /// Of the line from player to target, which the slide and the fit go by.
    Glide<Vec3> m_lineGlide;

    PullBack m_pullBack;
    Framed m_framed;
};

} // namespace twoshot
