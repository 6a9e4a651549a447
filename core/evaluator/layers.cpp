#include "core/evaluator/layers.h"

#include "core/base/angles.h"
#include "core/evaluator/keep_in_frame.h"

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
    const Tick steering{tick.rig, tick.scene, tick.time, tick.seconds, showsShot() ? Vec2(0) : tick.turn, tick.look};
    if (m_lock) {
        m_lock->advance(steering, m_walls.surroundings());
    } else {
        turnTo(m_rig, {m_rig.heading.pitch + steering.turn.y, m_rig.heading.yaw + steering.turn.x});
    }
    m_cuts += m_shots.advance(tick);
    m_lockMove.advance(tick.seconds);

    m_effects.advance(m_lock && !showsShot() ? &m_lock->settings().camera.handheld : nullptr, tick.seconds);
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
        m_cuts += showsShot() ? 0U : 1U;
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

template <class Change>
void Layers::changeShots(Change change, const Tick& now) {
    Layers before = *this;
    const std::optional<ShotStack::Handover> handover = change();
    if (!handover) {
        runStack(now);
        return;
    }
    // A shake that is cut short eases away with the blend.
    CameraPose onScreen = m_shown;
    onScreen.pose = jolted(m_shown.pose, {before.showsShot() ? before.m_shots.top()->shake() : Vec2(0)});
    m_shots.cutFrom(m_shown);
    runStack(now);

    const auto [subject, lift] = routeBetween(onScreen, m_shown, now);
    before.m_shots.stepBack();
    before.runStack(now);
    const MovingFraming from{framingOf(onScreen, pointOf(subject, now).value_or(m_player)),
                             before.moving(&Layers::m_shown, now, subject).rate};
    // The blend closes on the camera as keyed, and walls act on what comes of that.
    m_shots.blend(Blend(from, handover->time, Ease::Smooth, lift), *handover, subject);
    m_cuts += m_shots.isBlending() || m_shown.pose == onScreen.pose ? 0U : 1U;
    runStack(now);
}

void Layers::playShot(const PlayShot& request, const Tick& now) {
    const std::optional<ActorId> locked = m_lock ? std::optional(m_lock->target().actor) : std::nullopt;
    changeShots([&] { return m_shots.add({request, locked, now}); }, now);
}

void Layers::beginOverride(const BeginOverride& request, const Tick& now) {
    changeShots([&] { return m_shots.add(ShotPlayer(request)); }, now);
}

void Layers::moveOverride(const MoveOverride& request, const Tick& now) {
    m_shots.moveOverride(request);
    runStack(now);
}

void Layers::endShots(const std::function<bool(const ShotPlayer&)>& hasEnded, const Tick& now) {
    changeShots([&] { return m_shots.endThose(hasEnded); }, now);
}

void Layers::describe(Frame& frame, const Tick& now) const {
    frame.camera = m_shown;
    if (const Jolt sum = jolt(); sizeOf(sum) > 0) {
        const Pose pose = jolted(m_shown.pose, sum);
        frame.camera.pose = showsShot() ? pose : turnedToKeep(pose, m_player, m_shown.pose, now.aspect());
    }
    frame.phase = phase();
    frame.showsShot = showsShot();
    frame.shot = {.steady = m_shown.pose};
    if (showsShot()) {
        m_shots.top()->describe(frame.shot);
    }
    frame.timeScale = m_shots.timeScaleOver({now.rig, now.scene, now.time});
    frame.cuts = m_cuts;
    frame.effectsPlaying = m_effects.playing();
    describeLock(frame, m_lock ? &*m_lock : nullptr, now);
    frame.gave = gave();
    frame.gave.note(Cause::Unsolved, frame.shot.fault == ShotFault::None ? 0 : 1);
    // On the way to a target they are meant to be.
    const bool hasArrived = frame.target && !showsShot() && frame.gave.amount(Cause::Blend) == 0;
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
    m_walled = m_walls.keepOut(m_gameplay, std::max(fieldOfView, kicked(fieldOfView, m_effects.jolt())), aim,
                               {m_player, tick.rig.walls}, tick);
    m_keyed = m_shots.over(m_walled, tick);
    m_shown = m_shots.keptOutOfWalls(m_keyed, tick);
}

Jolt Layers::jolt() const {
    Jolt sum = m_effects.jolt();
    sum.turn += showsShot() ? m_shots.top()->shake() : Vec2(0);
    return sum;
}

/// One layer's camera, with the velocity that it would have if nothing changed.
MovingFraming Layers::moving(CameraPose Layers::*layer, const Tick& now, std::optional<ActorId> subject) const {
    constexpr double glimpse = 1e-5;
    const Tick next{now.rig, now.scene, now.time + glimpse, glimpse, now.look * glimpse, now.look};
    Layers soon = *this;
    soon.advance(next);
    return MovingFraming::between(
        framingOf(this->*layer, subject ? pointOf(subject, now).value_or(m_player) : m_player),
        framingOf(soon.*layer, pointOf(subject, next).value_or(soon.m_player)), glimpse);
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
        m_cuts += showsShot() ? 0U : 1U;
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
    Gave gave;
    gave.note(Cause::Wall, distance(m_shown.pose.position, m_keyed.pose.position));
    if (showsShot()) {
        return gave;
    }
    // As the player sees it, so that a turn counts as well as a move.
    const auto seen = [this](const Pose& pose) { return axesOf(pose.rotation).toLocal(m_player - pose.position); };
    gave.note(Cause::Wall, m_walled.pose == m_gameplay.pose ? 0 : distance(seen(m_walled.pose), seen(m_gameplay.pose)));
    if (m_lock) {
        gave.note(m_lock->framer().framed().gave);
        gave.note(Cause::Blend, m_lockMove.isRunning() || m_shots.isBlending() || m_lock->isBlending() ? 1 : 0);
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
