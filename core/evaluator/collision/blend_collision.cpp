#include "core/evaluator/collision/blend_collision.h"

namespace twoshot {

CameraPose BlendCollision::resolve(const CameraPose& camera, const std::optional<Wish>& wish, const Tick& tick,
                                   CollisionTick due) {
    constexpr double glidingSpeed = 8;
    constexpr double leavingSpeed = 6;
    if (!wish && (!m_isActive || m_collision.isAtRest())) {
        if (m_isActive || m_nudge > 0) {
            restart();
        }
        return camera;
    }
    if (wish && !wish->subject) {
        restart();
        CameraPose nudged = camera;
        nudged.pose.position = nudgedClear(camera.pose, camera.pose.position, tick);
        m_nudge = distance(nudged.pose.position, camera.pose.position);
        return nudged;
    }
    m_isActive = true;
    m_nudge = 0;
    const Vec3 offset =
        wish ? (wish->pair ? wish->pair->front().framePoint() : *wish->subject) - tick.player() : Vec3(0);
    m_subject = chased(m_subject.value_or(offset), offset, glidingSpeed, tick.realSeconds);

    CollisionRequest request{
        .settings = tick.rig.walls, .subject = {tick.player() + *m_subject}, .ownsYaw = true, .sweepBudget = 24};
    WallAvoidance& settings = request.settings;
    settings.enabled = true;
    if (wish && wish->pair) {
        const auto& [first, second] = *wish->pair;
        request.subject = first;
        request.subject.feet += tick.player() + *m_subject - first.framePoint();
        request.target = {second.framePoint(), second.height - second.frameHeight};
    } else {
        settings.swingUpTo = settings.riseUpTo = settings.widenUpTo = 0;
    }
    // The camera that a blend lands on is clear already, so there is nothing left to look ahead for.
    settings.probeRadius = wish ? wish->probeRadius : 0;
    settings.looksAhead = wish ? settings.looksAhead : 0;
    settings.outSpeed = wish ? settings.outSpeed : leavingSpeed;

    // A shot moves through a hit-stop, so its collision runs on real time.
    Tick real = tick.over(tick.rig, Vec2(0));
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

void BlendCollision::describe(Gave& gave) const {
    gave.note(Cause::Wall, m_nudge);
    m_collision.describe(gave);
}

} // namespace twoshot
