#include "core/evaluator/director/view_blend.h"

namespace twoshot {

ViewBlend::ViewBlend(const CameraPose& from, const Framing& rate, const CameraPose& to, double duration, Ease ease,
                     const Tick& now) {
    // There is no going round the player from inside their head.
    const bool isStraight = isInThePlayersHead(from.pose.position, now) || isInThePlayersHead(to.pose.position, now);
    const BlendRoute route = isStraight ? BlendRoute{.isStraight = true} : routeBetween(from, to, now);
    m_subject = route.subject;
    m_blend = Blend({framingOf(from, pointOf(m_subject, now).value_or(now.player())), m_subject ? Framing{} : rate},
                    duration, ease, route);

    const Obstacles* level = now.scene.input().obstacles;
    if (level && !isStraight && !level->sweep(now.player(), from.pose.position, 0) &&
        !level->sweep(now.player(), to.pose.position, 0)) {
        m_walls.emplace();
    }
}

CameraPose ViewBlend::towards(const CameraPose& goal, const Tick& tick) {
    if (!isRunning()) {
        return goal;
    }
    const CameraPose camera = m_blend.towards(goal, pointOf(m_subject, tick).value_or(tick.player()));
    if (!m_walls) {
        return camera;
    }
    // Both ends are where they should be already, so the walls fade in and out.
    constexpr double fade = 0.1;
    const double left = m_blend.shareLeft();
    const CameraPose kept =
        m_walls->keepOut(camera, camera.pose.fieldOfView, std::nullopt, {tick.player(), tick.rig.walls}, tick);
    return RoundBlend().between(camera, kept, tick.player(), smoothstep(0, fade, left) * smoothstep(1, 1 - fade, left));
}

bool isInThePlayersHead(const Vec3& position, const Tick& now) {
    constexpr double headRoom = 45;
    return distance(position, now.scene.bodyOf(now.scene.input().player, now.time).eyes()) < headRoom;
}

} // namespace twoshot
