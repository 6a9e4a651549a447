#pragma once

#include "core/base/glide.h"
#include "core/evaluator/lockon/composition.h"
#include "core/evaluator/lockon/follower.h"
#include "core/evaluator/lockon/held_line.h"
#include "core/evaluator/lockon/pull_back.h"
#include "core/evaluator/lockon/stick.h"
#include "core/evaluator/lockon/turn_springs.h"

namespace twoshot {

/// The two-shot camera over time. Each tick it applies follow lag to the fighters, composes the shot, eases over any
/// jump in the result, and then applies the springs, Top Turn Rate and the stick.
class TwoShotFramer {
public:
    /// Starts at rest on the composed shot. The camera stack blends onto it.
    TwoShotFramer(const FramerInput& now, const LockStart& lockStart);

    void advance(const FramerInput& now);

    /// Switches to the new target in `now`, with an eased turn.
    void retarget(const FramerInput& now);

    const FramerOutput& output() const { return m_output; }

    /// True during an eased turn, or above half of Top Turn Rate.
    bool needsHalfTicks(const Dynamics& dynamics) const {
        return m_glide.isRunning() || length(m_turn.velocity()) > dynamics.maxTurnRate / 2;
    }

private:
    enum class Jump : std::uint8_t { None, Crossing, NewTarget };

    Composition composed(const FramerInput& now) const;
    bool shouldSwitchSide(const Composition& shot, const FramerInput& now, double turnStillToCome) const;
    void steer(const FramerInput& now);
    void frame(const FramerInput& now, Jump jump);
    void limitPitchWhilePassing(Composition& shot, const FramerInput& now) const;
    void startGlide(const TwoShotLayout& goal, const LockOnPreset& preset, Jump jump);
    TwoShotLayout sprung(const FramerInput& now, Deviations& deviations);
    double passingPullBack(const TwoShotLayout& shown, const FramerInput& now) const;
    void place(TwoShotLayout layout, const FramerInput& now);

    Follower m_player;
    Follower m_target;
    HeldLine m_line;
    bool m_isMirrored = false;

    /// The yaw and pitch when the player controls the rotation, and the pitch at the start of the lock.
    Vec2 m_playerTurn{0};
    double m_startingPitch = 0;

    /// The composed yaw, unwrapped so that it never jumps by 360°.
    double m_composedYaw = 0;
    Glide<TwoShotLayout> m_glide;
    bool m_glidesToNewTarget = false;
    /// The springs' goal, and its velocity.
    TwoShotLayout m_goal;
    TwoShotLayout m_goalRate;

    TurnSprings m_turn;
    PullBack m_pullBack;
    Spring m_lens;
    Stick m_stick;
    FramerOutput m_output;
};

} // namespace twoshot
