#pragma once

#include "core/evaluator/camera_pose.h"
#include "core/evaluator/collision/feelers.h"
#include "core/evaluator/collision/pace.h"
#include "core/evaluator/collision/planner.h"
#include "core/evaluator/collision/reframing.h"
#include "core/evaluator/collision/tether.h"
#include "core/evaluator/gave.h"
#include "core/evaluator/rebase.h"

namespace twoshot {

/// Keeps a camera out of the level and its subjects in view. docs/walls.md describes the method.
///
/// It is given the authored camera, solved as if there were no level, and with nothing in reach gives exactly that.
/// Otherwise the Planner picks a swing and a rise, the Feelers a length, and the SprungArm moves towards them. The
/// camera is then swept to its place, on the Tether if it has been cut off, and Reframing aims it again.
class Collision {
public:
    CameraPose resolve(const CameraPose& authored, const CollisionRequest& request, const Tick& tick,
                       CollisionTick due);

    /// After a cut it starts at rest on the best place that it can find.
    void restart() { m_position.reset(); }
    /// Starts with no correction from a camera that is known to be clear.
    void restartAt(const Vec3& position);
    /// The same place has other coordinates from now on.
    void rebase(const Rebase& change);

    /// Sweeps that were made for something else in this tick, which leave fewer for looking ahead.
    void countAlso(int sweeps) { m_sweepsSinceSearching += sweeps; }

    /// The lowest that a camera may stand over the ground beneath the subject. It is known even with walls off.
    std::optional<double> floor() const { return m_floor; }
    /// Whether the last camera was exactly the authored one.
    bool isAtRest() const { return m_arm.isAuthored() && m_reframing.isAtRest(); }
    /// Whether the picture faces another way than the authored one.
    bool hasTurned() const { return m_arm.swing() != 0 || m_reframing.turn() != 0; }
    /// Whether the last tick found no way back to the subject, and jumped.
    bool hasCut() const { return m_hasCut; }

    void describe(Gave& gave) const;
    void describe(CollisionReport& report) const;

private:
    bool findOrigin(Probe& probe);
    void survey(const Vec3& camera, const CollisionRequest& request, const Probe& probe, bool sweepsFloor,
                double seconds);
    void start(const Scoring& scoring, const Probe& probe);
    void lookAhead(const Scoring& scoring, const Probe& probe, CollisionTick due);
    Vec3 endOfArm(const Vec3& authored) const;
    void move(const Vec3& authored, const CollisionRequest& request, const Probe& probe, const Tick& tick);
    Vec3 whileCutOff(const Vec3& wanted, const Vec3& blocked, const WallAvoidance& settings, const Probe& probe,
                     double seconds);

    ArmScene m_scene;
    /// Whether a sphere of twice the size was free where the subject was last checked.
    bool m_isRoomy = false;
    Vec3 m_freeAround{0};
    std::optional<double> m_floor;
    double m_floorFound = 0;
    double m_radius = 0;
    double m_steeredYaw = 0;
    double m_sincePredicting = 0;
    double m_sincePlanning = 0;
    /// A tick that is split has the same budget as a whole one.
    int m_sweepsSinceSearching = 0;

    Prediction m_prediction;
    RoomGauge m_gauge;
    Planner m_planner;
    Feelers m_feelers;
    SprungArm m_arm;
    Tether m_tether;
    Reframing m_reframing;

    std::optional<Vec3> m_position;
    Pace m_pace;
    Vec3 m_authored{0};
    Vec3 m_lastOrigin{0};
    bool m_isFresh = false;
    bool m_isCutOff = false;
    bool m_hasCut = false;
};

} // namespace twoshot
