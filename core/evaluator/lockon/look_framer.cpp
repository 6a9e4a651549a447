#include "core/evaluator/lockon/look_framer.h"

#include "core/base/angles.h"
#include "core/evaluator/lockon/player_in_frame.h"
#include "core/evaluator/lockon/steer_response.h"

#include <utility>

namespace twoshot {
namespace {

/// The weight of Steady At Close Range, from 0 to 1.
double steadiness(const FramerInput& now) {
    const SteadyClose& steady = now.preset.look.steady;
    return steady.enabled ? 1 - smoothstep(steady.fullWithin, steady.goneBy, groundLength(now.target - now.player)) : 0;
}

LineHold lookingHoldOf(const FramerInput& now) {
    constexpr double overlapping = 70;
    constexpr double slackUpTo = 180;
    constexpr double fastestSpin = 300;
    const double strength = steadiness(now);
    return {overlapping * strength, slackUpTo * strength, fastestSpin};
}

} // namespace

LookFramer::LookFramer(const FramerInput& now, const LockStart& lockStart, bool isConversation)
    : m_isConversation(isConversation), m_player(now.player), m_pivot(now.player),
      m_line(now.target - now.player, lookingHoldOf(now), lockStart.heading.yaw),
      m_goal(lockStart.heading.yaw, lockStart.heading.pitch), m_turn(m_goal) {
    if (rotationOwner(now.preset) == RotationOwner::Lock) {
        m_goal = turnToLook(now);
        m_turn = lockStart.isAtRest && now.preset.look.turnSpeed > 0 ? m_goal : m_turn;
    }
    constexpr StickRules defaults;
    m_turn = now.rig.steered(m_turn, lockStart.steer * Vec2(defaults.yawRange, defaults.pitchRange));
    place(now, true);
}

void LookFramer::advance(const FramerInput& now) {
    m_pivot = lagBehind(m_pivot, m_player, now.player, now.rig.positionLagSpeed, now.seconds);
    m_player = now.player;
    const bool hasCrossed = m_line.follow(now.target - now.player, lookingHoldOf(now), now.seconds);
    m_turnGlide.advance(now.seconds);
    m_lineGlide.advance(now.seconds);
    m_output.deviations = {};
    if (rotationOwner(now.preset) == RotationOwner::Lock) {
        if (hasCrossed && steadiness(now) > 0 && !m_turnGlide.isRunning()) {
            // After the target passes through the player, an eased turn replaces the damped one, which would whip
            // round.
            constexpr double meanRate = 125;
            glideToLook(now, std::abs(wrapDegrees(m_line.yaw() - m_shownTurn.x)) / meanRate, Ease::Smooth);
        }
        chase(now);
    } else {
        m_turn = now.rig.steered(m_turn, now.turn);
        m_goal.x = unwrapNear(m_line.yaw(), m_turn.x);
    }
    const Vec2 before = m_shownTurn;
    place(now, false);
    m_shownRate = now.seconds > timeEpsilon ? (m_shownTurn - before) / now.seconds : m_shownRate;
}

void LookFramer::retarget(const FramerInput& now) {
    const TurnToLook& look = now.preset.look;
    const Ease ease = now.preset.transitions.switchCurve;
    m_line = HeldLine(now.target - now.player, lookingHoldOf(now), m_line.yaw());
    m_pullBack.stopHolding();
    const bool glides = rotationOwner(now.preset) == RotationOwner::Lock && look.glideTime > 0;
    m_lineGlide =
        Glide(m_output.aim - m_player, Vec3(0), glides ? look.glideTime : now.preset.timing.framingBlendTime, ease);
    if (rotationOwner(now.preset) == RotationOwner::Lock) {
        glideToLook(now, look.glideTime, ease);
    }
    place(now, false);
}

RotationOwner LookFramer::rotationOwner(const LockOnPreset& preset) const {
    return m_isConversation && rotationOwnerOf(preset) == RotationOwner::Lock ? RotationOwner::Player
                                                                              : rotationOwnerOf(preset);
}

double LookFramer::slide(const LockOnPreset& preset) const {
    if (rotationOwner(preset) == RotationOwner::HeldAngle) {
        return 1;
    }
    return preset.twoSubject.enabled || m_isConversation ? preset.twoSubject.slide : 0;
}

/// The yaw and pitch that put the aim point at the centre of the screen, allowing for the socket offset.
Vec2 LookFramer::turnToLook(const FramerInput& now) {
    constexpr double minGap = 150;
    const TurnToLook& look = now.preset.look;
    const Vec3& socket = now.rig.values.socketOffset;
    const bool aimsBetween = look.aimsAt == AimsAt::Between;

    // From the player and not the pivot, whose lag would swing the view round in a clinch.
    const Vec3 toAim = (now.target - now.player) * ((aimsBetween ? look.framingBias : 1) - slide(now.preset) / 2);
    const double along = dot(toAim, now.target - now.player) > 0 ? groundLength(toAim) : 0;
    const double gap = softClampMin(along, minGap, minGap / 5);
    const double rise = toAim.z + now.player.z - m_pivot.z + (aimsBetween ? look.aimHeightOffset : 0);
    const Vec2 seeing = turnToSee(gap, rise, socket);
    const double pitch = seeing.y;
    const double steadiedLowest = std::clamp(look.steady.minPitch, look.minPitch, look.maxPitch);
    // Rounding can carry the blend just past its end.
    const double lowest = std::min(lerp(look.minPitch, steadiedLowest, steadiness(now)), steadiedLowest);
    const double held = std::clamp(pitch, lowest, look.maxPitch);
    m_output.deviations.record(Cause::MinPitch, held - pitch);
    m_output.deviations.record(Cause::MaxPitch, pitch - held);
    return {unwrapNear(m_line.yaw() + seeing.x, m_goal.x), held};
}

/// Starts an eased turn to the target. With a time of 0, `chase` does the turning instead.
void LookFramer::glideToLook(const FramerInput& now, double time, Ease ease) {
    m_turn = m_goal = m_shownTurn;
    m_goal = turnToLook(now);
    m_turnGlide = {};
    if (now.preset.look.turnSpeed > 0 && time > 0) {
        m_turnGlide = Glide(m_shownTurn, m_shownRate, time, ease);
        m_turn = m_goal;
    }
}

void LookFramer::chase(const FramerInput& now) {
    constexpr double slowedTo = 0.4;
    const TurnToLook& look = now.preset.look;
    const Vec2 goal = turnToLook(now);
    const Vec2 steering = now.rig.steered(m_turn, now.turn * (1 - look.holdsAgainstStick)) - m_turn;
    const Vec2 motion = goal - m_goal - steering;
    Vec2 offset = m_turn - std::exchange(m_goal, goal);

    // If look input or a jump has taken the offset past 180°, turn the other way, which is now shorter.
    offset.x = wrapDegrees(offset.x - motion.x) + motion.x;
    if (look.turnSpeed <= 0) {
        m_turn = goal + offset - motion;
        return;
    }

    // The turn curve is integrated in sub-steps by the midpoint rule.
    const int slices = look.turnCurve.empty() ? 1 : 4;
    const double seconds = now.seconds / slices;
    const double speed = look.turnSpeed * lerp(1.0, slowedTo, steadiness(now));
    for (int slice = 0; slice < slices; ++slice) {
        const double toGo = length(offset);
        const double halfWay =
            toGo - std::max(toGo - look.deadZone, 0.0) * -std::expm1(-speed * turnScaleAt(look, toGo) * seconds / 2);
        for (const int axis : {0, 1}) {
            offset[axis] = lagWithDeadZone(offset[axis], motion[axis] / slices, look.deadZone,
                                           speed * turnScaleAt(look, halfWay), seconds);
        }
    }
    m_turn = goal + offset;
}

double LookFramer::pullBackToFit(const FramerInput& now, const Pose& camera, double arm) const {
    const TwoSubjectFraming& framing = now.preset.twoSubject;
    if (!framing.pullsBack || !(framing.enabled || m_isConversation)) {
        return 0;
    }
    const View view(camera, now.aspect);
    const Vec2 half = view.lens().frustumSize() / 2.0;
    double needed = 0;
    for (const Vec3& point : {now.player, m_output.aim}) {
        const Vec3 local = view.axes().toLocal(point - view.eye());
        const double depth =
            std::max((std::abs(local.y) + framing.room) / half.x, (std::abs(local.z) + framing.room) / half.y);
        needed = std::max(needed, depth - local.x);
    }
    return std::min(needed, arm * (framing.pullBackUpTo - 1));
}

void LookFramer::place(const FramerInput& now, bool startsAtRest) {
    const HeldAngle& held = now.preset.camera.holdAngle;
    m_shownTurn = held.enabled ? Vec2(held.yaw, held.pitch) : m_turnGlide.towards(m_turn);
    const Vec3 line = m_lineGlide.towards(now.target - now.player);
    m_output.aim = now.player + line;

    const SteerResponse response(now.preset.camera, held.enabled ? Vec2(0) : steerOf(m_turn - m_goal));
    const Vec3 pivot = m_pivot + line * (slide(now.preset) / 2);
    const Rotation heading{m_shownTurn.y, wrapDegrees(m_shownTurn.x)};
    double arm = now.arm() * response.armScale;
    Pose camera{endOfArm(pivot, heading, arm, now.rig.values.socketOffset), heading,
                response.fieldOfView(now.fieldOfView())};

    const double needed = pullBackToFit(now, camera, arm);
    if (startsAtRest) {
        m_pullBack = PullBack(needed);
    }
    m_pullBack.advance(needed, 0, {}, now.seconds);
    arm += m_pullBack.value();

    const View view(camera, now.aspect);
    Vec3 player = view.axes().toLocal(now.player - view.eye()) + Vec3(m_pullBack.value(), 0, 0);
    player += Vec3(0, response.shift * view.lens().frustumSize() * player.x);
    const Vec3 kept = keptInFrame(player, view.lens(), Spot(playerSafeFrame));
    camera.position = now.player - view.axes().toWorld(kept);

    m_output.deviations.record(Cause::PullBack, m_pullBack.value() > noticedPullBack ? m_pullBack.value() : 0);
    m_output.deviations.record(Cause::KeepPlayer, distance(kept, player));
    m_output.camera = {.pose = camera, .arm = arm};
}

} // namespace twoshot
