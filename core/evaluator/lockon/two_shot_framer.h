#pragma once

#include "core/evaluator/lockon/composition.h"
#include "core/evaluator/lockon/held_line.h"
#include "core/evaluator/lockon/two_shot_parts.h"

namespace twoshot {

/// The two-shot through time. Each tick it follows the fighters, composes the shot for them, glides over any jump in
/// that, and lets the springs, the top turn rate and the stick have their say.
class TwoShotFramer {
public:
    /// It starts at rest on the composed shot: getting there is the lock's move.
    TwoShotFramer(const Situation& now, const Outset& outset);

    void advance(const Situation& now);

    /// Glides to the target in `now`, which is another than before.
    void retarget(const Situation& now);

    const Framed& framed() const { return m_framed; }

    /// Whether it is gliding, or turning at a good share of its top rate.
    bool isHurried(const Dynamics& dynamics) const {
        return m_glide.isRunning() || length(m_turn.velocity()) > dynamics.maxTurnRate / 2;
    }

private:
    enum class Jump : std::uint8_t { None, Crossing, NewTarget };

    Composition composed(const Situation& now) const;
    bool takesTheOtherSide(const Composition& shot, const Situation& now, double turnStillToCome) const;
    void steer(const Situation& now);
    void frame(const Situation& now, Jump jump);
    void refuseToDive(Composition& shot, const Situation& now) const;
    void startGlide(const Stance& goal, const LockOnPreset& preset, Jump jump);
    Stance sprung(const Situation& now, Gave& gave);
    double passingPullBack(const Stance& shown, const Situation& now) const;
    void place(Stance stance, const Situation& now);

    Follower m_player;
    Follower m_target;
    HeldLine m_line;
    bool m_isMirrored = false;

    /// The player's own yaw and pitch when they turn the camera, and the pitch that they started from.
    Vec2 m_playersTurn{0};
    double m_startingPitch = 0;

    /// The composed yaw, wound so that it never steps by a whole turn.
    double m_composedYaw = 0;
    Glide<Stance> m_glide;
    bool m_glidesToANewTarget = false;
    /// What the springs follow, and its change per second.
    Stance m_goal;
    Stance m_goalRate;

    TurnSprings m_turn;
    PullBack m_pullBack;
    Spring m_lens;
    Stick m_stick;
    Framed m_framed;
};

} // namespace twoshot
