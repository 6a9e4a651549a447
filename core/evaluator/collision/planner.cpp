#include "core/evaluator/collision/planner.h"

#include "core/base/angles.h"

#include <algorithm>
#include <utility>

namespace twoshot {
namespace {

/// Swings to try on each side of the present goal, in degrees. Fine steps near it make following a wall smooth.
constexpr std::array swingSteps{10.0, 22.0, 37.0, 55.0, 78.0, 105.0, 140.0, 185.0};

/// The weights of the present scene and the predicted scene in a candidate's cost.
constexpr double weightNow = 0.95;
constexpr double weightAhead = 0.47;

/// Mirrored candidates cost the same. Rounding differs with the frame rate, so it must not be what parts them.
bool isCheaper(double cost, double other) {
    constexpr double tie = 1e-6;
    return cost < other - tie;
}

bool isFree(double cost) {
    return !isCheaper(0, cost);
}

struct ScoredPosition {
    Vec3 position;
    double cost;
};

double authoredCostIn(const ArmScene& scene, const Scoring& scoring) {
    return scoring.framingCostAt(scene.endAt(scene.direction.yaw, scene.direction.pitch), scene);
}

/// Only the cost above the authored camera's counts, so the planner never improves a shot that no wall has touched.
double addedFramingCostAt(const Vec3& position, const ArmScene& scene, const Scoring& scoring) {
    return std::max(scoring.framingCostAt(position, scene) - scene.authoredCost, 0.0);
}

ScoredPosition place(const Vec2& offset, const ArmScene& scene, const Scoring& scoring, const Probe& probe,
                     ClearanceMeter& meter) {
    constexpr double squeezeCost = 0.2;
    const Rotation& authored = scene.direction;
    Vec3 end = scene.endAt(authored.yaw + offset.x, authored.pitch + offset.y);
    double lost = 1 - meter.measure(probe, scene.origin, end);
    double climbing = 0;
    const double room = (1 - lost) * distance(end, scene.origin);
    if (const double shortest = shortestArmOf(scoring.request, scene); lost > 0 && room < shortest) {
        constexpr double climbCost = 0.7;
        const double rise = std::max(
            climbOver(room * Angle::ofDegrees(authored.pitch + offset.y).cosine, scene, scoring.request), offset.y);
        end = scene.endAt(authored.yaw + offset.x, authored.pitch + rise);
        lost = 1 - probe.freeFraction(scene.origin, end);
        climbing = climbCost * (rise - offset.y) / 60;
    }
    const Vec3 position = lerp(end, scene.origin, std::max(lost, 1 - scene.reach / distance(end, scene.origin)));
    if (lost == 0 && climbing == 0 && offset == Vec2(0)) {
        return {position, 0};
    }
    // The lens cost fades in, so that a wall that barely touches the authored arm does not set off a move.
    const double fitCounts = offset == Vec2(0) && climbing == 0 ? smoothstep(0, 0.3, lost) : 1;
    return {position, climbing + squeezeCost * lost * lost + addedFramingCostAt(position, scene, scoring) +
                          fitCounts * scoring.lensCostAt(position, scene)};
}

double coverOfTarget(const ArmScene& scene, const Probe& probe) {
    return scene.target && !probe.sees(scene.origin, *scene.target) ? 1 : 0;
}

/// A candidate's cost if there were no level. It makes no sweep.
double costOfAngle(const Vec2& offset, const ArmScene& scene, const Scoring& scoring) {
    if (offset == Vec2(0)) {
        return 0;
    }
    const Rotation& authored = scene.direction;
    const Vec3 end = scene.endAt(authored.yaw + offset.x, authored.pitch + offset.y);
    return addedFramingCostAt(end, scene, scoring) + scoring.lensCostAt(end, scene);
}

/// The cost of the target being hidden. A sphere is swept before the ray, since a line that only just clears will soon
/// be lost.
double costOfSight(const Vec3& camera, const ArmScene& scene, const Probe& probe, ClearanceMeter& meter) {
    constexpr double hiddenCost = 3.8;
    constexpr double grazingCost = 0.3;
    constexpr double besideTarget = 50;

    if (!scene.target) {
        return 0;
    }
    const Vec3 line = *scene.target - camera;
    const std::optional<Hit> hit = probe.sweep(camera + line * fractionOf(1, length(line)), *scene.target);
    if (!hit) {
        return 0;
    }
    const Vec3 contact = lerp(camera, *scene.target, hit->fraction) - hit->normal * probe.radius();
    const bool grazes =
        hit->normal.z < groundNormal && hit->fraction > 0 && (1 - hit->fraction) * length(line) > besideTarget;
    const double cost = probe.sees(camera, *scene.target) ? (grazes ? grazingCost : 0) : hiddenCost;
    // A passing pole that leaves a shoulder visible costs little.
    constexpr double poleFraction = 0.25;
    constexpr double shoulder = 25;
    const Vec3 aside = axesOf({.yaw = rotationAlong(line).yaw}).right * shoulder;
    const bool passes =
        cost > 0 && meter.isPassingOccluder(probe, camera, contact, hit->normal) &&
        (cost < hiddenCost || probe.sees(camera, *scene.target + aside) || probe.sees(camera, *scene.target - aside));
    // A target who is hidden from the player too costs very little, so the camera does not go hunting for them.
    constexpr double coveredFraction = 0.06;
    return lerp(1.0, coveredFraction, scene.targetCover) * cost * (passes ? poleFraction : 1);
}

} // namespace

void Planner::beginSearch(const Scoring& scoring, const ArmScene& now, const ArmScene& ahead, const SpringArm* arm,
                          double seconds) {
    endSearch();
    m_heldFor += seconds;
    m_sinceLastRound = seconds;
    m_authoredClearFor = m_goal == ArmGoal{} ? 0 : m_authoredClearFor;
    m_scoring = scoring;
    m_scenes = {now, ahead};
    if (arm && arm->fraction() < 1) {
        constexpr double reachNow = 0.3;
        constexpr double reachAhead = 0.8;
        const auto reachAfter = [&](double time) {
            SpringArm later = *arm;
            later.extendTowards(1, 1, now.length, scoring.request.settings, time);
            return later.fraction() * now.length;
        };
        m_scenes[0].reach = reachAfter(reachNow);
        m_scenes[1].reach = reachAfter(reachAhead);
    }
    m_from = arm ? std::optional(Vec2(arm->swing(), arm->rise())) : std::nullopt;

    const WallAvoidance& settings = scoring.request.settings;
    if (m_goal.yaw) {
        const double swing = *m_goal.yaw - now.direction.yaw;
        *m_goal.yaw += allowedSwing(swing, settings) - swing;
    }
    m_goal = {settings.swingUpTo > 0 ? m_goal.yaw : std::nullopt,
              std::clamp(m_goal.rise, -settings.riseUpTo, settings.riseUpTo)};
    m_count = 0;
    add(m_goal);
    m_isSearching = true;
}

void Planner::list() {
    const WallAvoidance& settings = m_scoring.request.settings;
    const Rotation& authored = m_scenes[0].direction;
    const double highest = ArmGoal{.rise = settings.riseUpTo}.riseIn(m_scenes[0]);
    const double lowest = ArmGoal{.rise = -settings.riseUpTo}.riseIn(m_scenes[0]);
    const auto addRises = [&](std::optional<double> yaw) {
        constexpr double minRise = 9;
        for (const double rise : {0.0, highest / 2, highest, lowest / 2, lowest}) {
            const bool isPresent = yaw == m_goal.yaw && std::abs(rise - m_goal.rise) < minRise / 2;
            if ((rise == 0 && ArmGoal{yaw} != m_goal) || (std::abs(rise) >= minRise && !isPresent)) {
                add({yaw, rise});
            }
        }
    };
    addRises(std::nullopt);
    if (settings.swingUpTo <= 0) {
        return;
    }
    const double from = m_goal.yaw.value_or(authored.yaw + m_from.value_or(Vec2(0)).x);
    const auto addSwing = [&](double yaw) {
        // A goal that is held at the limit counts as within it.
        if (const double swing = yaw - authored.yaw; std::abs(allowedSwing(swing, settings) - swing) < 1e-6) {
            constexpr double risesWithin = 30;
            if (std::abs(yaw - from) < risesWithin) {
                addRises(yaw);
                return;
            }
            // Large swings are tried only at no rise and at the present rise.
            add({yaw, 0});
            if (m_goal.rise != 0) {
                add({yaw, m_goal.rise});
            }
        }
    };
    addSwing(from);
    for (const double step : swingSteps) {
        addSwing(from + step);
        addSwing(from - step);
    }
}

/// Adds a candidate. Its first cost grows with its distance from the authored camera and from the present goal.
void Planner::add(const ArmGoal& goal) {
    constexpr double leavingCost = 0.04;
    constexpr double swingCost = 0.1;
    constexpr double riseCost = 0.26;
    constexpr double turningCost = 0.9;
    constexpr double tiltingCost = 0.13;
    constexpr double changingCost = 0.11;
    constexpr double hastyCost = 0.1;
    constexpr double hastyWithin = 1.6;
    constexpr double quarterTurn = 90;
    constexpr double stillFraction = 0.4;
    constexpr double stillRiseCost = 0.8;

    const double authored = m_scenes[0].direction.yaw;
    const double yaw = goal.yaw.value_or(authored);
    double cost = (goal == ArmGoal{} ? 0 : leavingCost) +
                  (swingCost * std::abs(wrapDegrees(yaw - authored)) +
                   lerp(riseCost, stillRiseCost, m_scoring.stillness) * std::abs(goal.rise)) /
                      quarterTurn;
    if (m_count > 0 && m_from) {
        const double turn = std::abs(yaw - m_goal.yaw.value_or(authored));
        cost += changingCost + lerp(1.0, stillFraction, m_scoring.stillness) *
                                   (turningCost * turn + tiltingCost * std::abs(goal.rise - m_goal.rise)) / quarterTurn;
        // Hysteresis: undoing a correction that has only just been made would look nervous.
        const bool goesBack = m_goal.yaw && (yaw - *m_goal.yaw) * (authored - *m_goal.yaw) > 0;
        cost += goesBack || goal.rise != m_goal.rise ? hastyCost * (1 - fractionOf(m_heldFor, hastyWithin)) : 0;
    }
    // The authored camera is always tried, to learn whether it is clear again.
    const bool returnsToAuthored = m_count > 0 && goal == ArmGoal{};
    m_candidates[m_count++] = {
        .goal = goal, .cost = returnsToAuthored ? 0 : cost, .deferredCost = returnsToAuthored ? cost : 0};
}

/// The longer the authored camera has been clear, the less it costs to return to it.
void Planner::addReturnCost(Candidate& authored) {
    constexpr double clearBelow = 0.1;
    constexpr double freeAfter = 1.3;
    const bool isClear = authored.cost < clearBelow;
    if (isClear && authored.next != Test::Way) {
        return;
    }
    m_authoredClearFor = isClear ? m_authoredClearFor + m_sinceLastRound : 0;
    authored.cost += std::exchange(authored.deferredCost, 0) * (1 - smoothstep(0, freeAfter, m_authoredClearFor));
}

void Planner::search(const Probe& probe, ClearanceMeter& meter, int sweepLimit) {
    // Candidates that have passed more tests are preferred, since the search may run out of sweeps.
    constexpr double progressBonus = 0.085;
    Candidate& present = m_candidates.front();
    const auto rankOf = [&](const Candidate& candidate) {
        const int passed = candidate.next == Test::Done ? 0 : std::max(static_cast<int>(candidate.next) - 1, 0);
        return isCheaper(candidate.cost, present.cost) ? candidate.cost - progressBonus * passed : candidate.cost;
    };
    while (m_isSearching && probe.sweepCount() < sweepLimit) {
        if (present.next == Test::Angle) {
            for (ArmScene& scene : m_scenes) {
                scene.targetCover = m_isInTheOpen ? 0 : coverOfTarget(scene, probe);
                scene.authoredCost = authoredCostIn(scene, m_scoring);
            }
        }
        if (present.next != Test::Done) {
            test(present, probe, meter);
            continue;
        }
        if (m_count == 1 && !isFree(present.cost)) {
            list();
        }
        Candidate& cheapest =
            *std::ranges::min_element(m_candidates.data(), m_candidates.data() + m_count, isCheaper, rankOf);
        if (cheapest.next == Test::Done) {
            endSearch();
        } else {
            test(cheapest, probe, meter);
        }
    }
}

void Planner::endSearch() {
    if (!std::exchange(m_isSearching, false)) {
        return;
    }
    const Candidate& best = *std::ranges::min_element(
        m_candidates.data(), m_candidates.data() + m_count, isCheaper,
        [](const Candidate& candidate) { return candidate.next == Test::Done ? candidate.cost : HUGE_VAL; });
    m_heldFor = best.goal == m_goal ? m_heldFor : 0;
    m_goal = best.goal;
    m_isInTheOpen = m_count == 1 && isFree(best.cost);
    reportRound(best);
}

void Planner::test(Candidate& candidate, const Probe& probe, ClearanceMeter& meter) {
    const auto costOfRoom = [&](std::size_t when) {
        const ArmScene& scene = m_scenes[when];
        const Vec2 offset = candidate.goal.offsetIn(scene);
        const ScoredPosition scored = place(offset, scene, m_scoring, probe, meter);
        candidate.places[when] = scored.position;
        return scored.cost;
    };
    switch (candidate.next) {
    case Test::Angle:
        for (const std::size_t when : {0U, 1U}) {
            candidate.estimates[when] = costOfAngle(candidate.goal.offsetIn(m_scenes[when]), m_scenes[when], m_scoring);
        }
        candidate.cost += weightNow * candidate.estimates[0] + weightAhead * candidate.estimates[1];
        break;
    case Test::RoomAhead:
        candidate.cost += weightAhead * (costOfRoom(1) - candidate.estimates[1]);
        break;
    case Test::RoomNow:
        candidate.costNow = costOfRoom(0);
        candidate.cost += weightNow * (candidate.costNow - candidate.estimates[0]);
        break;
    case Test::Sight:
        candidate.cost += weightNow * costOfSight(candidate.places[0], m_scenes[0], probe, meter) +
                          weightAhead * costOfSight(candidate.places[1], m_scenes[1], probe, meter);
        break;
    default:
        if (lookAlongTheWay(candidate, probe, meter)) {
            return;
        }
    }
    candidate.next = static_cast<Test>(static_cast<int>(candidate.next) + 1);
    if (candidate.deferredCost > 0) {
        addReturnCost(candidate);
    }
}

/// Adds the cost of one position on the way to the candidate, weighted by how long the move takes. Returns whether more
/// positions remain.
bool Planner::lookAlongTheWay(Candidate& candidate, const Probe& probe, ClearanceMeter& meter) const {
    constexpr double stride = 40;
    constexpr double weightOfTheWay = 0.9;
    constexpr double slowAfter = 70;
    constexpr int maxLooks = 3;
    const Vec2 to = candidate.goal.offsetIn(m_scenes[1]);
    if (!m_from || (isFree(candidate.cost) && *m_from == to)) {
        return false;
    }
    const double turn = std::abs(to.x + m_scenes[1].direction.yaw - m_from->x - m_scenes[0].direction.yaw);
    const int looks = std::clamp(static_cast<int>(turn / stride), 1, maxLooks);
    const double slowness = std::max(turn / slowAfter, 1.0);
    // A route that is no worse than staying put is free. Otherwise a camera in a corner would never leave it.
    constexpr double stayingFraction = 1.1;
    const double costOfStaying = stayingFraction * m_candidates.front().costNow;
    const double along = ++candidate.looksMade / (looks + 1.0);
    ArmScene scene = between(m_scenes[0], m_scenes[1], std::min(along * slowness, 1.0));
    scene.authoredCost = authoredCostIn(scene, m_scoring);
    const double yaw = lerp(m_scenes[0].direction.yaw + m_from->x, m_scenes[1].direction.yaw + to.x, along);
    const ScoredPosition passing =
        place({yaw - scene.direction.yaw, lerp(m_from->y, to.y, along)}, scene, m_scoring, probe, meter);
    candidate.cost += std::max(passing.cost + costOfSight(passing.position, scene, probe, meter) - costOfStaying, 0.0) *
                      weightOfTheWay * slowness / looks;
    return candidate.looksMade < looks;
}

void Planner::turnBy(double degrees) {
    const auto turn = [degrees](ArmGoal& goal) { goal.yaw = goal.yaw ? std::optional(*goal.yaw + degrees) : goal.yaw; };
    if (degrees != 0) {
        m_from = m_from && std::abs(degrees) > 180 ? std::optional(*m_from + Vec2(degrees, 0)) : m_from;
        turn(m_goal);
        std::ranges::for_each(m_candidates.data(), m_candidates.data() + m_count, turn, &Candidate::goal);
    }
}

void Planner::reportRound(const Candidate& best) {
    const ArmScene& scene = m_scenes[0];
    m_reportCount = m_isInTheOpen ? 0 : m_count;
    for (std::size_t i = 0; i < m_reportCount; ++i) {
        const Candidate& candidate = m_candidates[i];
        const bool wasSwept = candidate.next > Test::RoomNow;
        const Vec2 offset = candidate.goal.offsetIn(scene);
        const Vec3 place = wasSwept ? candidate.places[0]
                                    : scene.endAt(scene.direction.yaw + offset.x, scene.direction.pitch + offset.y);
        m_reports[i] = {place, candidate.cost + candidate.deferredCost, &candidate == &best, wasSwept};
    }
}

void Planner::describe(std::vector<CandidateReport>& reports) const {
    reports.assign(m_reports.data(), m_reports.data() + m_reportCount);
}

} // namespace twoshot
