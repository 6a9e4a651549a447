#include "core/evaluator/layers.h"

#include "core/base/angles.h"
#include "core/evaluator/keep_in_frame.h"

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
        m_lock->advance(tick.over(m_view.rig(), m_lockFrames ? turn : Vec2(0)), m_walls.surroundings());
    }

    m_cuts += m_shots.advance(tick);
    m_move.advance(tick.seconds);
    m_viewBlend.advance(tick.seconds);
    m_effects.advance(m_lock && !showsShot() ? &m_lock->settings().camera.handheld : nullptr, tick.seconds);
    runStack(tick);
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
    m_lock.emplace(target, preset, Outset{heading}, isAConversation, now, m_walls.surroundings());
    if (m_lockFrames || wasFramed) {
        const double turn = wrapDegrees(m_lock->camera().pose.rotation.yaw - heading.yaw);
        moveFrom(from, timeBetweenViewAndLock(lockOnTime(settings.timing, turn)), settings.transitions.lockCurve,
                 Purpose::Arriving, now);
    } else {
        runStack(now);
    }
}

void Layers::switchTo(const Mark& target, const Tick& now) {
    m_lock->retarget(target, now, m_walls.surroundings());
    runStack(now);
}

void Layers::changePreset(const Preset& preset, const Tick& now) {
    const bool changesHands = wouldFrame(preset.settings()) != m_lockFrames;
    // Only two presets are ever solved. What a third interrupts becomes a move from the picture on screen.
    const bool interrupts =
        changesHands || (m_lockFrames && (m_lock->isBlending() || !m_lock->framer().suitsItsPreset()));
    const Departure from = interrupts ? departure(!changesHands || m_view.isOnAnArm(), now) : Departure{};
    const double time = m_lock->changePreset(preset, now, m_walls.surroundings());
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
    if (!handover) {
        runStack(now);
        return;
    }
    // A shake that is cut short eases away with the blend.
    CameraPose onScreen = m_shown;
    onScreen.pose =
        jolted(m_shown.pose,
               {before.showsShot() ? before.m_shots.top()->shake() * now.scene.input().options.motionScale : Vec2(0)});
    m_shots.cutFrom(m_shown);
    runStack(now);

    const BlendRoute route = routeBetween(onScreen, m_shown, now);
    const std::optional<ActorId>& subject = route.subject;
    before.m_shots.stepBack();
    before.runStack(now);
    const MovingFraming from{framingOf(onScreen, pointOf(subject, now).value_or(m_player)),
                             before.moving(&Layers::m_shown, now, subject).rate};
    // The blend closes on the camera as keyed, and walls act on what comes of that.
    m_shots.blend(Blend(from, handover->time, Ease::Smooth, route), *handover, subject);
    m_cuts += m_shots.isBlending() || m_shown.pose == onScreen.pose ? 0U : 1U;
    runStack(now);
}

void Layers::playShot(const PlayShot& request, const Tick& now) {
    const std::optional<ActorId> locked = m_lock ? std::optional(m_lock->target().actor) : std::nullopt;
    changeShots([&] { return m_shots.add({request, locked, now}); }, now);
}

void Layers::playAutoView(const PlayAutoView& request, const Tick& now) {
    changeShots([&] { return m_shots.add(ShotPlayer(request)); }, now);
}

bool Layers::retimeShot(Handle action, ActorId actor, double time, double playRate, const Tick& now) {
    const bool isPlaying = m_shots.retime(action, actor, time, playRate);
    runStack(now);
    return isPlaying;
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

void Layers::runStack(const Tick& given) {
    const Tick tick = given.over(m_view.rig(), given.turn);
    const double lensAdded = m_modified.pose.fieldOfView - m_blended.pose.fieldOfView;
    const CameraPose& goal = m_lockFrames ? m_lock->camera() : m_view.camera();
    m_gameplay = m_move.towards(goal, m_player);
    if (m_move.isRunning() && m_moveKeepsPlayer) {
        m_gameplay.pose = turnedToKeep(m_gameplay.pose, m_player, goal.pose, tick.aspect());
    }
    keepOutOfWalls(lensAdded, tick);
    m_blended = m_viewBlend.towards(m_walled, tick);
    m_modified = m_view.isInAHeadset()
                     ? m_blended
                     : m_modifiers.over(m_blended, {tick, m_view.subjectsPoint(), m_view.velocity(),
                                                    m_view.isInTheHead() && !m_lockFrames, m_lockFrames});
    if (m_modified.pose.position != m_walled.pose.position && tick.rig.walls.enabled && (isMoving() || usesWalls())) {
        m_modified.pose.position = nudgedClear(m_modified.pose, m_blended.pose.position, tick);
    }
    m_keyed = m_shots.over(m_modified, tick);
    m_shown = m_shots.keptOutOfWalls(m_keyed, tick);
}

/// `lensAdded` is what modifiers last did to the lens, which the probe must allow for.
void Layers::keepOutOfWalls(double lensAdded, const Tick& tick) {
    if (const Input& input = tick.scene.input(); !input.obstacles && !input.props) {
        m_walls = {};
        m_walled = m_gameplay;
        return;
    }
    std::optional<Walls::Aim> aim;
    if (m_lockFrames && turnerOf(m_lock->settings()) == Turner::Lock && !m_lock->isAConversation()) {
        aim = {m_lock->framer().framed().aim, m_lock->settings().dynamics.maxTurnRate};
    }
    WallAvoidance settings = tick.rig.walls;
    settings.enabled = settings.enabled && usesWalls();
    const double lens = m_gameplay.pose.fieldOfView;
    const double widest = std::max(lens, kicked(lens, {.lens = m_effects.jolt().lens + std::max(lensAdded, 0.0)}));
    m_walled = m_walls.keepOut(m_gameplay, widest, aim, {m_player, settings}, tick);
}

void Layers::noteCut() {
    m_cuts += showsShot() ? 0U : 1U;
    m_walls.forget();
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
    soon.advance(next);
    return MovingFraming::between(
        framingOf(this->*layer, subject ? pointOf(subject, now).value_or(m_player) : m_player),
        framingOf(soon.*layer, pointOf(subject, next).value_or(soon.m_player)), glimpse);
}

Layers::Departure Layers::departure(bool staysOnTheArm, const Tick& now) const {
    const bool isOverWalls = !staysOnTheArm || m_viewBlend.isRunning();
    CameraPose Layers::*const layer = isOverWalls ? &Layers::m_blended : &Layers::m_gameplay;
    return {moving(layer, now), this->*layer, isOverWalls};
}

void Layers::moveFrom(const Departure& from, double duration, Ease ease, Purpose purpose, const Tick& now) {
    if (from.isOverWalls) {
        m_walls.forget();
    }
    // On a copy, since walls would remember a camera that is never shown.
    Layers arrived = *this;
    arrived.m_move = {};
    arrived.m_viewBlend = {};
    arrived.advance(now);
    m_move = {};
    m_viewBlend = {};
    m_movePurpose = purpose;
    if (from.isOverWalls) {
        m_viewBlend = ViewBlend(from.camera, from.framing.rate, arrived.m_walled, duration, ease, now);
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
        m_lock->advance(now.over(m_view.rig(), Vec2(0)), m_walls.surroundings());
    }
    runStack(now);
}

} // namespace twoshot
