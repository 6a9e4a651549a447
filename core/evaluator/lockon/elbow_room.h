#pragma once

#include "core/evaluator/lockon/stance.h"
#include "core/evaluator/rig/arm_probe.h"

namespace twoshot {

/// How much of its arm a stance would have at other yaws. It looks only at the level, and never at where walls have
/// put the camera, so acting on it cannot feed back.
class ElbowRoom {
public:
    /// With less of its arm than this, a shot is cramped.
    static constexpr double enough = 0.6;

    /// Null obstacles are empty space.
    ElbowRoom(const Obstacles* obstacles, const Surroundings& surroundings, const Stance& stance, double aspect)
        : m_obstacles(obstacles), m_surroundings(surroundings), m_stance(stance), m_aspect(aspect) {}

    /// From 0 to 1, on the stance's side of the line or the other. A pillar does not count.
    double at(double yaw, bool isMirrored = false) const;

    /// How much of its turn from the line the stance should keep: all, unless coming round less would give it enough.
    double turnToKeep(double lineYaw) const;

private:
    const Obstacles* m_obstacles;
    const Surroundings& m_surroundings;
    const Stance& m_stance;
    double m_aspect;
};

} // namespace twoshot
