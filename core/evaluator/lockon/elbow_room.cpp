#include "core/evaluator/lockon/elbow_room.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

namespace twoshot {

double ElbowRoom::at(double yaw, bool isMirrored) const {
    if (!m_obstacles || !m_surroundings.origin) {
        return 1;
    }
    const Vec3& origin = *m_surroundings.origin;
    const Vec3 ray =
        Lens(m_stance.fieldOfView, m_aspect).rayThrough(m_stance.playerSpot * Vec2(isMirrored ? -1 : 1, 1));
    Vec3 end = origin - axesOf({m_stance.turn.y, yaw}).toWorld(normalize(ray) * m_stance.arm);
    end.z = std::max(end.z, m_surroundings.floor.value_or(end.z));

    const ArmProbe arm(*m_obstacles, origin, end, m_surroundings.radius);
    const double room = arm.reach(0, 1).value_or(0);
    return room < 1 && arm.isBlockedOnlyNarrowly(1) ? 1 : room;
}

double ElbowRoom::turnToKeep(double lineYaw) const {
    // Any nearer the line and the player would hide the target.
    constexpr double leastTurn = 12;
    constexpr int halvings = 8;
    const double turn = wrapDegrees(m_stance.turn.x - lineYaw);
    if (std::abs(turn) <= leastTurn) {
        return 1;
    }
    const double roomNow = at(m_stance.turn.x);
    if (roomNow >= enough) {
        return 1;
    }
    double roomy = leastTurn / std::abs(turn);
    const double roomAtLeast = at(lineYaw + turn * roomy);
    if (roomAtLeast < enough) {
        // With its back to a wall it gains nothing. In a tight passage it gains all that there is.
        constexpr double clearGain = 0.15;
        return lerp(1.0, roomy, smoothstep(0, clearGain, roomAtLeast - roomNow));
    }
    double cramped = 1;
    for (int i = 0; i < halvings; ++i) {
        const double middle = (roomy + cramped) / 2;
        (at(lineYaw + turn * middle) >= enough ? roomy : cramped) = middle;
    }
    return roomy;
}

} // namespace twoshot
