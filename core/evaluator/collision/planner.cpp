#include "core/evaluator/collision/planner.h"

#include "core/base/angles.h"

#include <algorithm>
#include <utility>

namespace twoshot {
namespace {

/// To each side of the present goal: fine steps near it, so that following a wall is smooth.
constexpr std::array swingSteps{10.0, 22.0, 37.0, 55.0, 78.0, 105.0, 140.0, 185.0};

/// What the present and the predicted scene each count for.
constexpr double weightNow = 0.95;
constexpr double weightAhead = 0.47;

struct Standpoint {
    Vec3 position;
    double cost;
};

/// Only what is worse than the authored camera counts, so a shot is never improved on where no wall asks for it.
double addedFlawsAt(const Vec3& position, const ArmScene& scene, const Scoring& scoring) {
    return std::max(scoring.flawsAt(position, scene) -
                        scoring.flawsAt(scene.endAt(scene.direction.yaw, scene.direction.pitch), scene),
                    0.0);
}

Standpoint place(const Vec2& offset, const ArmScene& scene, const Scoring& scoring, const Probe& probe,
                 RoomGauge& gauge) {
    constexpr double squeezeCost = 0.2;
    const Rotation& authored = scene.direction;
    Vec3 end = scene.endAt(authored.yaw + offset.x, authored.pitch + offset.y);
    double lost = 1 - gauge.measure(probe, scene.origin, end);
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
    // A wall that barely touches the authored arm is no reason to mend its fit.
    const double fitCounts = offset == Vec2(0) && climbing == 0 ? smoothstep(0, 0.3, lost) : 1;
    return {position, climbing + squeezeCost * lost * lost + addedFlawsAt(position, scene, scoring) +
                          fitCounts * scoring.misfitAt(position, scene)};
}

double coverOfTheTarget(const ArmScene& scene, const Probe& probe) {
    return scene.target && !probe.sees(scene.origin, *scene.target) ? 1 : 0;
}

/// What a place would cost with all the room in the world. It takes no sweep.
double costOfAngle(const Vec2& offset, const ArmScene& scene, const Scoring& scoring) {
    if (offset == Vec2(0)) {
        return 0;
    }
    const Rotation& authored = scene.direction;
    const Vec3 end = scene.endAt(authored.yaw + offset.x, authored.pitch + offset.y);
    return addedFlawsAt(end, scene, scoring) + scoring.misfitAt(end, scene);
}

/// A line of sight that only just clears something will soon be lost, so the sphere is tried first.
double costOfSight(const Vec3& camera, const ArmScene& scene, const Probe& probe, RoomGauge& gauge) {
    constexpr double hiddenCost = 3.8;
    constexpr double grazingCost = 0.3;
    constexpr double besideTheTarget = 50;
    constexpr double groundNormal = 0.7;
    if (!scene.target) {
        return 0;
    }
    const Vec3 line = *scene.target - camera;
    const std::optional<Hit> hit = probe.sweep(camera + line * shareOf(1, length(line)), *scene.target);
    if (!hit) {
        return 0;
    }
    const Vec3 contact = lerp(camera, *scene.target, hit->share) - hit->normal * probe.radius();
    const bool grazes =
        hit->normal.z < groundNormal && hit->share > 0 && (1 - hit->share) * length(line) > besideTheTarget;
    const double cost = probe.sees(camera, *scene.target) ? (grazes ? grazingCost : 0) : hiddenCost;
    // A passing pole that leaves a shoulder in sight is hardly worth a move.
    constexpr double poleShare = 0.25;
    constexpr double shoulder = 25;
    const Vec3 aside = axesOf({.yaw = rotationAlong(line).yaw}).right * shoulder;
    const bool passes =
        cost > 0 && gauge.letsBy(probe, camera, contact, hit->normal) &&
        (cost < hiddenCost || probe.sees(camera, *scene.target + aside) || probe.sees(camera, *scene.target - aside));
    // One whom the player cannot see either is worth a glance round the pillar, and no more.
    constexpr double coveredShare = 0.06;
    return lerp(1.0, coveredShare, scene.targetCover) * cost * (passes ? poleShare : 1);
}

} // namespace

void Planner::beginRound(const Scoring& scoring, const ArmScene& now, const ArmScene& ahead, const SprungArm* arm,
                         double seconds) {
    endRound();
    m_heldFor += seconds;
    m_sinceLastRound = seconds;
    m_homeClearFor = m_goal == ArmGoal{} ? 0 : m_homeClearFor;
    m_scoring = scoring;
    m_scenes = {now, ahead};
    if (arm && arm->fraction() < 1) {
        constexpr double reachNow = 0.3;
        constexpr double reachAhead = 0.8;
        const auto reachAfter = [&](double time) {
            SprungArm later = *arm;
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
        constexpr double leastRise = 9;
        for (const double rise : {0.0, highest / 2, highest, lowest / 2, lowest}) {
            const bool isThePresent = yaw == m_goal.yaw && std::abs(rise - m_goal.rise) < leastRise / 2;
            if ((rise == 0 && ArmGoal{yaw} != m_goal) || (std::abs(rise) >= leastRise && !isThePresent)) {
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
        if (allowedSwing(yaw - authored.yaw, settings) == yaw - authored.yaw) {
            constexpr double risesWithin = 30;
            if (std::abs(yaw - from) < risesWithin) {
                addRises(yaw);
                return;
            }
            // Further round, it keeps its height or gives it up.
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

/// Before any test, a candidate costs what it departs from the authored camera, and what it changes.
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
    constexpr double calmShare = 0.4;
    constexpr double calmRiseCost = 0.8;

    const double authored = m_scenes[0].direction.yaw;
    const double yaw = goal.yaw.value_or(authored);
    double cost =
        (goal == ArmGoal{} ? 0 : leavingCost) + (swingCost * std::abs(wrapDegrees(yaw - authored)) +
                                                 lerp(riseCost, calmRiseCost, m_scoring.calm) * std::abs(goal.rise)) /
                                                    quarterTurn;
    if (m_count > 0 && m_from) {
        const double turn = std::abs(yaw - m_goal.yaw.value_or(authored));
        cost += changingCost + lerp(1.0, calmShare, m_scoring.calm) *
                                   (turningCost * turn + tiltingCost * std::abs(goal.rise - m_goal.rise)) / quarterTurn;
        // Undoing a correction that has only just been made would look nervous.
        const bool goesBack = m_goal.yaw && (yaw - *m_goal.yaw) * (authored - *m_goal.yaw) > 0;
        cost += goesBack || goal.rise != m_goal.rise ? hastyCost * (1 - shareOf(m_heldFor, hastyWithin)) : 0;
    }
    // The authored camera is always tried, to learn whether it is clear again.
    const bool isTheWayHome = m_count > 0 && goal == ArmGoal{};
    m_candidates[m_count++] = {.goal = goal, .cost = isTheWayHome ? 0 : cost, .withheld = isTheWayHome ? cost : 0};
}

/// The longer the authored camera has been clear, the less it costs to go back to it.
void Planner::chargeForGoingHome(Candidate& home) {
    constexpr double clearBelow = 0.1;
    constexpr double freeAfter = 1.3;
    const bool isClear = home.cost < clearBelow;
    if (isClear && home.next != Test::Way) {
        return;
    }
    m_homeClearFor = isClear ? m_homeClearFor + m_sinceLastRound : 0;
    home.cost += std::exchange(home.withheld, 0) * (1 - smoothstep(0, freeAfter, m_homeClearFor));
}

void Planner::search(const Probe& probe, RoomGauge& gauge, int sweepLimit) {
    // Finishing a promising candidate counts for something, as a round may run out of sweeps.
    constexpr double progressBonus = 0.085;
    Candidate& present = m_candidates.front();
    const auto rankOf = [&](const Candidate& candidate) {
        const int passed = candidate.next == Test::Done ? 0 : std::max(static_cast<int>(candidate.next) - 1, 0);
        return candidate.cost < present.cost ? candidate.cost - progressBonus * passed : candidate.cost;
    };
    while (m_isSearching && probe.sweepCount() < sweepLimit) {
        if (present.next == Test::Angle && !m_isInTheOpen) {
            for (ArmScene& scene : m_scenes) {
                scene.targetCover = coverOfTheTarget(scene, probe);
            }
        }
        if (present.next != Test::Done) {
            test(present, probe, gauge);
            continue;
        }
        if (m_count == 1 && present.cost > 0) {
            list();
        }
        Candidate& cheapest = *std::ranges::min_element(m_candidates.data(), m_candidates.data() + m_count, {}, rankOf);
        if (cheapest.next == Test::Done) {
            endRound();
        } else {
            test(cheapest, probe, gauge);
        }
    }
}

void Planner::endRound() {
    if (!std::exchange(m_isSearching, false)) {
        return;
    }
    const Candidate& best = *std::ranges::min_element(
        m_candidates.data(), m_candidates.data() + m_count, {},
        [](const Candidate& candidate) { return candidate.next == Test::Done ? candidate.cost : HUGE_VAL; });
    m_heldFor = best.goal == m_goal ? m_heldFor : 0;
    m_goal = best.goal;
    m_isInTheOpen = m_count == 1 && best.cost == 0;
    noteTheRound(best);
}

void Planner::test(Candidate& candidate, const Probe& probe, RoomGauge& gauge) {
    const auto costOfRoom = [&](std::size_t when) {
        const ArmScene& scene = m_scenes[when];
        const Vec2 offset = candidate.goal.offsetIn(scene);
        const Standpoint standpoint = place(offset, scene, m_scoring, probe, gauge);
        candidate.places[when] = standpoint.position;
        return standpoint.cost;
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
        candidate.cost += weightNow * costOfSight(candidate.places[0], m_scenes[0], probe, gauge) +
                          weightAhead * costOfSight(candidate.places[1], m_scenes[1], probe, gauge);
        break;
    default:
        if (lookAlongTheWay(candidate, probe, gauge)) {
            return;
        }
    }
    candidate.next = static_cast<Test>(static_cast<int>(candidate.next) + 1);
    if (candidate.withheld > 0) {
        chargeForGoingHome(candidate);
    }
}

/// The pictures on the way count too, for as long as the way takes. It looks at one, and says whether more are left.
bool Planner::lookAlongTheWay(Candidate& candidate, const Probe& probe, RoomGauge& gauge) const {
    constexpr double stride = 40;
    constexpr double weightOfTheWay = 0.9;
    constexpr double slowAfter = 70;
    constexpr int mostLooks = 3;
    const Vec2 to = candidate.goal.offsetIn(m_scenes[1]);
    if (!m_from || (candidate.cost == 0 && *m_from == to)) {
        return false;
    }
    const double turn = std::abs(to.x + m_scenes[1].direction.yaw - m_from->x - m_scenes[0].direction.yaw);
    const int looks = std::clamp(static_cast<int>(turn / stride), 1, mostLooks);
    const double slowness = std::max(turn / slowAfter, 1.0);
    // A way that is no worse than staying put is free, or a camera in a corner would never leave it.
    constexpr double stayingShare = 1.1;
    const double costOfStaying = stayingShare * m_candidates.front().costNow;
    const double along = ++candidate.looksMade / (looks + 1.0);
    const ArmScene scene = between(m_scenes[0], m_scenes[1], std::min(along * slowness, 1.0));
    const double yaw = lerp(m_scenes[0].direction.yaw + m_from->x, m_scenes[1].direction.yaw + to.x, along);
    const Standpoint passing =
        place({yaw - scene.direction.yaw, lerp(m_from->y, to.y, along)}, scene, m_scoring, probe, gauge);
    candidate.cost += std::max(passing.cost + costOfSight(passing.position, scene, probe, gauge) - costOfStaying, 0.0) *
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

void Planner::noteTheRound(const Candidate& best) {
    const ArmScene& scene = m_scenes[0];
    m_reportCount = m_isInTheOpen ? 0 : m_count;
    for (std::size_t i = 0; i < m_reportCount; ++i) {
        const Candidate& candidate = m_candidates[i];
        const bool wasSwept = candidate.next > Test::RoomNow;
        const Vec2 offset = candidate.goal.offsetIn(scene);
        const Vec3 place = wasSwept ? candidate.places[0]
                                    : scene.endAt(scene.direction.yaw + offset.x, scene.direction.pitch + offset.y);
        m_reports[i] = {place, candidate.cost + candidate.withheld, &candidate == &best, wasSwept};
    }
}

void Planner::describe(std::vector<CandidateReport>& reports) const {
    reports.assign(m_reports.data(), m_reports.data() + m_reportCount);
}

} // namespace twoshot
