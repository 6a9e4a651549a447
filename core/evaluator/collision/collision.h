#pragma once

#include "core/evaluator/collision/feelers.h"
#include "core/evaluator/collision/occlusion_recovery.h"
#include "core/evaluator/collision/planner.h"
#include "core/evaluator/collision/reframing.h"
#include "core/evaluator/collision/speed_limiter.h"
#include "core/evaluator/projection/camera_pose.h"
#include "core/evaluator/projection/rebase.h"
#include "core/evaluator/types/deviations.h"

namespace twoshot {

/// Keeps a camera out of the level, and its subjects in view. docs/walls.md describes the method.
///
/// `resolve` takes the authored camera, which was solved as if there were no level, and returns it unchanged when
/// nothing is near. Otherwise:
/// 1. the Planner picks a swing (yaw offset) and a rise (pitch offset) for the arm;
/// 2. the Feelers pick its length;
/// 3. the SpringArm moves towards those, and the camera is swept to its new position;
/// 4. if a wall has come between, OcclusionRecovery brings the camera round the corner;
/// 5. Reframing aims the camera again, and widens the lens.
class Collision {
public:
    CameraPose resolve(const CameraPose& authored, const CollisionRequest& request, const Tick& tick,
                       CollisionTick due);

    /// Call on a cut. The next `resolve` starts at rest on the best position that it can find.
    void restart() { m_position.reset(); }
    /// The next `resolve` starts with no correction from `position`, which must be clear.
    void restartAt(const Vec3& position);
    /// Converts the stored state to a new frame of reference.
    void rebase(const Rebase& change);

    /// Counts sweeps that other code made in this tick against the budget.
    void addSweeps(int sweeps) { m_sweepsThisTick += sweeps; }

    /// The lowest height at which a camera clears the ground under the subject. It is found even with Avoid Walls off.
    std::optional<double> floor() const { return m_floor; }
    /// Whether the last result was exactly the authored camera.
    bool isAtRest() const { return m_arm.isAuthored() && m_reframing.isAtRest(); }
    /// Whether collision has changed the camera's rotation.
    bool hasTurned() const { return m_arm.swing() != 0 || m_reframing.turn() != 0; }
    /// Whether the last tick found no way back to the subject, and cut.
    bool hasCut() const { return m_hasCut; }

    void describe(Deviations& deviations) const;
    void describe(CollisionReport& report) const;

private:
    bool findOrigin(Probe& probe);
    void updateScene(const Vec3& camera, const CollisionRequest& request, const Probe& probe, bool sweepsFloor,
                     double seconds);
    void start(const Scoring& scoring, const Probe& probe);
    void lookAhead(const Scoring& scoring, const Probe& probe, CollisionTick due);
    Vec3 endOfArm(const Vec3& authored) const;
    void move(const Vec3& authored, const CollisionRequest& request, const Probe& probe, const Tick& tick);
    Vec3 moveWhileOccluded(const Vec3& wanted, const Vec3& blocked, const CollisionRequest& request, const Probe& probe,
                           double seconds);

    ArmScene m_scene;
    /// Whether a sphere of twice the size was free where the subject was last checked.
    bool m_hasClearance = false;
    Vec3 m_lastClearOrigin{0};
    std::optional<double> m_floor;
    double m_rawFloor = 0;
    double m_radius = 0;
    double m_steeredYaw = 0;
    double m_sincePredicting = 0;
    double m_sincePlanning = 0;
    /// Lets the parts of a split tick draw on one sweep budget.
    int m_sweepsThisTick = 0;

    Prediction m_prediction;
    ClearanceMeter m_clearanceMeter;
    Planner m_planner;
    Feelers m_feelers;
    SpringArm m_arm;
    OcclusionRecovery m_recovery;
    Reframing m_reframing;

    std::optional<Vec3> m_position;
    SpeedLimiter m_speedLimiter;
    Vec3 m_authored{0};
    Vec3 m_lastOrigin{0};
    bool m_restartPending = false;
    bool m_isOccluded = false;
    bool m_hasCut = false;
};

} // namespace twoshot
