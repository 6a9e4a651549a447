#pragma once

#include "core/evaluator/types/tick.h"

namespace twoshot {

/// Chooses the lock-on target. It scores every lockable point by distance and angle, from one camera at one moment.
class Candidates {
public:
    Candidates(const TargetChoice& rules, const Pose& camera, const Tick& tick);

    /// The cost of locking a point of an actor; lower is better. Empty if it is out of reach, outside the cone or
    /// hidden.
    std::optional<double> costOf(const Actor& actor, std::uint32_t point) const;

    /// Calls `visit` with the TargetRef, the position and the cost of each candidate.
    template <class Visit>
    void forEach(Visit visit) const {
        for (const Actor& actor : m_tick.scene.input().others) {
            for (std::uint32_t point = 0; point <= actor.lockPoints.size(); ++point) {
                if (const std::optional<double> cost = costOf(actor, point)) {
                    visit(TargetRef{actor.id, point}, pointOf(actor, point), *cost);
                }
            }
        }
    }

    /// The candidate with the lowest cost. The `preferred` actor wins if they are a candidate.
    std::optional<TargetRef> best(const std::optional<ActorId>& preferred) const;

    /// The next candidate on screen in `direction` from `current`, which is at `place`. It does not wrap round.
    std::optional<TargetRef> next(const TargetRef& current, const Vec3& place, Direction direction) const;

    bool isInSight(const Actor& actor, std::uint32_t point) const;

    /// Whether that point is so far away that a lock on it breaks.
    bool isBeyondBreakDistance(const Actor& actor, std::uint32_t point) const;

private:
    Vec3 pointOf(const Actor& actor, std::uint32_t point) const {
        return m_tick.scene.pointOf(actor, point, m_tick.time);
    }
    double reachOf(const Actor& actor) const { return actor.reach > 0 ? actor.reach : m_rules.reach; }

    const TargetChoice& m_rules;
    const Pose& m_camera;
    const Tick& m_tick;
    Vec3 m_player;
};

} // namespace twoshot
