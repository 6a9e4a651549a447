#include "core/evaluator/layers.h"

#include "core/base/angles.h"
#include "core/evaluator/keep_in_frame.h"
#include "core/evaluator/shot/variants.h"

#include <utility>

namespace twoshot {

void Layers::advance(const Tick& tick) {
    m_player = tick.player();
    // Under a shot the player cannot see what they would be steering.
    const LookControl& look = m_view.settings().look;
    const Vec2 turn = showsShot() ? Vec2(0)
                                  : tick.turn * Vec2(look.yawSensitivity, look.pitchSensitivity) *
                                        Vec2(look.invertsYaw ? -1 : 1, look.invertsPitch ? -1 : 1);
    Tick ofTheView = tick.over(m_view.rig(), m_lockFrames ? Vec2(0) : turn);
    ofTheView.axes = showsShot() ? ViewAxes{} : tick.axes;
    m_view.advance(ofTheView, attention(tick));
    if (m_lock) {
        m_lock->advance(tick.over(m_view.rig(), m_lockFrames ? turn : Vec2(0)), m_collision.floor());
    }

    if (const std::uint32_t cuts = m_shots.advance(tick); cuts > 0) {
        m_cuts += cuts;
        m_blendCollision.restart();
    }
    m_move.advance(tick.seconds);
    m_viewBlend.advance(tick.seconds);
    m_effects.advance(m_lock && !showsShot() ? &m_lock->settings().camera.handheld : nullptr, tick.seconds);
    const Rotation before = m_gameplay.pose.rotation;
    runStack(tick, m_collisionClock.advance(tick.realSeconds));
    fadeThePlayer(tick);
    if (const Rotation& after = m_gameplay.pose.rotation; tick.realSeconds > instant) {
        m_turnRate = Vec2(wrapDegrees(after.yaw - before.yaw), after.pitch - before.pitch) / tick.realSeconds;
    }
}

void Layers::showView(const Showing& showing, double blendTime, Ease ease, const Tick& now) {
    m_modifiers.follow(showing, blendTime);
    if (!m_view.hasStarted()) {
        m_player = now.player();
        m_lastAim = {.yaw = now.scene.input().player.yaw};
        m_view.start(showing, m_lastAim, now);
        runStack(now);
        return;
    }
    const bool lockFramed = m_lockFrames;
    const Departure from = departure(lockFramed || m_view.isOnAnArm(), now);
    const Departure fromAbove = departure(false, now);
    m_view.start(showing, headingForTheNextView(now), now);
    m_lockFrames = m_lock && wouldFrame(m_lock->settings());
    if (m_lockFrames && lockFramed) {
        // Only what the lock takes from the rig has changed, so it does not cut.
        moveFrom(from, std::max(blendTime, m_lock->settings().timing.blendTime), Ease::Smooth, Purpose::Blending, now);
    } else {
        moveFrom(m_lockFrames || m_view.isOnAnArm() ? from : fromAbove, blendTime, ease,
                 m_lockFrames ? Purpose::Arriving : Purpose::Blending, now);
    }
}

/// The player keeps their own aim, and gets it back after gameplay has shown them something. Out of a volume they are
/// followed from behind.
Rotation Layers::headingForTheNextView(const Tick& now) {
    const Rotation onScreen{.yaw = m_blended.pose.rotation.yaw};
    const ViewSource source = m_view.showing().source;
    if (m_lockFrames || m_view.isOnAnArm() || m_view.isInTheHead()) {
        m_lastAim = m_lockFrames ? onScreen : m_view.aim();
    } else if (source != ViewSource::Gameplay) {
        m_lastAim = source == ViewSource::Volume
                        ? Rotation{.yaw = now.scene.bodyOf(now.scene.input().player, now.time).yaw}
                        : onScreen;
    }
    return m_lastAim;
}

void Layers::keepView(const Showing& showing, const Tick& now) {
    if (&showing != &m_view.showing() && showing != m_view.showing()) {
        const Pose before = m_view.camera().pose;
        m_modifiers.follow(showing, usualViewBlendTime);
        const Departure from = departure(m_lockFrames || m_view.isOnAnArm(), now);
        m_view.carryOn(showing, now);
        // What does not ease, such as a pivot or a limit, takes three of the same time constants to arrive.
        if (const double speed = m_view.settings().director.changeSpeed; speed > 0 && hasTheViewJumped(before)) {
            moveFrom(from, 3 / speed, Ease::Smooth, Purpose::Blending, now);
        } else {
            cutIfTheViewJumped(before, now);
        }
    }
    if (m_lock && wouldFrame(m_lock->settings()) != m_lockFrames) {
        settleWhoFrames(now);
    }
}

void Layers::changeStates(const std::function<void(StateStack&)>& change, const Tick& now) {
    const Pose before = m_view.camera().pose;
    change(m_view.states());
    m_view.advance(now, {});
    cutIfTheViewJumped(before, now);
}

void Layers::controlView(const ViewControl& control, const Tick& now) {
    const Pose before = m_view.camera().pose;
    m_view.control(control, now);
    cutIfTheViewJumped(before, now);
}

void Layers::lockOn(const Mark& target, const Preset& preset, bool isAConversation, const Tick& now) {
    const LockOnPreset& settings = preset.settings();
    const Departure from = departure(m_view.isOnAnArm(), now);
    const Rotation heading = from.camera.pose.rotation;
    const bool wasFramed = std::exchange(m_lockFrames, wouldFrame(settings));
    m_view.states().setLockedOn(!isAConversation);
    m_view.advance(now, {});
    m_lock.emplace(target, preset, Outset{heading}, isAConversation, now, m_collision.floor());
    if (m_lockFrames || wasFramed) {
        const double turn = wrapDegrees(m_lock->camera().pose.rotation.yaw - heading.yaw);
        moveFrom(from, timeBetweenViewAndLock(lockOnTime(settings.timing, turn)), settings.transitions.lockCurve,
                 Purpose::Arriving, now);
    } else {
        runStack(now);
    }
}

void Layers::switchTo(const Mark& target, const Tick& now) {
    m_lock->retarget(target, now, m_collision.floor());
    runStack(now);
}

void Layers::changePreset(const Preset& preset, const Tick& now) {
    const bool changesHands = wouldFrame(preset.settings()) != m_lockFrames;
    // Only two presets are ever solved. What a third interrupts becomes a move from the picture on screen.
    const bool interrupts =
        changesHands || (m_lockFrames && (m_lock->isBlending() || !m_lock->framer().suitsItsPreset()));
    const Departure from = interrupts ? departure(!changesHands || m_view.isOnAnArm(), now) : Departure{};
    const double time = m_lock->changePreset(preset, now, m_collision.floor());
    if (interrupts) {
        m_lock->finishBlend();
        if (changesHands) {
            m_lockFrames = !m_lockFrames;
            handBack(from.camera.pose.rotation, now);
        }
        const bool arrives = changesHands ? m_lockFrames : phase() == LockPhase::LockingOn;
        moveFrom(from, time, Ease::Smooth, arrives ? Purpose::Arriving : Purpose::Blending, now);
        return;
    }
    if (time <= 0 && m_lockFrames) {
        noteCut();
    }
    runStack(now);
}

void Layers::letGo(const Tick& now) {
    const Departure from = departure(m_view.isOnAnArm(), now);
    const LockOnPreset& settings = m_lock->settings();
    const double time = timeBetweenViewAndLock(settings.timing.framingBlendTime);
    const Ease ease = settings.transitions.releaseCurve;
    const Purpose purpose = m_lock->isAConversation() ? Purpose::Blending : Purpose::Leaving;
    const bool wasFramed = std::exchange(m_lockFrames, false);
    m_view.states().setLockedOn(false);
    m_view.advance(now, {});
    if (wasFramed) {
        handBack(from.camera.pose.rotation, now);
    }
    m_lock.reset();
    if (wasFramed) {
        moveFrom(from, time, ease, purpose, now);
    } else {
        runStack(now);
    }
}

template <class Change>
void Layers::changeShots(Change change, const Tick& now) {
    Layers before = *this;
    const std::optional<ShotStack::Handover> handover = change();
    const auto isGameplay = [](const ShotStack& shots) { return !shots.top() || !shots.top()->hasACamera(); };
    if (!handover || (isGameplay(before.m_shots) && isGameplay(m_shots))) {
        runShots(now);
        return;
    }
    // A shake that is cut short eases away with the blend.
    CameraPose onScreen = m_shown;
    onScreen.pose =
        jolted(m_shown.pose,
               {before.showsShot() ? before.m_shots.top()->shake() * now.scene.input().options.motionScale : Vec2(0)});
    m_shots.cutFrom(m_shown);
    const CameraPose goal = m_shots.over(m_modified, now);
    const BlendRoute route = routeBetween(onScreen, goal, now);
    const std::optional<ActorId>& subject = route.subject;
    if (before.showsShot()) {
        before.m_shots.stepBack();
        before.runShots(now);
    }
    const MovingFraming from{framingOf(onScreen, pointOf(subject, now).value_or(m_player)),
                             before.moving(&Layers::m_shown, now, subject).rate};
    // The blend closes on the camera as keyed, and collision acts on what comes of that.
    m_shots.blend(Blend(from, handover->timeToTurn(onScreen.pose.rotation, goal.pose.rotation), Ease::Smooth, route),
                  *handover, subject);
    if (m_shots.isBlending() && m_shots.avoidingWalls()) {
        m_blendCollision.restartAt(onScreen.pose.position);
    } else {
        m_blendCollision.restart();
    }
    runShots(now);
    m_cuts += m_shots.isBlending() || m_shown.pose == onScreen.pose ? 0U : 1U;
}

void Layers::playShot(const PlayShot& request, const Tick& now) {
    const std::optional<ActorId> locked = m_lock ? std::optional(m_lock->target().actor) : std::nullopt;
    const Probe probe(now.scene.input(), now.rig.walls, now.rig.walls.probeRadius);
    changeShots([&] { return m_shots.add(chooseVariant({request, locked, now}, probe, now)); }, now);
    m_collision.countAlso(probe.sweepCount());
    m_blendCollision.countAlso(probe.sweepCount());
}

void Layers::playAutoView(const PlayAutoView& request, const Tick& now) {
    changeShots([&] { return m_shots.add(ShotPlayer(request)); }, now);
}

bool Layers::retimeShot(Handle action, ActorId actor, double time, double playRate, const Tick& now) {
    const bool isPlaying = m_shots.retime(action, actor, time, playRate);
    runShots(now);
    return isPlaying;
}

void Layers::beginOverride(const BeginOverride& request, const Tick& now) {
    changeShots([&] { return m_shots.add(ShotPlayer(request)); }, now);
}

void Layers::moveOverride(const MoveOverride& request, const Tick& now) {
    m_shots.moveOverride(request);
    runShots(now);
}

void Layers::endShots(const std::function<bool(const ShotPlayer&)>& hasEnded, const Tick& now) {
    changeShots([&] { return m_shots.endThose(hasEnded); }, now);
}

/// A lock that only turns to look has no camera of its own to offer a view without an arm.
bool Layers::wouldFrame(const LockOnPreset& preset) const {
    const CameraChanges& camera = preset.camera;
    const bool hasACamera =
        preset.twoShot.enabled || camera.holdAngle.enabled || camera.armLength || camera.rig.enabled;
    return preset.director.rigPriority >= m_view.showing().priority && !m_view.isInAHeadset() &&
           (hasACamera || m_view.isOnAnArm() || m_view.showing().isExternal);
}

double Layers::timeBetweenViewAndLock(double usual) const {
    const LockOnPreset& preset = m_lock->settings();
    if (preset.camera.holdAngle.enabled != m_view.isOverhead()) {
        return preset.timing.styleChangeTime;
    }
    // Any other view may be a long way from the lock.
    return m_view.isOnAnArm() || m_view.showing().isExternal ? usual
                                                             : std::max(usual, blendTimeOf(m_view.settings().director));
}

Attention Layers::attention(const Tick& tick) const {
    const auto pointOf = [&](const Mark& mark) {
        const Actor* actor = tick.scene.find(mark.actor);
        return actor ? std::optional(tick.scene.pointOf(*actor, mark.point, tick.time)) : std::nullopt;
    };
    if (showsShot() || m_lockFrames) {
        return {};
    }
    if (m_lock) {
        return {.lockTarget = pointOf(m_lock->target())};
    }
    return {.softTarget = m_softTarget ? pointOf(*m_softTarget) : std::nullopt};
}

void Layers::runStack(const Tick& given, CollisionTick due) {
    const Tick tick = given.over(m_view.rig(), given.turn);
    const CameraPose& goal = m_lockFrames ? m_lock->camera() : m_view.camera();
    m_gameplay = m_move.towards(goal, m_player);
    if (m_move.isRunning() && m_moveKeepsPlayer) {
        m_gameplay.pose = turnedToKeep(m_gameplay.pose, m_player, goal.pose, tick.aspect());
    }
    if (m_stopsBeforeWalls) {
        return;
    }
    if (const Input& input = tick.scene.input(); input.obstacles || input.props || m_collision.floor()) {
        m_walled = m_collision.resolve(m_gameplay, collisionRequest(tick), tick, due);
        m_cuts += m_collision.hasCut() && !showsShot() ? 1U : 0U;
    } else {
        m_walled = m_gameplay;
    }
    m_blended = m_viewBlend.towards(m_walled, tick);
    m_modified = m_view.isInAHeadset()
                     ? m_blended
                     : m_modifiers.over(m_blended, {tick, m_view.subjectsPoint(), m_view.velocity(),
                                                    m_view.isInTheHead() && !m_lockFrames, m_lockFrames});
    if (m_modified.pose.position != m_blended.pose.position && tick.rig.walls.enabled && (isMoving() || usesWalls())) {
        m_modified.pose.position = nudgedClear(m_modified.pose, m_blended.pose.position, tick);
    }
    runShots(tick, due);
}

void Layers::runShots(const Tick& given, CollisionTick due) {
    const Tick tick = given.over(m_view.rig(), given.turn);
    m_keyed = m_shots.over(m_modified, tick);
    m_shown = m_blendCollision.resolve(m_keyed, blendCollisionWish(tick), tick, due);
    m_cuts += m_blendCollision.hasCut() ? 1U : 0U;
}

void Layers::noteCut() {
    m_cuts += showsShot() ? 0U : 1U;
    m_collision.restart();
    if (!showsShot()) {
        m_blendCollision.restart();
    }
    m_modifiers.forget();
}

bool Layers::hasTheViewJumped(const Pose& before) const {
    constexpr double rounding = 1e-6;
    const Pose& after = m_view.camera().pose;
    return !m_lockFrames && distance(before.position, after.position) +
                                    std::abs(before.fieldOfView - after.fieldOfView) +
                                    std::abs(before.rotation.pitch - after.rotation.pitch) >
                                rounding;
}

/// It is still the same arm, so the walls carry on as they were.
void Layers::cutIfTheViewJumped(const Pose& before, const Tick& now) {
    m_cuts += hasTheViewJumped(before) && !showsShot() ? 1U : 0U;
    runStack(now);
}

/// A priority has changed, and the lock and the view have changed places.
void Layers::settleWhoFrames(const Tick& now) {
    const Departure from = departure(m_view.isOnAnArm(), now);
    m_lockFrames = !m_lockFrames;
    handBack(from.camera.pose.rotation, now);
    moveFrom(from, m_lock->settings().timing.blendTime, Ease::Smooth,
             m_lockFrames ? Purpose::Arriving : Purpose::Blending, now);
}

/// From overhead, or into the player's head, the camera goes back to the tilt that the player had.
void Layers::handBack(const Rotation& onScreen, const Tick& now) {
    const bool keepsItsTilt = m_lock->settings().camera.holdAngle.enabled || m_view.isInTheHead();
    m_view.turnTo({keepsItsTilt ? m_view.aim().pitch : onScreen.pitch - m_view.tilt(), onScreen.yaw}, now);
}

/// One layer's camera, with the velocity that it would have if nothing changed.
MovingFraming Layers::moving(CameraPose Layers::*layer, const Tick& now, std::optional<ActorId> subject) const {
    constexpr double glimpse = 1e-5;
    const Tick next{now.rig, now.scene, now.time + glimpse, glimpse, now.look * glimpse, now.look, glimpse,
                    glimpse, now.axes};
    Layers soon = *this;
    soon.m_stopsBeforeWalls = layer == &Layers::m_gameplay;
    soon.advance(next);
    return MovingFraming::between(
        framingOf(this->*layer, subject ? pointOf(subject, now).value_or(m_player) : m_player),
        framingOf(soon.*layer, pointOf(subject, next).value_or(soon.m_player)), glimpse);
}

Layers::Departure Layers::departure(bool staysOnTheArm, const Tick& now) const {
    const bool isOverWalls = !staysOnTheArm || m_viewBlend.isRunning();
    // A move is described by how it sees the player, so it cannot start from a picture without them.
    const bool takesOver = !isOverWalls && m_lockFrames && m_collision.hasTurned() &&
                           isWithin(View(m_walled.pose, now.aspect()).spotOf(m_player), Spot(0.5));
    CameraPose Layers::*const layer =
        isOverWalls ? &Layers::m_blended : (takesOver ? &Layers::m_walled : &Layers::m_gameplay);
    return {moving(layer, now), this->*layer, isOverWalls, takesOver};
}

void Layers::moveFrom(const Departure& from, double duration, Ease ease, Purpose purpose, const Tick& now) {
    if (from.isOverWalls) {
        m_collision.restart();
    }
    // On a copy, since collision would remember a camera that is never shown.
    Layers arrived = *this;
    arrived.m_stopsBeforeWalls = !from.isOverWalls;
    arrived.m_move = {};
    arrived.m_viewBlend = {};
    arrived.m_blendCollision.restart();
    arrived.advance(now);
    m_move = {};
    m_viewBlend = {};
    m_movePurpose = purpose;
    if (from.takesOverCollision) {
        m_collision.restartAt(from.camera.pose.position);
    }
    if (from.isOverWalls) {
        m_viewBlend = ViewBlend(from.camera, from.framing.rate, arrived.m_walled, duration, ease, now);
        if (m_viewBlend.avoidsWalls() && !m_blendCollision.isActive() && !showsShot()) {
            m_blendCollision.restartAt(m_shown.pose.position);
        }
    } else {
        MovingFraming to = arrived.moving(&Layers::m_gameplay, now);
        if (m_lockFrames && m_lock->framer().turnsItself()) {
            to.rate.channels[Framing::Yaw] = to.rate.channels[Framing::Pitch] = 0;
        }
        m_move = Move(from.framing, to, duration, ease);
        m_moveKeepsPlayer = isWithin(View(from.camera.pose, now.aspect()).spotOf(m_player), Spot(0.5));
    }
    if (!isMoving()) {
        noteCut();
    }
    if (m_lock) {
        m_lock->advance(now.over(m_view.rig(), Vec2(0)), m_collision.floor());
    }
    runStack(now);
}

} // namespace twoshot
