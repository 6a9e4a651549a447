// The camera stack's input to collision, and how it restarts after a teleport or in a new frame of reference.

#include "core/base/angles.h"
#include "core/evaluator/collision/player_fade.h"
#include "core/evaluator/stack/camera_stack.h"

namespace twoshot {

bool CameraStack::usesCollision() const {
    const Rig& rig = m_view.settings();
    return m_lockHasCamera ||
           (!m_view.activeView().isExternal && (hasArm(rig) || (isPlacedInLevel(rig) && rig.walls.movesPlacedViews)));
}

CollisionRequest CameraStack::collisionRequest(const Tick& tick) const {
    CollisionRequest request{.settings = tick.rig.walls,
                             .subject = tick.scene.bodyOf(tick.scene.input().player, tick.time)};
    request.settings.enabled = request.settings.enabled && usesCollision();
    // Half of the budget is left for a shot's or a blend's own collision.
    request.sweepBudget /= m_blendCollision.isActive() ? 2 : 1;
    request.lensAdded = std::max(m_effects.shakeOffset().lens +
                                     std::max(m_afterModifiers.pose.fieldOfView - m_blended.pose.fieldOfView, 0.0),
                                 0.0);
    if (m_lockHasCamera) {
        const LockOnPreset& preset = m_lock->settings();
        const FramerOutput& output = m_lock->framer().output();
        request.target = {output.aim, m_lock->targetHeadroom()};
        request.ownsYaw = rotationOwnerOf(preset) == RotationOwner::Lock && !m_lock->isConversation() &&
                          !preset.limits.limitsWorldYaw;
        request.topTurnRate = preset.dynamics.maxTurnRate;
        request.steeredYaw = output.steeredYaw;
    } else if (!m_view.isThirdPerson()) {
        request.subject.feet += m_view.subjectPoint() + Vec3(m_view.pan(), 0) - request.subject.framePoint();
    }
    request.ownsYaw =
        request.ownsYaw || request.settings.swingsWithNoLock || (!m_lockHasCamera && !hasArm(m_view.settings()));
    request.cornerLimits = {request.settings.swingUpTo, request.settings.riseUpTo};
    request.settings.swingUpTo = request.ownsYaw ? request.settings.swingUpTo : 0;
    return request;
}

std::optional<BlendCollision::Constraint> CameraStack::blendCollisionConstraint(const Tick& tick) const {
    const WallAvoidance& walls = tick.rig.walls;
    const bool shotHasCamera = showsShot() && m_shots.top()->hasCamera();
    if (const std::optional<ShotStack::Handover> shot = m_shots.avoidingWalls()) {
        const bool hasOwnSubject = shotHasCamera && !m_shots.top()->isOverride();
        return {{hasOwnSubject ? m_shots.top()->subject() : m_player, shot->probeRadius.value_or(walls.probeRadius),
                 hasOwnSubject ? m_shots.top()->pair() : std::nullopt}};
    }
    if (m_viewBlend.avoidsWalls() && walls.enabled && !shotHasCamera) {
        return {{m_player, walls.probeRadius}};
    }
    return std::nullopt;
}

void CameraStack::updatePlayerFade(const Tick& tick) {
    const Body player = tick.scene.bodyOf(tick.scene.input().player, tick.time);
    std::optional<double> obstruction;
    const bool isGameplay = !showsShot() || !m_shots.top()->hasCamera();
    if (isGameplay ? tick.rig.walls.enabled && usesCollision() : m_blendCollision.isActive()) {
        const std::optional<KeptTarget> target =
            m_lockHasCamera && isGameplay ? std::optional(KeptTarget{m_lock->targetPoint(), m_lock->targetHeadroom()})
                                          : std::nullopt;
        const Vec3 authored = m_afterShots.pose.position +
                              (isGameplay ? m_gameplayCamera.pose.position - m_afterCollision.pose.position : Vec3(0));
        obstruction = playerObstructionOf(player, target, m_shown.pose.position, authored);
    }
    m_fade.advance(obstruction, player, m_shown.pose.position, m_cuts, tick);
}

void CameraStack::startAtRest(const Rotation& aim, const Rotation& onScreen, const Tick& now) {
    m_player = now.player();
    m_view.restart(aim, now);
    if (m_lock && now.scene.find(m_lock->target().actor)) {
        m_lock = Lock(m_lock->target(), m_lock->framer().preset(), {onScreen}, m_lock->isConversation(), now,
                      floorUnderPlayer(now));
    }
    m_inertialBlend = {};
    m_viewBlend = {};
}

void CameraStack::teleport(double turn, double playerTurn, const Tick& now) {
    const auto turned = [](const Rotation& rotation, double degrees) {
        return Rotation{rotation.pitch, wrapDegrees(rotation.yaw + degrees)};
    };
    startAtRest(turned(m_view.aim(), m_view.turnsWithCharacter() ? playerTurn : turn),
                turned(m_gameplayCamera.pose.rotation, turn), now);
    m_shots.cutFrom(m_shown);
    m_modifiers.forget();
    m_collision = {};
    m_blendCollision.restart();
    ++m_cuts;
    runStack(now);
    updatePlayerFade(now);
}

void CameraStack::rebase(const Rebase& change, const Tick& now) {
    constexpr double shortest = 0.5;
    constexpr double rightingRate = 120;
    const bool isAfterCollision = m_viewBlend.isRunning();
    for (CameraPose* camera :
         {&m_gameplayCamera, &m_afterCollision, &m_blended, &m_afterModifiers, &m_afterShots, &m_shown}) {
        camera->pose = change.of(camera->pose);
    }
    m_lastAim.yaw += change.turn();
    m_collision.rebase(change);
    m_blendCollision.rebase(change);
    m_shots.rebase(change);
    m_fade.forgetMotion();
    m_modifiers.forget();

    const CameraPose camera = isAfterCollision ? m_blended : m_gameplayCamera;
    const BlendPurpose purpose = isBlendingCamera() ? m_blendPurpose : BlendPurpose::Blending;
    startAtRest({m_view.aim().pitch, change.of(m_view.aim()).yaw},
                {camera.pose.rotation.pitch, camera.pose.rotation.yaw}, now);
    MovingFraming from{framingOf(camera, m_player), {}};
    from.rate.channels[Framing::Yaw] = m_turnRate.x;
    from.rate.channels[Framing::Pitch] = m_turnRate.y;
    const Rotation tilt = change.of(Rotation{});
    startBlend({from, camera, isAfterCollision}, std::max(shortest, std::hypot(tilt.pitch, tilt.roll) / rightingRate),
               Ease::Smooth, purpose, now);
}

} // namespace twoshot
