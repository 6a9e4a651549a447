#pragma once

#include "core/base/glide.h"
#include "core/evaluator/lockon/framer_types.h"
#include "core/evaluator/lockon/held_line.h"
#include "core/evaluator/lockon/pull_back.h"

namespace twoshot {

/// The lock-on camera with the two-shot off: the third-person camera, turned towards the target and moved to fit both.
class LookFramer {
public:
    /// For a conversation the player turns the camera, and Two Subject Framing is on whatever its switch says.
    LookFramer(const FramerInput& now, const LockStart& lockStart, bool isConversation);

    void advance(const FramerInput& now);

    /// Switches to the new target in `now`, with an eased turn.
    void retarget(const FramerInput& now);

    const FramerOutput& output() const { return m_output; }

private:
    RotationOwner rotationOwner(const LockOnPreset& preset) const;
    double slide(const LockOnPreset& preset) const;
    Vec2 turnToLook(const FramerInput& now);
    void glideToLook(const FramerInput& now, double time, Ease ease);
    void chase(const FramerInput& now);
    double pullBackToFit(const FramerInput& now, const Pose& camera, double arm) const;
    void place(const FramerInput& now, bool startsAtRest);

    bool m_isConversation;
    Vec3 m_player;
    /// The arm's pivot, before it slides towards the target.
    Vec3 m_pivot;
    HeldLine m_line;

    /// Yaw and pitch: the goal, the damped value, and that value with any eased turn applied.
    Vec2 m_goal{0};
    Vec2 m_turn{0};
    Vec2 m_shownTurn{0};
    Vec2 m_shownRate{0};
    Glide<Vec2> m_turnGlide;
    /// Eases the line from player to target after a switch. The slide and the pull-back use it.
    Glide<Vec3> m_lineGlide;

    PullBack m_pullBack;
    FramerOutput m_output;
};

} // namespace twoshot
