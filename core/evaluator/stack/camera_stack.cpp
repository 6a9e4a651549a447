#include "core/evaluator/stack/camera_stack.h"

#include "core/base/angles.h"
#include "core/evaluator/lockon/lock_timing.h"
#include "core/evaluator/projection/keep_in_frame.h"
#include "core/evaluator/shot/variants.h"

#include <utility>

namespace twoshot {
namespace {

Probe probeForShots(const Tick& now) {
    return {now.scene.input(), now.rig.walls, now.rig.walls.probeRadius};
}

} // namespace

void CameraStack::advance(const Tick& tick) {
    m_player = tick.player();
    // Look input is ignored during a shot, since the player cannot see its effect.
    const LookControl& look = m_view.settings().look;
    const Vec2 turn = showsShot() ? Vec2(0)
                                  : tick.turn * Vec2(look.yawSensitivity, look.pitchSensitivity) *
                                        Vec2(look.invertsYaw ? -1 : 1, look.invertsPitch ? -1 : 1);
    Tick ofView = tick.withRig(m_view.rig(), m_lockHasCamera ? Vec2(0) : turn);
    ofView.axes = showsShot() ? ViewAxes{} : tick.axes;
    m_view.advance(ofView, lookTargets(tick));
    if (m_lock) {
        m_lock->advance(tick.withRig(m_view.rig(), m_lockHasCamera ? turn : Vec2(0)), m_collision.floor());
    }

    if (const std::uint32_t cuts = m_shots.advance(tick); cuts > 0) {
        m_cuts += cuts;
        m_blendCollision.restart();
        if (m_shots.top()->hasEnteredBlock()) {
            const Probe probe = probeForShots(tick);
            m_shots.replaceTop(chooseVariant(*m_shots.top(), probe, tick));
            countSweepsOf(probe);
        }
    }
    m_inertialBlend.advance(tick.seconds);
    m_viewBlend.advance(tick.seconds);
    m_effects.advance(m_lock && !showsShot() ? &m_lock->settings().camera.handheld : nullptr, tick.seconds);
    const Rotation before = m_gameplayCamera.pose.rotation;
    runStack(tick, m_collisionClock.advance(tick.realSeconds));
    updatePlayerFade(tick);
    if (const Rotation& after = m_gameplayCamera.pose.rotation; tick.realSeconds > timeEpsilon) {
        m_turnRate = Vec2(wrapDegrees(after.yaw - before.yaw), after.pitch - before.pitch) / tick.realSeconds;
    }
}

void CameraStack::showView(const ActiveView& activeView, double blendTime, Ease ease, const Tick& now) {
    m_modifiers.follow(activeView, blendTime);
    if (!m_view.hasStarted()) {
        m_player = now.player();
        m_lastAim = {.yaw = now.scene.input().player.yaw};
        m_view.start(activeView, m_lastAim, now);
        runStack(now);
        return;
    }
    const bool lockHadCamera = m_lockHasCamera;
    const BlendStart from = blendStart(lockHadCamera || m_view.isThirdPerson(), now);
    const BlendStart fromAfterCollision = blendStart(false, now);
    m_view.start(activeView, headingForNextView(now), now);
    m_lockHasCamera = m_lock && wouldTakeCamera(m_lock->settings());
    if (m_lockHasCamera && lockHadCamera) {
        // The lock keeps the camera and only its rig's values change, so always blend.
        startBlend(from, std::max(blendTime, m_lock->settings().timing.blendTime), Ease::Smooth, BlendPurpose::Blending,
                   now);
    } else {
        startBlend(m_lockHasCamera || m_view.isThirdPerson() ? from : fromAfterCollision, blendTime, ease,
                   m_lockHasCamera ? BlendPurpose::Arriving : BlendPurpose::Blending, now);
    }
}

/// The player gets their own aim back after a view that gameplay asked for. After a volume's view the camera starts
/// behind them.
Rotation CameraStack::headingForNextView(const Tick& now) {
    const Rotation onScreen{.yaw = m_blended.pose.rotation.yaw};
    const ViewSource source = m_view.activeView().source;
    if (m_lockHasCamera || m_view.isThirdPerson() || m_view.isFirstPerson()) {
        m_lastAim = m_lockHasCamera ? onScreen : m_view.aim();
    } else if (source != ViewSource::Gameplay) {
        m_lastAim = source == ViewSource::Volume
                        ? Rotation{.yaw = now.scene.bodyOf(now.scene.input().player, now.time).yaw}
                        : onScreen;
    }
    return m_lastAim;
}

void CameraStack::keepView(const ActiveView& activeView, const Tick& now) {
    if (&activeView != &m_view.activeView() && activeView != m_view.activeView()) {
        const Pose before = m_view.camera().pose;
        m_modifiers.follow(activeView, defaultViewBlendTime);
        const BlendStart from = blendStart(m_lockHasCamera || m_view.isThirdPerson(), now);
        m_view.carryOn(activeView, now);
        // Values that are not damped, such as a pivot or a limit, are blended over three time constants.
        if (const double speed = m_view.settings().director.changeSpeed; speed > 0 && hasViewJumped(before)) {
            startBlend(from, 3 / speed, Ease::Smooth, BlendPurpose::Blending, now);
        } else {
            cutIfViewJumped(before, now);
        }
    }
    if (m_lock && wouldTakeCamera(m_lock->settings()) != m_lockHasCamera) {
        swapLockAndView(now);
    }
}

void CameraStack::changeStates(const std::function<void(StateStack&)>& change, const Tick& now) {
    const Pose before = m_view.camera().pose;
    change(m_view.states());
    m_view.advance(now, {});
    cutIfViewJumped(before, now);
}

void CameraStack::controlView(const ViewControl& control, const Tick& now) {
    const Pose before = m_view.camera().pose;
    m_view.control(control, now);
    cutIfViewJumped(before, now);
}

void CameraStack::lockOn(const TargetRef& target, const Preset& preset, bool isConversation, const Tick& now) {
    const LockOnPreset& settings = preset.settings();
    const BlendStart from = blendStart(m_view.isThirdPerson(), now);
    const Rotation heading = from.camera.pose.rotation;
    const bool hadCamera = std::exchange(m_lockHasCamera, wouldTakeCamera(settings));
    m_view.states().setLockedOn(!isConversation);
    m_view.advance(now, {});
    m_lock.emplace(target, preset, LockStart{heading}, isConversation, now, m_collision.floor());
    if (m_lockHasCamera || hadCamera) {
        const double turn = wrapDegrees(m_lock->camera().pose.rotation.yaw - heading.yaw);
        startBlend(from, timeBetweenViewAndLock(lockOnTime(settings.timing, turn)), settings.transitions.lockCurve,
                   BlendPurpose::Arriving, now);
    } else {
        runStack(now);
    }
}

void CameraStack::switchTo(const TargetRef& target, const Tick& now) {
    m_lock->retarget(target, now, m_collision.floor());
    runStack(now);
}

void CameraStack::changePreset(const Preset& preset, const Tick& now) {
    const bool changesHands = wouldTakeCamera(preset.settings()) != m_lockHasCamera;
    // At most two presets run at once. A third that interrupts their blend starts a new one from the pose on screen.
    const bool interrupts =
        changesHands || (m_lockHasCamera && (m_lock->isBlending() || !m_lock->framer().suitsPreset()));
    const BlendStart from = interrupts ? blendStart(!changesHands || m_view.isThirdPerson(), now) : BlendStart{};
    const double time = m_lock->changePreset(preset, now, m_collision.floor());
    if (interrupts) {
        m_lock->finishBlend();
        if (changesHands) {
            m_lockHasCamera = !m_lockHasCamera;
            returnHeadingToView(from.camera.pose.rotation, now);
        }
        const bool arrives = changesHands ? m_lockHasCamera : phase() == LockPhase::LockingOn;
        startBlend(from, time, Ease::Smooth, arrives ? BlendPurpose::Arriving : BlendPurpose::Blending, now);
        return;
    }
    if (time <= 0 && m_lockHasCamera) {
        registerCut();
    }
    runStack(now);
}

void CameraStack::letGo(const Tick& now) {
    const BlendStart from = blendStart(m_view.isThirdPerson(), now);
    const LockOnPreset& settings = m_lock->settings();
    const double time = timeBetweenViewAndLock(settings.timing.framingBlendTime);
    const Ease ease = settings.transitions.releaseCurve;
    const BlendPurpose purpose = m_lock->isConversation() ? BlendPurpose::Blending : BlendPurpose::Leaving;
    const bool hadCamera = std::exchange(m_lockHasCamera, false);
    m_view.states().setLockedOn(false);
    m_view.advance(now, {});
    if (hadCamera) {
        returnHeadingToView(from.camera.pose.rotation, now);
    }
    m_lock.reset();
    if (hadCamera) {
        startBlend(from, time, ease, purpose, now);
    } else {
        runStack(now);
    }
}

template <class Change>
void CameraStack::changeShots(Change change, const Tick& now) {
    CameraStack before = *this;
    const std::optional<ShotStack::Handover> handover = change();
    const auto isGameplay = [](const ShotStack& shots) { return !shots.top() || !shots.top()->hasCamera(); };
    if (!handover || (isGameplay(before.m_shots) && isGameplay(m_shots))) {
        runShots(now);
        return;
    }
    // A shake that is cut short eases away with the blend.
    CameraPose onScreen = m_shown;
    onScreen.pose = withShake(
        m_shown.pose,
        {before.showsShot() ? before.m_shots.top()->shake() * now.scene.input().options.motionScale : Vec2(0)});
    const ScreenCover coverBefore = before.m_shots.screenCover(now.aspect());
    m_shots.cutFrom(m_shown);
    const CameraPose goal = m_shots.applyTo(m_afterModifiers, now);
    const BlendRoute route = routeBetween(onScreen, goal, now);
    const std::optional<ActorId>& subject = route.subject;
    if (before.showsShot()) {
        before.m_shots.stepBack();
        before.runShots(now);
    }
    const MovingFraming from{framingOf(onScreen, pointOf(subject, now).value_or(m_player)),
                             before.framingWithVelocity(&CameraStack::m_shown, now, subject).rate};
    // The blend targets the camera as keyed, and collision is applied to the result.
    m_shots.blend(Blend(from, handover->timeToTurn(onScreen.pose.rotation, goal.pose.rotation), handover->curve, route),
                  *handover, subject, coverBefore);
    if (m_shots.isBlending() && m_shots.avoidingWalls()) {
        m_blendCollision.restartAt(onScreen.pose.position);
    } else {
        m_blendCollision.restart();
    }
    runShots(now);
    m_cuts += m_shots.isBlending() || m_shown.pose == onScreen.pose ? 0U : 1U;
}

void CameraStack::playShot(const PlayShot& request, const Tick& now) {
    const std::optional<ActorId> locked = m_lock ? std::optional(m_lock->target().actor) : std::nullopt;
    const Probe probe = probeForShots(now);
    changeShots([&] { return m_shots.add(chooseVariant({request, locked, now}, probe, now)); }, now);
    countSweepsOf(probe);
}

void CameraStack::countSweepsOf(const Probe& probe) {
    m_collision.addSweeps(probe.sweepCount());
    m_blendCollision.addSweeps(probe.sweepCount());
}

void CameraStack::playAutoView(const PlayAutoView& request, const Tick& now) {
    changeShots([&] { return m_shots.add(ShotPlayer(request)); }, now);
}

bool CameraStack::retimeShot(Handle action, ActorId actor, double time, double playRate, const Tick& now) {
    const bool isPlaying = m_shots.retime(action, actor, time, playRate);
    runShots(now);
    return isPlaying;
}

void CameraStack::beginOverride(const BeginOverride& request, const Tick& now) {
    changeShots([&] { return m_shots.add(ShotPlayer(request)); }, now);
}

void CameraStack::moveOverride(const MoveOverride& request, const Tick& now) {
    m_shots.moveOverride(request);
    runShots(now);
}

void CameraStack::endShots(const std::function<bool(const ShotPlayer&)>& hasEnded, const Tick& now) {
    changeShots([&] { return m_shots.endThose(hasEnded); }, now);
}

/// Whether a lock with this preset would take the camera from the active view. One that only turns to look takes it
/// only from a third-person view.
bool CameraStack::wouldTakeCamera(const LockOnPreset& preset) const {
    const CameraChanges& camera = preset.camera;
    const bool hasCamera = preset.twoShot.enabled || camera.holdAngle.enabled || camera.armLength || camera.rig.enabled;
    return preset.director.rigPriority >= m_view.activeView().priority && !m_view.usesHeadset() &&
           (hasCamera || m_view.isThirdPerson() || m_view.activeView().isExternal);
}

double CameraStack::timeBetweenViewAndLock(double defaultTime) const {
    const LockOnPreset& preset = m_lock->settings();
    if (preset.camera.holdAngle.enabled != m_view.isTopDown()) {
        return preset.timing.styleChangeTime;
    }
    // A view that is not third person may be far from the lock's camera, so it gets at least its own blend time.
    return m_view.isThirdPerson() || m_view.activeView().isExternal
               ? defaultTime
               : std::max(defaultTime, blendTimeOf(m_view.settings().director));
}

LookTargets CameraStack::lookTargets(const Tick& tick) const {
    const auto pointOf = [&](const TargetRef& target) {
        const Actor* actor = tick.scene.find(target.actor);
        return actor ? std::optional(tick.scene.pointOf(*actor, target.point, tick.time)) : std::nullopt;
    };
    if (showsShot() || m_lockHasCamera) {
        return {};
    }
    if (m_lock) {
        return {.lockTarget = pointOf(m_lock->target())};
    }
    return {.softTarget = m_softTarget ? pointOf(*m_softTarget) : std::nullopt};
}

void CameraStack::runStack(const Tick& given, CollisionTick due) {
    const Tick tick = given.withRig(m_view.rig(), given.turn);
    const CameraPose& goal = m_lockHasCamera ? m_lock->camera() : m_view.camera();
    m_gameplayCamera = m_inertialBlend.towards(goal, m_player);
    if (m_inertialBlend.isRunning() && m_blendKeepsPlayer) {
        m_gameplayCamera.pose = turnedToKeep(m_gameplayCamera.pose, m_player, goal.pose, tick.aspect());
    }
    if (m_skipsCollision) {
        return;
    }
    if (const Input& input = tick.scene.input(); input.obstacles || input.props || m_collision.floor()) {
        m_afterCollision = m_collision.resolve(m_gameplayCamera, collisionRequest(tick), tick, due);
        m_cuts += m_collision.hasCut() && !showsShot() ? 1U : 0U;
    } else {
        m_afterCollision = m_gameplayCamera;
    }
    m_blended = m_viewBlend.towards(m_afterCollision, tick);
    m_afterModifiers =
        m_view.usesHeadset()
            ? m_blended
            : m_modifiers.applyTo(m_blended, {tick, m_view.subjectPoint(), m_view.velocity(),
                                              m_view.isFirstPerson() && !m_lockHasCamera, m_lockHasCamera});
    if (m_afterModifiers.pose.position != m_blended.pose.position && tick.rig.walls.enabled &&
        (isBlendingCamera() || usesCollision())) {
        m_afterModifiers.pose.position = nudgedClear(m_afterModifiers.pose, m_blended.pose.position, tick);
    }
    runShots(tick, due);
}

void CameraStack::runShots(const Tick& given, CollisionTick due) {
    const Tick tick = given.withRig(m_view.rig(), given.turn);
    m_afterShots = m_shots.applyTo(m_afterModifiers, tick);
    m_shown = m_blendCollision.resolve(m_afterShots, blendCollisionConstraint(tick), tick, due);
    m_cuts += m_blendCollision.hasCut() ? 1U : 0U;
}

void CameraStack::registerCut() {
    m_cuts += showsShot() ? 0U : 1U;
    m_collision.restart();
    if (!showsShot()) {
        m_blendCollision.restart();
    }
    m_modifiers.forget();
}

bool CameraStack::hasViewJumped(const Pose& before) const {
    constexpr double epsilon = 1e-6;
    const Pose& after = m_view.camera().pose;
    return !m_lockHasCamera && distance(before.position, after.position) +
                                       std::abs(before.fieldOfView - after.fieldOfView) +
                                       std::abs(before.rotation.pitch - after.rotation.pitch) >
                                   epsilon;
}

/// Counts a cut if the view moved. Collision is not restarted, since the arm is the same one.
void CameraStack::cutIfViewJumped(const Pose& before, const Tick& now) {
    m_cuts += hasViewJumped(before) && !showsShot() ? 1U : 0U;
    runStack(now);
}

/// Passes the camera between the lock and the view after their priorities have changed order.
void CameraStack::swapLockAndView(const Tick& now) {
    const BlendStart from = blendStart(m_view.isThirdPerson(), now);
    m_lockHasCamera = !m_lockHasCamera;
    returnHeadingToView(from.camera.pose.rotation, now);
    startBlend(from, m_lock->settings().timing.blendTime, Ease::Smooth,
               m_lockHasCamera ? BlendPurpose::Arriving : BlendPurpose::Blending, now);
}

/// Gives the view the heading on screen. After a held angle, or in first person, the player's own pitch is restored.
void CameraStack::returnHeadingToView(const Rotation& onScreen, const Tick& now) {
    const bool keepsTilt = m_lock->settings().camera.holdAngle.enabled || m_view.isFirstPerson();
    m_view.turnTo({keepsTilt ? m_view.aim().pitch : onScreen.pitch - m_view.tilt(), onScreen.yaw}, now);
}

/// The camera at one stage of the stack, with its velocity. It is found by advancing a copy very slightly.
MovingFraming CameraStack::framingWithVelocity(CameraPose CameraStack::*layer, const Tick& now,
                                               std::optional<ActorId> subject) const {
    constexpr double sampleTime = 1e-5;
    const Tick next{
        now.rig,    now.scene, now.time + sampleTime, sampleTime, now.look * sampleTime, now.look, sampleTime,
        sampleTime, now.axes};
    CameraStack soon = *this;
    soon.m_skipsCollision = layer == &CameraStack::m_gameplayCamera;
    soon.advance(next);
    return MovingFraming::between(
        framingOf(this->*layer, subject ? pointOf(subject, now).value_or(m_player) : m_player),
        framingOf(soon.*layer, pointOf(subject, next).value_or(soon.m_player)), sampleTime);
}

CameraStack::BlendStart CameraStack::blendStart(bool staysThirdPerson, const Tick& now) const {
    const bool isAfterCollision = !staysThirdPerson || m_viewBlend.isRunning();
    // An inertial blend is relative to the player on screen, so it can take over only if they are on screen.
    const bool takesOver = !isAfterCollision && m_lockHasCamera && m_collision.hasTurned() &&
                           isWithin(View(m_afterCollision.pose, now.aspect()).spotOf(m_player), Spot(0.5));
    CameraPose CameraStack::*const layer =
        isAfterCollision ? &CameraStack::m_blended
                         : (takesOver ? &CameraStack::m_afterCollision : &CameraStack::m_gameplayCamera);
    return {framingWithVelocity(layer, now), this->*layer, isAfterCollision, takesOver};
}

void CameraStack::startBlend(const BlendStart& from, double duration, Ease ease, BlendPurpose purpose,
                             const Tick& now) {
    if (from.isAfterCollision) {
        m_collision.restart();
    }
    // The goal is found on a copy, so that collision keeps no state from a camera that is never shown.
    CameraStack arrived = *this;
    arrived.m_skipsCollision = !from.isAfterCollision;
    arrived.m_inertialBlend = {};
    arrived.m_viewBlend = {};
    arrived.m_blendCollision.restart();
    arrived.advance(now);
    m_inertialBlend = {};
    m_viewBlend = {};
    m_blendPurpose = purpose;
    if (from.takesOverCollision) {
        m_collision.restartAt(from.camera.pose.position);
    }
    if (from.isAfterCollision) {
        m_viewBlend = ViewBlend(from.camera, from.framing.rate, arrived.m_afterCollision, duration, ease, now);
        if (m_viewBlend.avoidsWalls() && !m_blendCollision.isActive() && !showsShot()) {
            m_blendCollision.restartAt(m_shown.pose.position);
        }
    } else {
        MovingFraming to = arrived.framingWithVelocity(&CameraStack::m_gameplayCamera, now);
        if (m_lockHasCamera && m_lock->framer().turnsItself()) {
            to.rate.channels[Framing::Yaw] = to.rate.channels[Framing::Pitch] = 0;
        }
        m_inertialBlend = InertialBlend(from.framing, to, duration, ease);
        m_blendKeepsPlayer = isWithin(View(from.camera.pose, now.aspect()).spotOf(m_player), Spot(0.5));
    }
    if (!isBlendingCamera()) {
        registerCut();
    }
    if (m_lock) {
        m_lock->advance(now.withRig(m_view.rig(), Vec2(0)), m_collision.floor());
    }
    runStack(now);
}

} // namespace twoshot
