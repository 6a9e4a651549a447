#include "core/evaluator/lockon/two_shot_framer.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/evaluator/lockon/lock_timing.h"
#include "core/evaluator/lockon/player_in_frame.h"
#include "core/evaluator/lockon/steer_response.h"
#include "core/evaluator/lockon/two_shot_solver.h"
#include "core/evaluator/projection/keep_in_frame.h"

#include <glm/common.hpp>

namespace twoshot {
namespace {

LineHold lineHoldOf(const LockOnPreset& preset) {
    if (!preset.dynamics.enabled) {
        return {preset.line.holdWithin};
    }
    // The dead zone ends with Close Range's soft edge, so it never affects a shot that could be exact.
    constexpr double past = 1.2;
    return {preset.line.holdWithin, std::max(preset.limits.closeRange * past, 1.0), preset.dynamics.maxTurnRate * past};
}

/// Takes the short way round, except within a world yaw range, where there is only one way.
double unwrappedYaw(double yaw, double reference, const LockOnPreset& preset) {
    return preset.limits.limitsWorldYaw && rotationOwnerOf(preset) == RotationOwner::Lock ? yaw
                                                                                          : unwrapNear(yaw, reference);
}

/// Anything faster is a teleport, and carrying it into a glide would fling the camera.
TwoShotLayout clampedRate(TwoShotLayout rate) {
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

TwoShotFramer::TwoShotFramer(const FramerInput& now, const LockStart& lockStart)
    : m_player(now.player), m_target(now.target),
      m_line(now.target - now.player, lineHoldOf(now.preset), lockStart.heading.yaw),
      m_playerTurn(lockStart.heading.yaw, lockStart.heading.pitch), m_startingPitch(lockStart.heading.pitch),
      m_turn(m_playerTurn), m_stick(lockStart.steer, now.preset.stick) {
    Composition shot = composed(now);
    if (!lockStart.isAtRest && shouldSwitchSide(shot, now, 0)) {
        m_isMirrored = true;
        shot = composed(now);
    }
    m_composedYaw = shot.layout.turn.x;
    m_goal = shot.layout;
    m_turn = TurnSprings(m_goal.turn);
    m_pullBack = PullBack(m_goal.pullBack);
    m_lens = Spring(m_goal.fieldOfView);
    m_output.wanted = shot.wanted;
    m_output.deviations = shot.deviations;
    if (rotationOwnerOf(now.preset) == RotationOwner::Player) {
        m_playerTurn += m_stick.offset(now.preset.stick);
        m_goal.turn = m_playerTurn;
    }
    place(m_goal, now);
}

void TwoShotFramer::advance(const FramerInput& now) {
    m_player.follow(now.player, m_output.view, now);
    m_target.follow(now.target, m_output.view, now);
    const bool hasCrossed =
        m_line.follow(m_target.followed() - m_player.followed(), lineHoldOf(now.preset), now.seconds);
    steer(now);
    m_glide.advance(now.seconds);
    frame(now, hasCrossed && rotationOwnerOf(now.preset) == RotationOwner::Lock ? Jump::Crossing : Jump::None);
}

void TwoShotFramer::retarget(const FramerInput& now) {
    m_target = Follower(now.target);
    m_line = HeldLine(now.target - m_player.followed(), lineHoldOf(now.preset), m_line.yaw());
    m_pullBack.stopHolding();
    frame(now, Jump::NewTarget);
}

Composition TwoShotFramer::composed(const FramerInput& now) const {
    const HeldAngle& held = now.preset.camera.holdAngle;
    std::optional<Vec2> givenTurn;
    if (rotationOwnerOf(now.preset) != RotationOwner::Lock) {
        givenTurn = held.enabled ? Vec2(held.yaw, held.pitch) : m_playerTurn;
    }
    return compose({now.preset, now.group, m_player.followed(), m_target.followed(), now.targetHeight, now.headroom,
                    m_line.yaw(), m_isMirrored, givenTurn, now.arm(), now.fieldOfView(), now.aspect, m_output.view});
}

bool TwoShotFramer::shouldSwitchSide(const Composition& shot, const FramerInput& now, double turnStillToCome) const {
    const LockOnPreset& preset = now.preset;
    if (rotationOwnerOf(preset) != RotationOwner::Lock || preset.line.side == SideChoice::AsAuthored) {
        return m_isMirrored;
    }
    constexpr double epsilon = 1e-6;
    const auto turnTo = [&](double yaw) { return std::abs(wrapDegrees(yaw + turnStillToCome - m_turn.turn().x)); };
    return turnTo(shot.mirroredYaw) + preset.line.hysteresis + epsilon < turnTo(shot.layout.turn.x);
}

void TwoShotFramer::steer(const FramerInput& now) {
    if (rotationOwnerOf(now.preset) == RotationOwner::Lock) {
        m_stick.advance(now.turn, now.preset.stick, now.seconds);
    } else {
        m_playerTurn = now.rig.steered(m_playerTurn, now.turn);
    }
}

void TwoShotFramer::frame(const FramerInput& now, Jump jump) {
    const LockOnPreset& preset = now.preset;
    Composition shot = composed(now);

    // After a crossing the line is still turning, so the side is chosen for its predicted heading.
    const double turnStillToCome =
        jump == Jump::Crossing ? m_line.yawAfter(preset.line.crossingTime / 2) - m_line.yaw() : 0;
    if ((jump != Jump::None || !m_glide.isRunning()) && shouldSwitchSide(shot, now, turnStillToCome)) {
        m_isMirrored = !m_isMirrored;
        shot = composed(now);
        jump = std::max(jump, Jump::Crossing);
    }

    // Treat any large step in yaw as a crossing: a teleport, the line passing behind a world yaw range, or a line that
    // has gained a whole turn on the camera.
    constexpr double widestStep = 30;
    double& yaw = shot.layout.turn.x;
    yaw = unwrappedYaw(yaw, m_composedYaw, preset);
    const bool hasLapped = !m_glide.isRunning() && unwrappedYaw(yaw, m_turn.turn().x, preset) != yaw;
    if (rotationOwnerOf(preset) == RotationOwner::Lock && (hasLapped || std::abs(yaw - m_composedYaw) > widestStep)) {
        jump = std::max(jump, Jump::Crossing);
    }
    if (jump != Jump::None) {
        yaw = unwrappedYaw(yaw + turnStillToCome, m_turn.turn().x, preset) - turnStillToCome;
        startGlide(shot.layout, preset, jump);
    }
    m_composedYaw = yaw;
    limitPitchWhilePassing(shot, now);

    TwoShotLayout goal = m_glide.towards(shot.layout);
    if (preset.dynamics.enabled && !m_glidesToNewTarget) {
        // Pitch and arm are the same on both sides of the line, so a crossing eases only the rest.
        goal.turn.y = shot.layout.turn.y;
        goal.pullBack = shot.layout.pullBack;
    }
    m_goalRate = now.seconds > timeEpsilon && jump == Jump::None ? (goal - m_goal) * (1 / now.seconds) : m_goalRate;
    m_goal = goal;

    Deviations& deviations = m_output.deviations = shot.deviations;
    deviations.record(Cause::Blend, m_glide.isRunning() ? 1 : 0);
    deviations.record(Cause::HeldLine, rotationOwnerOf(preset) == RotationOwner::Lock ? std::abs(m_line.error()) : 0);
    deviations.record(Cause::Follow, std::max(m_player.lag(), m_target.lag()));
    m_output.wanted = shot.wanted;
    const TwoShotLayout layout = sprung(now, deviations);
    if (layout.pullBack > shot.layout.pullBack + noticedPullBack) {
        deviations.record(Cause::PullBack, layout.pullBack);
    }
    place(layout, now);
}

/// The solver looks steeply down on fighters who are close. If they are only passing each other, keep the pitch for the
/// gap that they will soon have, or the camera would lose the one who comes out behind.
void TwoShotFramer::limitPitchWhilePassing(Composition& shot, const FramerInput& now) const {
    constexpr double passingTime = 0.6;
    TwoShotLayout& layout = shot.layout;
    const double passingGap = m_line.speed() * passingTime;
    if (!now.preset.dynamics.enabled || rotationOwnerOf(now.preset) != RotationOwner::Lock ||
        passingGap <= std::max(groundLength(layout.line), now.preset.limits.closeRange)) {
        return;
    }
    Deviations ignored;
    const TwoShotProblem apart{layout.playerSpot,
                               layout.targetSpot,
                               {passingGap, 0, layout.line.z},
                               0,
                               layout.arm,
                               m_output.view.lensFor(layout.fieldOfView, now.aspect)};
    Limits limits = now.preset.limits;
    limits.limitsWorldYaw = false;
    const double raised = std::max(solveTwoShot(apart, limits, ignored).rotation.pitch - layout.turn.y, 0.0);
    layout.turn.y += raised;
    shot.deviations.record(Cause::Dynamics, raised);
}

void TwoShotFramer::startGlide(const TwoShotLayout& goal, const LockOnPreset& preset, Jump jump) {
    TwoShotLayout from = m_goal;
    TwoShotLayout rate = clampedRate(m_goalRate);
    if (preset.dynamics.enabled && rotationOwnerOf(preset) == RotationOwner::Lock) {
        from.turn = m_turn.coastingGoal(preset.dynamics);
        rate.turn = Vec2(0);
    }
    const double turn = length(goal.turn - from.turn);
    m_glidesToNewTarget = jump == Jump::NewTarget;
    if (m_glidesToNewTarget) {
        m_glide = Glide(from, rate, std::max(lockOnTime(preset.timing, turn), timeWithinTopRate(preset, turn)),
                        preset.transitions.switchCurve);
    } else {
        // The target moves away after a crossing, so the turn starts at full speed if springs are there to soften it.
        m_glide = Glide(from, rate, preset.line.crossingTime, preset.dynamics.enabled ? Ease::EaseOut : Ease::Smooth);
    }
}

TwoShotLayout TwoShotFramer::sprung(const FramerInput& now, Deviations& deviations) {
    const Dynamics& dynamics = now.preset.dynamics;
    TwoShotLayout layout = m_goal;
    m_lens.follow(layout.fieldOfView, dynamics.enabled ? dynamics.armOutTime : 0, now.seconds);
    layout.fieldOfView = m_lens.value();

    double passingNeed = 0;
    if (rotationOwnerOf(now.preset) == RotationOwner::Lock) {
        m_turn.follow(layout.turn, dynamics, now.seconds);
        layout.turn = m_turn.turn();
        deviations.record(m_turn.isAtTopRate() ? Cause::TurnRate : Cause::Dynamics, distance(layout.turn, m_goal.turn));

        m_output.view.moveTo(layout.pose(), now.aspect);
        passingNeed = dynamics.enabled ? passingPullBack(layout, now) : 0;
    } else {
        layout.turn = rotationOwnerOf(now.preset) == RotationOwner::Player ? m_playerTurn : layout.turn;
        m_turn = TurnSprings(layout.turn);
    }

    m_pullBack.advance(layout.pullBack, passingNeed, dynamics, now.seconds);
    layout.pullBack = std::min(m_pullBack.value(), longestArm(now.preset, layout.arm) - layout.arm);
    // An arm that is noticeably long is reported as a pull-back.
    const double armLag =
        toDegrees(std::abs(std::min(layout.pullBack - m_goal.pullBack, noticedPullBack)) / layout.arm);
    deviations.record(Cause::Dynamics, std::max(armLag, std::abs(layout.fieldOfView - m_goal.fieldOfView)));
    return layout;
}

/// The extra arm needed to keep the target on screen while the turn lags or is steered aside. It looks a little ahead,
/// since the arm lags too.
double TwoShotFramer::passingPullBack(const TwoShotLayout& shown, const FramerInput& now) const {
    constexpr double lookAheadTime = 0.17;
    // A new target is meant to start out of frame.
    const Vec2 steering = m_stick.offset(now.preset.stick);
    if ((shown.turn == m_goal.turn && steering == Vec2(0)) || (m_glide.isRunning() && m_glidesToNewTarget)) {
        return 0;
    }
    TwoShotLayout seen = shown;
    seen.turn += steering;
    seen.line = now.target - m_player.followed();
    FitRules fitRules = fitRulesOf(now.preset, now.aspect);
    double needed = armForBoth(seen, fitRules, m_output.view);

    seen.turn += m_turn.velocity() * lookAheadTime;
    seen.line += m_line.velocity() * lookAheadTime;
    fitRules.safeMargin = 0;
    needed = std::max(needed, armForBoth(seen, fitRules, m_output.view));
    return std::min(needed, longestArm(now.preset, shown.arm)) - shown.arm;
}

void TwoShotFramer::place(TwoShotLayout layout, const FramerInput& now) {
    const LockOnPreset& preset = now.preset;
    Vec2 offset(0);
    Vec2 steer(0);
    if (rotationOwnerOf(preset) == RotationOwner::Lock) {
        offset = m_stick.offset(preset.stick);
        steer = offset == Vec2(0) ? offset : m_stick.steer(preset.stick);
        if (const Limits& limits = preset.limits; limits.limitsWorldYaw) {
            const double yaw = std::clamp(layout.turn.x, limits.minYaw, limits.maxYaw);
            offset.x = std::clamp(offset.x, limits.minYaw - yaw, limits.maxYaw - yaw);
        }
    } else if (rotationOwnerOf(preset) == RotationOwner::Player) {
        steer = steerOf({wrapDegrees(m_playerTurn.x - m_line.yaw()), m_playerTurn.y - m_startingPitch});
    }
    m_output.steeredYaw = offset.x;
    const SteerResponse response(preset.camera, steer);
    layout.turn = {wrapDegrees(layout.turn.x + offset.x),
                   std::clamp(layout.turn.y + offset.y, validPitch.min, validPitch.max)};
    layout.fieldOfView = response.fieldOfView(layout.fieldOfView);
    const double arm = (layout.arm + layout.pullBack) * response.armScale;

    m_output.view.moveTo(layout.pose(), now.aspect);
    const ArmSolver armSolver(layout, fitRulesOf(preset, now.aspect), m_output.view);
    const Lens& lens = armSolver.lens();
    const Vec3 anchored = armSolver.playerAt(arm);
    // If even the longest arm cannot fit both, the player is the one who stays in the safe frame.
    Vec3 player = isWithin(lens.spotOf(anchored), armSolver.safeFrame())
                      ? anchored
                      : normalize(lens.rayThrough(nearestSpotWithin(lens, anchored, armSolver.safeFrame()))) * arm;
    m_output.deviations.record(Cause::KeepPlayer, distance(player, anchored));
    player += Vec3(0, response.shift * lens.frustumSize() * player.x) +
              armSolver.axes().toLocal(now.player - m_player.followed());
    const Vec3 kept = keptInFrame(
        player, lens,
        glm::clamp(glm::abs(layout.playerSpot), glm::min(armSolver.safeFrame(), playerSafeFrame), Spot(0.5)));

    m_output.deviations.record(Cause::Stick, length(offset) + length(response.shift));
    m_output.deviations.record(Cause::KeepPlayer, distance(kept, player));
    m_output.camera = {.pose = {now.player - armSolver.axes().toWorld(kept), layout.rotation(), layout.fieldOfView},
                       .arm = arm};
    m_output.view.moveTo(m_output.camera.pose, now.aspect);
    m_output.aim = m_player.followed() + layout.line;
}

} // namespace twoshot
