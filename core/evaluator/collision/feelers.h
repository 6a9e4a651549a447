#pragma once

#include "core/evaluator/collision/clearance.h"
#include "core/evaluator/collision/prediction.h"
#include "core/evaluator/collision/spring_arm.h"

namespace twoshot {

/// Predictive sweeps, or whiskers, along where the arm is about to be. They pull the camera in ahead of a door frame or
/// a pillar, so that it never snaps.
class Feelers {
public:
    struct Context {
        const ArmScene& now;
        /// The predicted scene, after the Looks Ahead time.
        const ArmScene& ahead;
        const SpringArm& arm;
        const ArmGoal& goal;
        const CollisionRequest& request;
        Vec3 camera;
    };

    /// Updates the three results below. In open space it makes fewer sweeps.
    void feel(const Context& context, bool isInTheOpen, const Probe& probe, ClearanceMeter& meter, double seconds);

    /// Updates only the climb, for an arm that is at rest on its goal.
    void feelAtRest(const ArmScene& scene, const ArmGoal& goal, const CollisionRequest& request, const Probe& probe,
                    ClearanceMeter& meter);

    /// The maximum length for the arm, in centimetres.
    double longestArm() const { return m_longestArm; }
    /// The minimum rise in degrees, if the arm must climb a wall.
    std::optional<double> climb() const { return m_climb; }
    /// Whether the camera's predicted path and position are clear, even if its line of sight is blocked now.
    bool isClearAhead() const { return m_isClearAhead; }

private:
    double m_longestArm = HUGE_VAL;
    double m_heldFor = 0;
    std::optional<double> m_climb;
    bool m_isClearAhead = true;
    bool m_foundNothing = false;
};

} // namespace twoshot
