#include "core/evaluator/blending/view_blend.h"

namespace twoshot {

ViewBlend::ViewBlend(const CameraPose& from, const Framing& rate, const CameraPose& to, double duration, Ease ease,
                     const Tick& now) {
    // A camera inside the player's head cannot orbit them.
    const bool isStraight = isInPlayersHead(from.pose.position, now) || isInPlayersHead(to.pose.position, now);
    const BlendRoute route = isStraight ? BlendRoute{.isStraight = true} : routeBetween(from, to, now);
    m_subject = route.subject;
    m_blend = Blend({framingOf(from, pointOf(m_subject, now).value_or(now.player())), m_subject ? Framing{} : rate},
                    duration, ease, route);

    const Obstacles* level = now.scene.input().obstacles;
    m_avoidsWalls = level && !isStraight && !level->sweep(now.player(), from.pose.position, 0) &&
                    !level->sweep(now.player(), to.pose.position, 0);
}

CameraPose ViewBlend::towards(const CameraPose& goal, const Tick& tick) {
    return isRunning() ? m_blend.towards(goal, pointOf(m_subject, tick).value_or(tick.player())) : goal;
}

bool isInPlayersHead(const Vec3& position, const Tick& now) {
    constexpr double headRoom = 45;
    return distance(position, now.scene.bodyOf(now.scene.input().player, now.time).eyes()) < headRoom;
}

} // namespace twoshot
