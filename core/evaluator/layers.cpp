#include "core/evaluator/layers.h"

#include "core/base/angles.h"
#include "core/evaluator/keep_in_frame.h"
#include "core/evaluator/shot/sampling.h"

namespace twoshot {
namespace {

double kicked(double fieldOfView, const Jolt& jolt) {
    return std::clamp(fieldOfView + jolt.lens, std::min(fieldOfView, 1.0), std::max(fieldOfView, 179.0));
}

Pose jolted(Pose camera, const Jolt& jolt) {
    camera.rotation.yaw += jolt.turn.x;
    camera.rotation.pitch += jolt.turn.y;
    camera.fieldOfView = kicked(camera.fieldOfView, jolt);
    return camera;
}

double sizeOf(const Jolt& jolt) {
    return std::max(length(jolt.turn), std::abs(jolt.lens));
}

} // namespace

void Layers::start(const Tick& now) {
    m_player = now.player();
    m_rig = restingRig(m_player, now.scene.input().player.yaw);
    runStack(now);
}

void Layers::advance(const Tick& tick) {
    follow(m_rig, tick.rig, m_player, tick.player(), tick.seconds);
    m_player = tick.player();

    // Under a shot the player cannot see what they would be steering.
    const Tick steering{tick.rig, tick.scene, tick.time, tick.seconds, m_shot ? Vec2(0) : tick.turn, tick.look};
    if (m_lock) {
        m_lock->advance(steering, m_walls.surroundings());
    } else {
        turnTo(m_rig, {m_rig.heading.pitch + steering.turn.y, m_rig.heading.yaw + steering.turn.x});
    }
    if (m_shot) {
        const double later = m_shotTime + tick.seconds * m_shot->playRate;
        m_cuts += cutsBetween(*m_shot->shot, m_shotTime, later);
        m_shotTime = later;
    }
    m_lockMove.advance(tick.seconds);
    m_shotMove.advance(tick.seconds);
    m_effects.advance(m_lock && !m_shot ? &m_lock->settings().camera.handheld : nullptr, tick.seconds);
    runStack(tick);
}

void Layers::lockOn(const Mark& target, const Preset& preset, bool isAConversation, const Tick& now) {
    const MovingFraming from = moving(&Layers::m_gameplay, now);
    const Rotation heading = m_gameplay.pose.rotation;
    m_lock.emplace(target, preset, Outset{heading}, isAConversation, now, m_walls.surroundings());

    const LockOnPreset& settings = preset.settings();
    const double turn = wrapDegrees(m_lock->camera().pose.rotation.yaw - heading.yaw);
    const double time =
        settings.camera.holdAngle.enabled ? settings.timing.styleChangeTime : lockOnTime(settings.timing, turn);
    moveFrom(from, time, settings.transitions.lockCurve, Purpose::Arriving, now);
}

void Layers::switchTo(const Mark& target, const Tick& now) {
    m_lock->retarget(target, now, m_walls.surroundings());
    runStack(now);
}

void Layers::changePreset(const Preset& preset, const Tick& now) {
    // Only two presets are ever solved. What a third interrupts becomes a move from the picture on screen.
    const bool interrupts = m_lock->isBlending() || !m_lock->framer().suitsItsPreset();
    const MovingFraming from = interrupts ? moving(&Layers::m_gameplay, now) : MovingFraming{};
    const double time = m_lock->changePreset(preset, now, m_walls.surroundings());
    if (interrupts) {
        m_lock->finishBlend();
        moveFrom(from, time, Ease::Smooth, phase() == LockPhase::LockingOn ? Purpose::Arriving : Purpose::Blending,
                 now);
        return;
    }
    if (time <= 0) {
        m_cuts += m_shot ? 0U : 1U;
        m_walls.forget();
    }
    runStack(now);
}

void Layers::letGo(const Tick& now) {
    const MovingFraming from = moving(&Layers::m_gameplay, now);
    const LockOnPreset& settings = m_lock->settings();
    const bool heldAnAngle = settings.camera.holdAngle.enabled;
    const double time = heldAnAngle ? settings.timing.styleChangeTime : settings.timing.framingBlendTime;
    const Ease ease = settings.transitions.releaseCurve;
    const Purpose purpose = m_lock->isAConversation() ? Purpose::Blending : Purpose::Leaving;

    // From overhead the camera cranes back down to the tilt that the player had.
    const Rotation& onScreen = m_gameplay.pose.rotation;
    turnTo(m_rig, {heldAnAngle ? m_rig.heading.pitch : onScreen.pitch, onScreen.yaw});
    m_lock.reset();
    moveFrom(from, time, ease, purpose, now);
}

void Layers::changeShot(const std::optional<PlayShot>& next, double blendTime, const Tick& now) {
    // A shot that runs out is still moving as it does, which a look past its last key would miss.
    Layers ending = *this;
    if (m_shot) {
        constexpr double justBefore = 2e-5;
        ending.m_shotTime -= justBefore * m_shot->playRate;
        ending.runStack(now);
    }
    const MovingFraming from{framingOf(m_shown, m_player), ending.moving(&Layers::m_shown, now).rate};
    m_shot = next;
    m_shotTime = 0;
    m_shotMove = {};
    runStack(now);
    m_shotMove = Move(from, moving(&Layers::m_shown, now), blendTime, Ease::Smooth);
    m_cuts += m_shotMove.isRunning() ? 0U : 1U;
    runStack(now);
}

std::optional<double> Layers::shotTimeLeft() const {
    return m_shot && !m_shot->holdsLastKey ? std::optional((durationOf(*m_shot->shot) - m_shotTime) / m_shot->playRate)
                                           : std::nullopt;
}

void Layers::describe(Frame& frame, const Tick& now) const {
    frame.camera = m_shown;
    if (const Jolt jolt = m_effects.jolt(); sizeOf(jolt) > 0) {
        const Pose pose = jolted(m_shown.pose, jolt);
        frame.camera.pose = m_shot ? pose : turnedToKeep(pose, m_player, m_shown.pose, now.aspect());
    }
    frame.phase = phase();
    frame.showsShot = m_shot.has_value();
    frame.cuts = m_cuts;
    frame.effectsPlaying = m_effects.playing();
    describeLock(frame, m_lock ? &*m_lock : nullptr, now);
    frame.gave = gave();
    // On the way to a target they are meant to be.
    const bool hasArrived = frame.target && !m_shot && frame.gave.amount(Cause::Blend) == 0;
    frame.gave.note(Cause::OutOfFrame, hasArrived && !isWithin(frame.targetSpot, Spot(0.5)) ? 1 : 0);
    frame.gave.dropSlightMotion(missOf(frame, now.aspect()));
}

void Layers::runStack(const Tick& tick) {
    const CameraPose goal = m_lock ? m_lock->camera() : rigCamera(m_rig, tick.rig, tick.aspect());
    m_gameplay = m_lockMove.towards(goal, m_player);
    if (m_lockMove.isRunning() && m_lockMoveKeepsPlayer) {
        m_gameplay.pose = turnedToKeep(m_gameplay.pose, m_player, goal.pose, tick.aspect());
    }
    const double fieldOfView = m_gameplay.pose.fieldOfView;
    std::optional<Walls::Aim> aim;
    if (m_lock && turnerOf(m_lock->settings()) == Turner::Lock && !m_lock->isAConversation()) {
        aim = {m_lock->framer().framed().aim, m_lock->settings().dynamics.maxTurnRate};
    }
    m_walled = m_walls.keepOut(m_gameplay, std::max(fieldOfView, kicked(fieldOfView, m_effects.jolt())), aim, tick);
    m_shown = m_shotMove.towards(m_shot ? shotOver(m_walled, tick) : m_walled, m_player);
}

CameraPose Layers::shotOver(const CameraPose& beneath, const Tick& tick) const {
    CameraPose camera = sampleShot(*m_shot->shot, m_shotTime);
    camera.pose.fieldOfView = realFieldOfView(camera.pose.fieldOfView, tick.rig.aspectPolicy, tick.aspect());
    camera.arm = beneath.arm;
    return camera;
}

/// One layer's camera, with the velocity that it would have if nothing changed.
MovingFraming Layers::moving(CameraPose Layers::*layer, const Tick& now) const {
    constexpr double glimpse = 1e-5;
    Layers soon = *this;
    soon.advance({now.rig, now.scene, now.time + glimpse, glimpse, now.look * glimpse, now.look});
    return MovingFraming::between(framingOf(this->*layer, m_player), framingOf(soon.*layer, soon.m_player), glimpse);
}

void Layers::moveFrom(const MovingFraming& from, double duration, Ease ease, Purpose purpose, const Tick& now) {
    // On a copy, since walls would remember a camera that is never shown.
    Layers arrived = *this;
    arrived.m_lockMove = {};
    arrived.runStack(now);
    MovingFraming to = arrived.moving(&Layers::m_gameplay, now);
    if (m_lock && m_lock->framer().turnsItself()) {
        to.rate.channels[Framing::Yaw] = to.rate.channels[Framing::Pitch] = 0;
    }
    m_lockMove = Move(from, to, duration, ease);
    m_lockMovePurpose = purpose;
    m_lockMoveKeepsPlayer = isWithin(View(m_gameplay.pose, now.aspect()).spotOf(m_player), Spot(0.5));
    if (!m_lockMove.isRunning()) {
        m_cuts += m_shot ? 0U : 1U;
        m_walls.forget();
    }
    runStack(now);
}

LockPhase Layers::phase() const {
    const auto isMoving = [this](Purpose purpose) { return m_lockMove.isRunning() && m_lockMovePurpose == purpose; };
    if (m_lock && !m_lock->isAConversation()) {
        return isMoving(Purpose::Arriving) ? LockPhase::LockingOn : LockPhase::Locked;
    }
    return isMoving(Purpose::Leaving) ? LockPhase::LettingGo : LockPhase::Free;
}

Gave Layers::gave() const {
    if (m_shot) {
        return {};
    }
    Gave gave;
    // As the player sees it, so that a turn counts as well as a move.
    const auto seen = [this](const Pose& pose) { return axesOf(pose.rotation).toLocal(m_player - pose.position); };
    gave.note(Cause::Wall, m_walled.pose == m_gameplay.pose ? 0 : distance(seen(m_walled.pose), seen(m_gameplay.pose)));
    if (m_lock) {
        gave.note(m_lock->framer().framed().gave);
        gave.note(Cause::Blend, m_lockMove.isRunning() || m_shotMove.isRunning() || m_lock->isBlending() ? 1 : 0);
        gave.note(Cause::Effects, sizeOf(m_effects.jolt()));
    }
    return gave;
}

void describeLock(Frame& frame, const Lock* lock, const Tick& now) {
    const View view(frame.camera.pose, now.aspect());
    const Vec3 player = now.player();
    frame.playerSpot = view.spotOf(player);
    frame.target = frame.companion = std::nullopt;
    frame.facing.reset();
    frame.facingYaw.reset();
    frame.targetName.clear();
    frame.pointName.clear();
    if (!lock) {
        frame.targetPoint = 0;
        frame.targetSpot = frame.middleSpot = std::nullopt;
        frame.wanted.reset();
        frame.preset = {};
        frame.group = {};
        return;
    }

    const auto& [id, point] = lock->target();
    (lock->isAConversation() ? frame.companion : frame.target) = id;
    frame.targetPoint = point;
    frame.targetSpot = view.spotOf(lock->targetPoint());
    frame.middleSpot = view.spotOf((player + lock->targetPoint()) / 2.0);
    frame.wanted = lock->framer().framed().wanted;
    frame.preset = lock->framer().preset();
    frame.group = lock->framer().group();
    if (const Actor* actor = now.scene.find(id)) {
        frame.targetName = actor->name;
        if (point > 0 && point <= actor->lockPoints.size()) {
            frame.pointName = actor->lockPoints[point - 1].name;
        }
    }
    if (const CharacterFacing& character = lock->settings().camera.character; character.enabled) {
        frame.facing = character.faces;
        if (character.faces != Facing::Movement) {
            frame.facingYaw = character.faces == Facing::Aim ? frame.camera.pose.rotation.yaw
                                                             : rotationAlong(lock->targetPoint() - player).yaw;
        }
    }
}

} // namespace twoshot
