#pragma once

#include "core/evaluator/collision/arm.h"
#include "core/evaluator/collision/report.h"
#include "core/evaluator/collision/room.h"
#include "core/evaluator/collision/scoring.h"

namespace twoshot {

/// Chooses where the arm should be, from a short list of swings and rises.
///
/// A round scores the list against one snapshot of the scene, now and a little ahead. Each test only adds to a
/// candidate's cost, so sweeps are spent on the cheapest so far, and the round ends when that one has passed them all.
/// In the open that is the authored camera, at once. A long round is spread over several ticks.
class Planner {
public:
    const ArmGoal& goal() const { return m_goal; }
    bool isSearching() const { return m_isSearching; }
    /// Whether the last round found nothing near the authored camera.
    bool isInTheOpen() const { return m_isInTheOpen; }

    /// A round that is unfinished ends first. `arm` is null when there is no way to come from, as after a cut.
    void beginRound(const Scoring& scoring, const ArmScene& now, const ArmScene& ahead, const SprungArm* arm,
                    double seconds);
    /// Goes on until the probe has made `sweepLimit` sweeps in all.
    void search(const Probe& probe, RoomGauge& gauge, int sweepLimit);
    /// Takes the best of those that have passed every test.
    void endRound();

    /// Carries a goal in the world round with the player's steering.
    void turnBy(double degrees);

    void describe(std::vector<CandidateReport>& reports) const;

private:
    enum class Test : std::uint8_t { Angle, RoomNow, RoomAhead, Sight, Way, Done };

    struct Candidate {
        ArmGoal goal;
        double cost = 0;
        Test next = Test::Angle;
        /// What its angle alone costs, now and ahead. Each stands in for a test of room until that is made.
        std::array<double, 2> estimates{};
        int looksMade = 0;
        /// For the authored camera: the cost of the change, until it is known whether that camera is clear.
        double withheld = 0;
        double costNow = 0;
        /// Where a camera would stand, now and ahead.
        std::array<Vec3, 2> places{};
    };

    void list();
    void add(const ArmGoal& goal);
    void chargeForGoingHome(Candidate& home);

    void test(Candidate& candidate, const Probe& probe, RoomGauge& gauge);
    bool lookAlongTheWay(Candidate& candidate, const Probe& probe, RoomGauge& gauge) const;
    void noteTheRound(const Candidate& best);

    ArmGoal m_goal;
    double m_heldFor = HUGE_VAL;
    double m_homeClearFor = 0;
    double m_sinceLastRound = 0;

    bool m_isSearching = false;
    bool m_isInTheOpen = false;

    Scoring m_scoring;
    /// Now and ahead.
    std::array<ArmScene, 2> m_scenes;

    /// The swing and the rise that the arm has now.
    std::optional<Vec2> m_from;

    /// The first is the present goal.
    std::array<Candidate, mostCandidates> m_candidates;
    std::size_t m_count = 0;
    std::array<CandidateReport, mostCandidates> m_reports;
    std::size_t m_reportCount = 0;
};

} // namespace twoshot
