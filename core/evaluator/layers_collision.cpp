// What the layers ask of collision, and how they start again when the player's place or frame of reference changes.

#include "core/base/angles.h"
#include "core/evaluator/collision/fade.h"
#include "core/evaluator/layers.h"

#include <utility>

namespace twoshot {

bool Layers::usesWalls() const {
    const Rig& rig = m_view.settings();
    return m_lockFrames ||
           (!m_view.showing().isExternal && (hasAnArm(rig) || (isPlacedInTheLevel(rig) && rig.walls.movesPlacedViews)));
}

CollisionRequest Layers::collisionRequest(const Tick& tick) const {
    CollisionRequest request{.settings = tick.rig.walls,
                             .subject = tick.scene.bodyOf(tick.scene.input().player, tick.time)};
    request.settings.enabled = request.settings.enabled && usesWalls();
    // A shot or a blend above it has sweeps of its own to make.
    request.sweepBudget /= m_blendCollision.isActive() ? 2 : 1;
    request.lensAdded =
        std::max(m_effects.jolt().lens + std::max(m_modified.pose.fieldOfView - m_blended.pose.fieldOfView, 0.0), 0.0);
    if (m_lockFrames) {
        const LockOnPreset& preset = m_lock->settings();
        const Framed& framed = m_lock->framer().framed();
        request.target = {framed.aim, m_lock->targetHeadroom()};
        request.ownsYaw =
            turnerOf(preset) == Turner::Lock && !m_lock->isAConversation() && !preset.limits.limitsWorldYaw;
        request.topTurnRate = preset.dynamics.maxTurnRate;
        request.steeredYaw = framed.steeredYaw;
    } else if (!m_view.isOnAnArm()) {
        request.subject.feet += m_view.subjectsPoint() + Vec3(m_view.pan(), 0) - request.subject.framePoint();
    }
    request.ownsYaw =
        request.ownsYaw || request.settings.swingsWithNoLock || (!m_lockFrames && !hasAnArm(m_view.settings()));
    request.cornerLimits = {request.settings.swingUpTo, request.settings.riseUpTo};
    request.settings.swingUpTo = request.ownsYaw ? request.settings.swingUpTo : 0;
    return request;
}

std::optional<BlendCollision::Wish> Layers::blendCollisionWish(const Tick& tick) const {
    const WallAvoidance& walls = tick.rig.walls;
    const bool shotHasTheCamera = showsShot() && m_shots.top()->hasACamera();
    if (const std::optional<ShotStack::Handover> shot = m_shots.avoidingWalls()) {
        const bool hasItsOwnSubject = shotHasTheCamera && !m_shots.top()->isAnOverride();
        return {{hasItsOwnSubject ? m_shots.top()->subject() : m_player, shot->probeRadius.value_or(walls.probeRadius),
                 hasItsOwnSubject ? m_shots.top()->pair() : std::nullopt}};
    }
    if (m_viewBlend.avoidsWalls() && walls.enabled && !shotHasTheCamera) {
        return {{m_player, walls.probeRadius}};
    }
    return std::nullopt;
}

void Layers::fadeThePlayer(const Tick& tick) {
    double blinding = 0;
    const bool isGameplay = !showsShot() || !m_shots.top()->hasACamera();
    if (isGameplay ? tick.rig.walls.enabled && usesWalls() : m_blendCollision.isActive()) {
        const Body player = tick.scene.bodyOf(tick.scene.input().player, tick.time);
        const std::optional<KeptTarget> target =
            m_lockFrames && isGameplay ? std::optional(KeptTarget{m_lock->targetPoint(), m_lock->targetHeadroom()})
                                       : std::nullopt;
        const Vec3 authored =
            m_keyed.pose.position + (isGameplay ? m_gameplay.pose.position - m_walled.pose.position : Vec3(0));
        blinding = blindingOf(player, target, m_shown.pose.position, authored);
    }
    // What a cut shows is right from its first frame.
    m_fade =
        std::exchange(m_fadedAtCut, m_cuts) == m_cuts ? fadedTowards(m_fade, blinding, tick.realSeconds) : blinding;
}

void Layers::startAtRest(const Rotation& aim, const Rotation& onScreen, const Tick& now) {
    m_player = now.player();
    m_view.restart(aim, now);
    if (m_lock && now.scene.find(m_lock->target().actor)) {
        m_lock = Lock(m_lock->target(), m_lock->framer().preset(), {onScreen}, m_lock->isAConversation(), now,
                      floorUnderThePlayer(now));
    }
    m_move = {};
    m_viewBlend = {};
}

void Layers::teleport(double turn, double playersTurn, const Tick& now) {
    const auto turned = [](const Rotation& rotation, double degrees) {
        return Rotation{rotation.pitch, wrapDegrees(rotation.yaw + degrees)};
    };
    startAtRest(turned(m_view.aim(), m_view.turnsWithTheCharacter() ? playersTurn : turn),
                turned(m_gameplay.pose.rotation, turn), now);
    m_shots.cutFrom(m_shown);
    m_modifiers.forget();
    m_collision = {};
    m_blendCollision.restart();
    ++m_cuts;
    runStack(now);
    fadeThePlayer(now);
}

void Layers::rebase(const Rebase& change, const Tick& now) {
    constexpr double shortest = 0.5;
    constexpr double rightingRate = 120;
    const bool isOverWalls = m_viewBlend.isRunning();
    for (CameraPose* camera : {&m_gameplay, &m_walled, &m_blended, &m_modified, &m_keyed, &m_shown}) {
        camera->pose = change.of(camera->pose);
    }
    m_lastAim.yaw += change.turn();
    m_collision.rebase(change);
    m_blendCollision.rebase(change);
    m_shots.rebase(change);
    m_modifiers.forget();

    const CameraPose camera = isOverWalls ? m_blended : m_gameplay;
    const Purpose purpose = isMoving() ? m_movePurpose : Purpose::Blending;
    startAtRest({m_view.aim().pitch, change.of(m_view.aim()).yaw},
                {camera.pose.rotation.pitch, camera.pose.rotation.yaw}, now);
    MovingFraming from{framingOf(camera, m_player), {}};
    from.rate.channels[Framing::Yaw] = m_turnRate.x;
    from.rate.channels[Framing::Pitch] = m_turnRate.y;
    const Rotation tilt = change.of(Rotation{});
    moveFrom({from, camera, isOverWalls}, std::max(shortest, std::hypot(tilt.pitch, tilt.roll) / rightingRate),
             Ease::Smooth, purpose, now);
}

} // namespace twoshot
