#pragma once

#include "core/evaluator/collision/clearance.h"
#include "core/evaluator/collision/scoring.h"
#include "core/evaluator/collision/spring_arm.h"
#include "core/evaluator/types/collision_report.h"

namespace twoshot {

/// Chooses a swing and a rise for the arm, by best-first search over a short list of candidates.
///
/// One search scores the list against the present scene and a predicted one. Tests only add to a candidate's cost, so
/// the next sweep always goes to the cheapest, and the search ends when the cheapest has passed every test. In open
/// space that is the authored camera, at once. A long search is spread over several ticks.
class Planner {
public:
    const ArmGoal& goal() const { return m_goal; }
    bool isSearching() const { return m_isSearching; }
    /// Whether the last search found nothing near the authored camera.
    bool isInTheOpen() const { return m_isInTheOpen; }

    /// Starts a search, after ending any unfinished one. `arm` is null after a cut, when there is no previous position.
    void beginSearch(const Scoring& scoring, const ArmScene& now, const ArmScene& ahead, const SpringArm* arm,
                     double seconds);
    /// Continues the search until it ends, or the probe has made `sweepLimit` sweeps in all.
    void search(const Probe& probe, ClearanceMeter& meter, int sweepLimit);
    /// Makes the cheapest fully tested candidate the goal.
    void endSearch();

    /// Rotates the goal's world yaw, as when the player steers.
    void turnBy(double degrees);

    void describe(std::vector<CandidateReport>& reports) const;

private:
    enum class Test : std::uint8_t { Angle, RoomNow, RoomAhead, Sight, Way, Done };

    struct Candidate {
        ArmGoal goal;
        double cost = 0;
        Test next = Test::Angle;
        /// The cost of its angle alone, now and predicted. Each is replaced when the clearance has been swept.
        std::array<double, 2> estimates{};
        int looksMade = 0;
        /// For the authored camera: the cost of moving back, which is added once it is known whether that camera is
        /// clear.
        double deferredCost = 0;
        double costNow = 0;
        /// The camera's position, now and predicted.
        std::array<Vec3, 2> places{};
    };

    void list();
    void add(const ArmGoal& goal);
    void addReturnCost(Candidate& authored);

    void test(Candidate& candidate, const Probe& probe, ClearanceMeter& meter);
    bool lookAlongTheWay(Candidate& candidate, const Probe& probe, ClearanceMeter& meter) const;
    void reportRound(const Candidate& best);

    ArmGoal m_goal;
    double m_heldFor = HUGE_VAL;
    double m_authoredClearFor = 0;
    double m_sinceLastRound = 0;

    bool m_isSearching = false;
    bool m_isInTheOpen = false;

    Scoring m_scoring;
    /// The present scene and the predicted one.
    std::array<ArmScene, 2> m_scenes;

    /// The swing and the rise that the arm has now.
    std::optional<Vec2> m_from;

    /// The first is the present goal.
    std::array<Candidate, maxCandidates> m_candidates;
    std::size_t m_count = 0;
    std::array<CandidateReport, maxCandidates> m_reports;
    std::size_t m_reportCount = 0;
};

} // namespace twoshot
