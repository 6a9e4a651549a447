#include "core/evaluator/lockon/two_shot_framer.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/evaluator/keep_in_frame.h"
#include "core/evaluator/lockon/two_shot.h"

#include <glm/common.hpp>

namespace twoshot {
namespace {

LineHold lineHoldOf(const LockOnPreset& preset) {
    if (!preset.dynamics.enabled) {
        return {preset.line.holdWithin};
    }
    // As far as Close Range's soft edge, so that slack never spoils a shot that could be exact.
    constexpr double past = 1.2;
    return {preset.line.holdWithin, std::max(preset.limits.closeRange * past, 1.0), preset.dynamics.maxTurnRate * past};
}

/// The world yaw range has only one way through it; elsewhere the short way is taken.
double woundYaw(double yaw, double reference, const LockOnPreset& preset) {
    return preset.limits.limitsWorldYaw && turnerOf(preset) == Turner::Lock ? yaw : windNear(yaw, reference);
}

/// Anything faster is a teleport, and carrying it into a glide would fling the camera.
Stance withinReason(Stance rate) {
    constexpr double fastestTurn = 240;
    constexpr double fastestTravel = 1500;
    rate.turn = glm::clamp(rate.turn, -fastestTurn, fastestTurn);
    rate.line = glm::clamp(rate.line, -fastestTravel, fastestTravel);
    rate.playerSpot = glm::clamp(rate.playerSpot, -1.0, 1.0);
    rate.targetSpot = glm::clamp(rate.targetSpot, -1.0, 1.0);
    rate.arm = rate.pullBack = rate.fieldOfView = 0;
    return rate;
}

} // namespace

TwoShotFramer::TwoShotFramer(const Situation& now, const Outset& outset)
    : m_player(now.player), m_target(now.target),
      m_line(now.target - now.player, lineHoldOf(now.preset), outset.heading.yaw),
      m_playersTurn(outset.heading.yaw, outset.heading.pitch), m_startingPitch(outset.heading.pitch),
      m_turn(m_playersTurn), m_stick(outset.steer, now.preset.stick) {
    Composition shot = composed(now);
    if (!outset.isAtRest && takesTheOtherSide(shot, now, 0)) {
        m_isMirrored = true;
        shot = composed(now);
    }
    m_composedYaw = shot.stance.turn.x;
    m_goal = shot.stance;
    m_turn = TurnSprings(m_goal.turn);
    m_pullBack = PullBack(m_goal.pullBack);
    m_lens = Spring(m_goal.fieldOfView);
    m_framed.wanted = shot.wanted;
    m_framed.gave = shot.gave;
    if (turnerOf(now.preset) == Turner::Player) {
        m_playersTurn += m_stick.offset(now.preset.stick);
        m_goal.turn = m_playersTurn;
    }
    place(m_goal, now);
}

void TwoShotFramer::advance(const Situation& now) {
    m_player.follow(now.player, m_framed.view, now);
    m_target.follow(now.target, m_framed.view, now);
    const bool hasCrossed =
        m_line.follow(m_target.followed() - m_player.followed(), lineHoldOf(now.preset), now.seconds);
    steer(now);
    m_glide.advance(now.seconds);
    frame(now, hasCrossed && turnerOf(now.preset) == Turner::Lock ? Jump::Crossing : Jump::None);
}

void TwoShotFramer::retarget(const Situation& now) {
    m_target = Follower(now.target);
    m_line = HeldLine(now.target - m_player.followed(), lineHoldOf(now.preset), m_line.yaw());
    m_pullBack.stopHolding();
    frame(now, Jump::NewTarget);
}

Composition TwoShotFramer::composed(const Situation& now) const {
    const HeldAngle& held = now.preset.camera.holdAngle;
    std::optional<Vec2> givenTurn;
    if (turnerOf(now.preset) != Turner::Lock) {
        givenTurn = held.enabled ? Vec2(held.yaw, held.pitch) : m_playersTurn;
    }
    return compose({now.preset, now.group, m_player.followed(), m_target.followed(), now.targetHeight, now.headroom,
                    m_line.yaw(), m_isMirrored, givenTurn, now.arm(), now.fieldOfView(), now.aspect, m_framed.view});
}

bool TwoShotFramer::takesTheOtherSide(const Composition& shot, const Situation& now, double turnStillToCome) const {
    const LockOnPreset& preset = now.preset;
    if (turnerOf(preset) != Turner::Lock || preset.line.side == SideChoice::AsAuthored) {
        return m_isMirrored;
    }
    constexpr double rounding = 1e-6;
    const auto turnTo = [&](double yaw) { return std::abs(wrapDegrees(yaw + turnStillToCome - m_turn.turn().x)); };
    return turnTo(shot.mirroredYaw) + preset.line.hysteresis + rounding < turnTo(shot.stance.turn.x);
}

void TwoShotFramer::steer(const Situation& now) {
    if (turnerOf(now.preset) == Turner::Lock) {
        m_stick.advance(now.turn, now.preset.stick, now.seconds);
    } else {
        m_playersTurn = now.rig.steered(m_playersTurn, now.turn);
    }
}

void TwoShotFramer::frame(const Situation& now, Jump jump) {
    const LockOnPreset& preset = now.preset;
    Composition shot = composed(now);

    // One who has just passed is still moving away, and the side is chosen for where that will leave the line.
    const double turnStillToCome =
        jump == Jump::Crossing ? m_line.yawAfter(preset.line.crossingTime / 2) - m_line.yaw() : 0;
    if ((jump != Jump::None || !m_glide.isRunning()) && takesTheOtherSide(shot, now, turnStillToCome)) {
        m_isMirrored = !m_isMirrored;
        shot = composed(now);
        jump = std::max(jump, Jump::Crossing);
    }

    // A teleport, the line passing behind a world yaw range, or a line that has lapped the camera.
    constexpr double widestStep = 30;
    double& yaw = shot.stance.turn.x;
    yaw = woundYaw(yaw, m_composedYaw, preset);
    const bool hasLapped = !m_glide.isRunning() && woundYaw(yaw, m_turn.turn().x, preset) != yaw;
    if (turnerOf(preset) == Turner::Lock && (hasLapped || std::abs(yaw - m_composedYaw) > widestStep)) {
        jump = std::max(jump, Jump::Crossing);
    }
    if (jump != Jump::None) {
        yaw = woundYaw(yaw + turnStillToCome, m_turn.turn().x, preset) - turnStillToCome;
        startGlide(shot.stance, preset, jump);
    }
    m_composedYaw = yaw;
    refuseToDive(shot, now);

    Stance goal = m_glide.towards(shot.stance);
    if (preset.dynamics.enabled && !m_glidesToANewTarget) {
        // Both sides of the line share a pitch and an arm, so a crossing leaves them to their springs.
        goal.turn.y = shot.stance.turn.y;
        goal.pullBack = shot.stance.pullBack;
    }
    m_goalRate = now.seconds > instant && jump == Jump::None ? (goal - m_goal) * (1 / now.seconds) : m_goalRate;
    m_goal = goal;

    Gave& gave = m_framed.gave = shot.gave;
    gave.note(Cause::Blend, m_glide.isRunning() ? 1 : 0);
    gave.note(Cause::HeldLine, turnerOf(preset) == Turner::Lock ? std::abs(m_line.error()) : 0);
    gave.note(Cause::Follow, std::max(m_player.lag(), m_target.lag()));
    m_framed.wanted = shot.wanted;
    const Stance stance = sprung(now, gave);
    if (stance.pullBack > shot.stance.pullBack + noticedPullBack) {
        gave.note(Cause::PullBack, stance.pullBack);
    }
    place(stance, now);
}

/// The solve looks steeply down on a clinch. Fighters who are only passing will be apart again before the camera has
/// got there, and from above it would lose the one who comes out behind.
void TwoShotFramer::refuseToDive(Composition& shot, const Situation& now) const {
    constexpr double passingTime = 0.6;
    Stance& stance = shot.stance;
    const double passingGap = m_line.speed() * passingTime;
    if (!now.preset.dynamics.enabled || turnerOf(now.preset) != Turner::Lock ||
        passingGap <= std::max(groundLength(stance.line), now.preset.limits.closeRange)) {
        return;
    }
    Gave ignored;
    const TwoShotProblem apart{stance.playerSpot,
                               stance.targetSpot,
                               {passingGap, 0, stance.line.z},
                               0,
                               stance.arm,
                               m_framed.view.lensFor(stance.fieldOfView, now.aspect)};
    Limits limits = now.preset.limits;
    limits.limitsWorldYaw = false;
    const double raised = std::max(solveTwoShot(apart, limits, ignored).rotation.pitch - stance.turn.y, 0.0);
    stance.turn.y += raised;
    shot.gave.note(Cause::Dynamics, raised);
}

void TwoShotFramer::startGlide(const Stance& goal, const LockOnPreset& preset, Jump jump) {
    Stance from = m_goal;
    Stance rate = withinReason(m_goalRate);
    if (preset.dynamics.enabled && turnerOf(preset) == Turner::Lock) {
        from.turn = m_turn.easeOff(preset.dynamics);
        rate.turn = Vec2(0);
    }
    const double turn = length(goal.turn - from.turn);
    m_glidesToANewTarget = jump == Jump::NewTarget;
    if (m_glidesToANewTarget) {
        m_glide = Glide(from, rate, std::max(lockOnTime(preset.timing, turn), timeWithinTopRate(preset, turn)),
                        preset.transitions.switchCurve);
    } else {
        // After a crossing the target is getting away, so where springs will soften the start, it sets off at once.
        m_glide = Glide(from, rate, preset.line.crossingTime, preset.dynamics.enabled ? Ease::EaseOut : Ease::Smooth);
    }
}

Stance TwoShotFramer::sprung(const Situation& now, Gave& gave) {
    const Dynamics& dynamics = now.preset.dynamics;
    Stance stance = m_goal;
    m_lens.follow(stance.fieldOfView, dynamics.enabled ? dynamics.armOutTime : 0, now.seconds);
    stance.fieldOfView = m_lens.value();

    double passingNeed = 0;
    if (turnerOf(now.preset) == Turner::Lock) {
        m_turn.follow(stance.turn, dynamics, now.seconds);
        stance.turn = m_turn.turn();
        gave.note(m_turn.isAtTopRate() ? Cause::TurnRate : Cause::Dynamics, distance(stance.turn, m_goal.turn));

        m_framed.view.moveTo(stance.pose(), now.aspect);
        passingNeed = dynamics.enabled ? passingPullBack(stance, now) : 0;
    } else {
        stance.turn = turnerOf(now.preset) == Turner::Player ? m_playersTurn : stance.turn;
        m_turn = TurnSprings(stance.turn);
    }

    m_pullBack.advance(stance.pullBack, passingNeed, dynamics, now.seconds);
    stance.pullBack = std::min(m_pullBack.value(), longestArm(now.preset, stance.arm) - stance.arm);
    // An arm that is noticeably long is reported as a pull-back.
    const double armLag =
        toDegrees(std::abs(std::min(stance.pullBack - m_goal.pullBack, noticedPullBack)) / stance.arm);
    gave.note(Cause::Dynamics, std::max(armLag, std::abs(stance.fieldOfView - m_goal.fieldOfView)));
    return stance;
}

/// While the turn trails or is steered aside, only a longer arm can hold the target. The arm is slow too, so it looks a
/// little ahead.
double TwoShotFramer::passingPullBack(const Stance& shown, const Situation& now) const {
    constexpr double foresight = 0.17;
    // A new target is meant to start out of frame.
    const Vec2 steering = m_stick.offset(now.preset.stick);
    if ((shown.turn == m_goal.turn && steering == Vec2(0)) || (m_glide.isRunning() && m_glidesToANewTarget)) {
        return 0;
    }
    Stance seen = shown;
    seen.turn += steering;
    seen.line = now.target - m_player.followed();
    Hold hold = holdOf(now.preset, now.aspect);
    double needed = armForBoth(seen, hold, m_framed.view);

    seen.turn += m_turn.velocity() * foresight;
    seen.line += m_line.velocity() * foresight;
    hold.safeMargin = 0;
    needed = std::max(needed, armForBoth(seen, hold, m_framed.view));
    return std::min(needed, longestArm(now.preset, shown.arm)) - shown.arm;
}

void TwoShotFramer::place(Stance stance, const Situation& now) {
    const LockOnPreset& preset = now.preset;
    Vec2 offset(0);
    Vec2 steer(0);
    if (turnerOf(preset) == Turner::Lock) {
        offset = m_stick.offset(preset.stick);
        steer = offset == Vec2(0) ? offset : m_stick.steer(preset.stick);
        if (const Limits& limits = preset.limits; limits.limitsWorldYaw) {
            const double yaw = std::clamp(stance.turn.x, limits.minYaw, limits.maxYaw);
            offset.x = std::clamp(offset.x, limits.minYaw - yaw, limits.maxYaw - yaw);
        }
    } else if (turnerOf(preset) == Turner::Player) {
        steer = steerOf({wrapDegrees(m_playersTurn.x - m_line.yaw()), m_playersTurn.y - m_startingPitch});
    }
    m_framed.steeredYaw = offset.x;
    const SteerResponse response(preset.camera, steer);
    stance.turn = {wrapDegrees(stance.turn.x + offset.x),
                   std::clamp(stance.turn.y + offset.y, anyPitch.min, anyPitch.max)};
    stance.fieldOfView = response.fieldOfView(stance.fieldOfView);
    const double arm = (stance.arm + stance.pullBack) * response.armScale;

    m_framed.view.moveTo(stance.pose(), now.aspect);
    const Sightline sightline(stance, holdOf(preset, now.aspect), m_framed.view);
    const Lens& lens = sightline.lens();
    const Vec3 anchored = sightline.playerAt(arm);
    // When even the longest arm cannot hold both round the anchor, it is the player who keeps to the safe frame.
    Vec3 player = isWithin(lens.spotOf(anchored), sightline.safeFrame())
                      ? anchored
                      : normalize(lens.rayThrough(nearestSpotWithin(lens, anchored, sightline.safeFrame()))) * arm;
    m_framed.gave.note(Cause::KeepPlayer, distance(player, anchored));
    player +=
        Vec3(0, response.shift * lens.spread() * player.x) + sightline.axes().toLocal(now.player - m_player.followed());
    const Vec3 kept =
        keptInFrame(player, lens,
                    glm::clamp(glm::abs(stance.playerSpot), glm::min(sightline.safeFrame(), playersFrame), Spot(0.5)));

    m_framed.gave.note(Cause::Stick, length(offset) + length(response.shift));
    m_framed.gave.note(Cause::KeepPlayer, distance(kept, player));
    m_framed.camera = {.pose = {now.player - sightline.axes().toWorld(kept), stance.rotation(), stance.fieldOfView},
                       .arm = arm};
    m_framed.view.moveTo(m_framed.camera.pose, now.aspect);
    m_framed.aim = m_player.followed() + stance.line;
}

} // namespace twoshot
