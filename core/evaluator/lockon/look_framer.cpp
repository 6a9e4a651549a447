#include "core/evaluator/lockon/look_framer.h"

#include "core/base/angles.h"

#include <utility>

namespace twoshot {
namespace {

/// How much Steady At Close Range is in force, from 0 to 1.
double steadiness(const Situation& now) {
    const SteadyClose& steady = now.preset.look.steady;
    return steady.enabled ? 1 - smoothstep(steady.fullWithin, steady.goneBy, groundLength(now.target - now.player)) : 0;
}

LineHold lookingHoldOf(const Situation& now) {
    constexpr double overlapping = 70;
    constexpr double slackUpTo = 180;
    constexpr double fastestSpin = 300;
    const double strength = steadiness(now);
    return {overlapping * strength, slackUpTo * strength, fastestSpin};
}

} // namespace

LookFramer::LookFramer(const Situation& now, const Outset& outset, bool isAConversation)
    : m_isAConversation(isAConversation), m_player(now.player), m_pivot(now.player),
      m_line(now.target - now.player, lookingHoldOf(now), outset.heading.yaw),
      m_goal(outset.heading.yaw, outset.heading.pitch), m_turn(m_goal) {
    if (turner(now.preset) == Turner::Lock) {
        m_goal = turnToLook(now);
        m_turn = outset.isAtRest && now.preset.look.turnSpeed > 0 ? m_goal : m_turn;
    }
    constexpr StickRules usual;
    m_turn = now.rig.steered(m_turn, outset.steer * Vec2(usual.yawRange, usual.pitchRange));
    place(now, true);
}

void LookFramer::advance(const Situation& now) {
    m_pivot = lagBehind(m_pivot, m_player, now.player, now.rig.positionLagSpeed, now.seconds);
    m_player = now.player;
    const bool hasCrossed = m_line.follow(now.target - now.player, lookingHoldOf(now), now.seconds);
    m_turnGlide.advance(now.seconds);
    m_lineGlide.advance(now.seconds);
    m_framed.gave = {};
    if (turner(now.preset) == Turner::Lock) {
        if (hasCrossed && steadiness(now) > 0 && !m_turnGlide.isRunning()) {
            // A chase would whip round after one who has passed through.
            constexpr double meanRate = 125;
            glideToLook(now, std::abs(wrapDegrees(m_line.yaw() - m_shownTurn.x)) / meanRate, Ease::Smooth);
        }
        chase(now);
    } else {
        m_turn = now.rig.steered(m_turn, now.turn);
        m_goal.x = windNear(m_line.yaw(), m_turn.x);
    }
    const Vec2 before = m_shownTurn;
    place(now, false);
    m_shownRate = now.seconds > instant ? (m_shownTurn - before) / now.seconds : m_shownRate;
}

void LookFramer::retarget(const Situation& now) {
    const TurnToLook& look = now.preset.look;
    const Ease ease = now.preset.transitions.switchCurve;
    m_line = HeldLine(now.target - now.player, lookingHoldOf(now), m_line.yaw());
    m_pullBack.stopHolding();
    const bool glides = turner(now.preset) == Turner::Lock && look.glideTime > 0;
    m_lineGlide =
        Glide(m_framed.aim - m_player, Vec3(0), glides ? look.glideTime : now.preset.timing.framingBlendTime, ease);
    if (turner(now.preset) == Turner::Lock) {
        glideToLook(now, look.glideTime, ease);
    }
    place(now, false);
}

Turner LookFramer::turner(const LockOnPreset& preset) const {
    return m_isAConversation && turnerOf(preset) == Turner::Lock ? Turner::Player : turnerOf(preset);
}

double LookFramer::slide(const LockOnPreset& preset) const {
    if (turner(preset) == Turner::HeldAngle) {
        return 1;
    }
    return preset.twoSubject.enabled || m_isAConversation ? preset.twoSubject.slide : 0;
}

/// The heading at which a camera with a socket offset has its aim in the middle of the picture.
Vec2 LookFramer::turnToLook(const Situation& now) {
    constexpr double leastGap = 150;
    const TurnToLook& look = now.preset.look;
    const Vec3& socket = now.rig.values.socketOffset;
    const bool aimsBetween = look.aimsAt == AimsAt::Between;

    // From the player and not the pivot, whose lag would swing the view round in a clinch.
    const Vec3 toAim = (now.target - now.player) * ((aimsBetween ? look.framingBias : 1) - slide(now.preset) / 2);
    const double along = dot(toAim, now.target - now.player) > 0 ? groundLength(toAim) : 0;
    const double gap = softlyAtLeast(along, leastGap, leastGap / 5);
    const double rise = toAim.z + now.player.z - m_pivot.z + (aimsBetween ? look.aimHeightOffset : 0);
    const Vec2 seeing = turnToSee(gap, rise, socket);
    const double pitch = seeing.y;
    const double steadiedLowest = std::clamp(look.steady.minPitch, look.minPitch, look.maxPitch);
    // Rounding can carry the blend just past its end.
    const double lowest = std::min(lerp(look.minPitch, steadiedLowest, steadiness(now)), steadiedLowest);
    const double held = std::clamp(pitch, lowest, look.maxPitch);
    m_framed.gave.note(Cause::MinPitch, held - pitch);
    m_framed.gave.note(Cause::MaxPitch, pitch - held);
    return {windNear(m_line.yaw() + seeing.x, m_goal.x), held};
}

/// With no time to glide in, it is left to the chase.
void LookFramer::glideToLook(const Situation& now, double time, Ease ease) {
    m_turn = m_goal = m_shownTurn;
    m_goal = turnToLook(now);
    m_turnGlide = {};
    if (now.preset.look.turnSpeed > 0 && time > 0) {
        m_turnGlide = Glide(m_shownTurn, m_shownRate, time, ease);
        m_turn = m_goal;
    }
}

void LookFramer::chase(const Situation& now) {
    constexpr double slowedTo = 0.4;
    const TurnToLook& look = now.preset.look;
    const Vec2 goal = turnToLook(now);
    const Vec2 steering = now.rig.steered(m_turn, now.turn * (1 - look.holdsAgainstStick)) - m_turn;
    const Vec2 motion = goal - m_goal - steering;
    Vec2 offset = m_turn - std::exchange(m_goal, goal);

    // Once the view has been steered, or the target has jumped, past the far side, the other way round is shorter.
    offset.x = wrapDegrees(offset.x - motion.x) + motion.x;
    if (look.turnSpeed <= 0) {
        m_turn = goal + offset - motion;
        return;
    }

    // A curve is read half way through each of several slices of the tick, which keeps the turn true to it.
    const int slices = look.turnCurve.empty() ? 1 : 4;
    const double seconds = now.seconds / slices;
    const double speed = look.turnSpeed * lerp(1.0, slowedTo, steadiness(now));
    for (int slice = 0; slice < slices; ++slice) {
        const double toGo = length(offset);
        const double halfWay =
            toGo - std::max(toGo - look.deadZone, 0.0) * -std::expm1(-speed * turnScaleAt(look, toGo) * seconds / 2);
        for (const int axis : {0, 1}) {
            offset[axis] =
                trail(offset[axis], motion[axis] / slices, look.deadZone, speed * turnScaleAt(look, halfWay), seconds);
        }
    }
    m_turn = goal + offset;
}

double LookFramer::pullBackToFit(const Situation& now, const Pose& camera, double arm) const {
    const TwoSubjectFraming& framing = now.preset.twoSubject;
    if (!framing.pullsBack || !(framing.enabled || m_isAConversation)) {
        return 0;
    }
    const View view(camera, now.aspect);
    const Vec2 half = view.lens().spread() / 2.0;
    double needed = 0;
    for (const Vec3& point : {now.player, m_framed.aim}) {
        const Vec3 local = view.axes().toLocal(point - view.eye());
        const double depth =
            std::max((std::abs(local.y) + framing.room) / half.x, (std::abs(local.z) + framing.room) / half.y);
        needed = std::max(needed, depth - local.x);
    }
    return std::min(needed, arm * (framing.pullBackUpTo - 1));
}

void LookFramer::place(const Situation& now, bool startsAtRest) {
    const HeldAngle& held = now.preset.camera.holdAngle;
    m_shownTurn = held.enabled ? Vec2(held.yaw, held.pitch) : m_turnGlide.towards(m_turn);
    const Vec3 line = m_lineGlide.towards(now.target - now.player);
    m_framed.aim = now.player + line;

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
    player += Vec3(0, response.shift * view.lens().spread() * player.x);
    const Vec3 kept = keptInFrame(player, view.lens(), Spot(playersFrame));
    camera.position = now.player - view.axes().toWorld(kept);

    m_framed.gave.note(Cause::PullBack, m_pullBack.value() > noticedPullBack ? m_pullBack.value() : 0);
    m_framed.gave.note(Cause::KeepPlayer, distance(kept, player));
    m_framed.camera = {.pose = camera, .arm = arm};
}

} // namespace twoshot
