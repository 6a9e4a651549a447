#include "core/evaluator/collision/blend_collision.h"

namespace twoshot {

CameraPose BlendCollision::resolve(const CameraPose& camera, const std::optional<Constraint>& constraint,
                                   const Tick& tick, CollisionTick due) {
    constexpr double glidingSpeed = 8;
    constexpr double leavingSpeed = 6;
    if (!constraint && (!m_isActive || m_collision.isAtRest())) {
        if (m_isActive || m_nudge > 0) {
            restart();
        }
        return camera;
    }
    if (constraint && !constraint->subject) {
        restart();
        CameraPose nudged = camera;
        nudged.pose.position = nudgedClear(camera.pose, camera.pose.position, tick);
        m_nudge = distance(nudged.pose.position, camera.pose.position);
        return nudged;
    }
    m_isActive = true;
    m_nudge = 0;
    const Vec3 offset =
        constraint ? (constraint->pair ? constraint->pair->front().framePoint() : *constraint->subject) - tick.player()
                   : Vec3(0);
    m_subject = damped(m_subject.value_or(offset), offset, glidingSpeed, tick.realSeconds);

    CollisionRequest request{.settings = tick.rig.walls,
                             .subject = {tick.player() + *m_subject},
                             .ownsYaw = true,
                             .keptArm = minShotArm,
                             .sweepBudget = 20};
    WallAvoidance& settings = request.settings;
    settings.enabled = true;
    if (constraint && constraint->pair) {
        const auto& [first, second] = *constraint->pair;
        request.subject = first;
        request.subject.feet += tick.player() + *m_subject - first.framePoint();
        request.target = {second.framePoint(), second.height - second.frameHeight};
    } else {
        settings.swingUpTo = settings.riseUpTo = settings.widenUpTo = 0;
    }
    // With no constraint the blend has reached the gameplay camera, which is already clear, so prediction is turned
    // off.
    settings.probeRadius = constraint ? constraint->probeRadius : 0;
    settings.looksAhead = constraint ? settings.looksAhead : 0;
    settings.outSpeed = constraint ? settings.outSpeed : leavingSpeed;

    // A shot moves through a hit-stop, so its collision runs on real time.
    Tick real = tick.withRig(tick.rig, Vec2(0));
    real.seconds = tick.realSeconds;
    return m_collision.resolve(camera, request, real, due);
}

void BlendCollision::restartAt(const Vec3& position) {
    restart();
    m_collision.restartAt(position);
    m_subject = Vec3(0);
    m_isActive = true;
}

void BlendCollision::rebase(const Rebase& change) {
    m_collision.rebase(change);
    if (m_subject) {
        m_subject = change.of(*m_subject) - change.of(Vec3(0));
    }
}

void BlendCollision::describe(Deviations& deviations) const {
    deviations.record(Cause::Wall, m_nudge);
    m_collision.describe(deviations);
}

} // namespace twoshot
