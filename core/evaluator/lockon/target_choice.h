#pragma once

#include "core/evaluator/step_scene.h"

namespace twoshot {

/// Who can be locked, seen from one camera at one moment.
class Candidates {
public:
    Candidates(const TargetChoice& rules, const Pose& camera, const Tick& tick);

    /// How good a target a point of an actor is: lower is better, and nothing means that it is no candidate.
    std::optional<double> costOf(const Actor& actor, std::uint32_t point) const;

    /// Calls `visit` with the mark, the place and the cost of each candidate.
    template <class Visit>
    void forEach(Visit visit) const {
        for (const Actor& actor : m_tick.scene.input().others) {
            for (std::uint32_t point = 0; point <= actor.lockPoints.size(); ++point) {
                if (const std::optional<double> cost = costOf(actor, point)) {
                    visit(Mark{actor.id, point}, pointOf(actor, point), *cost);
                }
            }
        }
    }

    /// The `preferred` actor wins if they are a candidate.
    std::optional<Mark> best(const std::optional<ActorId>& preferred) const;

    /// The next candidate on screen from the one at `place`. It does not wrap round.
    std::optional<Mark> next(const Mark& present, const Vec3& place, Direction direction) const;

    bool isInSight(const Actor& actor, std::uint32_t point) const;

    /// Whether a lock on that point has been stretched until it breaks.
    bool isBeyondHold(const Actor& actor, std::uint32_t point) const;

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
