#pragma once

#include "core/evaluator/collision/arm.h"
#include "core/evaluator/collision/prediction.h"
#include "core/evaluator/collision/room.h"

namespace twoshot {

/// Sweeps along the places where the arm is about to be, so that the camera comes in ahead of a door frame or a pillar
/// and is never snapped by it.
class Feelers {
public:
    struct Outlook {
        const ArmScene& now;
        /// Looks Ahead seconds later.
        const ArmScene& ahead;
        const SprungArm& arm;
        const ArmGoal& goal;
        const CollisionRequest& request;
        Vec3 camera;
    };

    /// In the open one arm is enough to notice something coming.
    void feel(const Outlook& outlook, bool isInTheOpen, const Probe& probe, RoomGauge& gauge, double seconds);

    /// Only the climb, for an arm that is at rest on its goal.
    void feelAtRest(const ArmScene& scene, const ArmGoal& goal, const CollisionRequest& request, const Probe& probe,
                    RoomGauge& gauge);

    /// How long the arm should be at most, in centimetres.
    double longestArm() const { return m_longestArm; }
    /// The degrees that it should rise at least, to climb a wall.
    std::optional<double> climb() const { return m_climb; }
    /// Whether the camera can get to where it is going, and will have room there, whatever cuts its arm now.
    bool isClearAhead() const { return m_isClearAhead; }

private:
    double m_longestArm = HUGE_VAL;
    double m_heldFor = 0;
    std::optional<double> m_climb;
    bool m_isClearAhead = true;
    bool m_foundNothing = false;
};

} // namespace twoshot
