#include "core/audit/everywhere.h"

#include "core/audit/audit.h"
#include "core/audit/variation.h"
#include "core/fight/preview/stage_level.h"
#include "core/fight/replay/paths.h"

#include <set>

namespace twoshot {
namespace {

/// The two as the shot starts.
struct Cast {
    explicit Cast(const Staging& staging) {
        const Fight& fight = *staging.fight;
        const auto role = std::ranges::find(staging.cue.roles, targetRole, &CastRole::role);
        player = &fight.actors[actorIndex(fight, playerId).value_or(0)];
        targetIndex = actorIndex(fight, role == staging.cue.roles.end() ? targetRole : std::string_view(role->actor));
        target = targetIndex ? &fight.actors[*targetIndex] : player;
        const GroundPose groundPose = groundPoseAt(*player, staging.cue.time);
        feet = groundPose.position;
        const Vec3 line = groundPoseAt(*target, staging.cue.time).position - feet;
        gap = groundLength(line);
        heading = gap > 1 ? rotationAlong(line).yaw : groundPose.yaw;
    }

    /// A larger target stands further off, by as much as they are broader.
    double extraGapFor(double height) const { return target->radius * (height / target->height - 1); }

    const FightActor* player;
    const FightActor* target;
    std::optional<std::size_t> targetIndex;
    Vec3 feet{0};
    double gap;
    double heading;
};

bool castKeepsClear(const Staging& staging, const StageLevel& level) {
    constexpr int moments = 12;
    const double lasts = durationOf(*staging.solo) / staging.cue.playRate;
    return std::ranges::all_of(staging.fight->actors, [&](const FightActor& actor) {
        std::optional<Vec3> last;
        for (int moment = 0; moment <= moments; ++moment) {
            const Vec3 feet = groundPoseAt(actor, staging.cue.time + lasts * moment / moments).position;
            const Vec3 chest(0, 0, actor.frameHeight);
            if (last != feet &&
                (!hasRoomAt(level, feet, actor) || level.sweep(last.value_or(feet) + chest, feet + chest, 0))) {
                return false;
            }
            last = feet;
        }
        return true;
    });
}

/// Of each square of a grid, the floor that is nearest its middle, if that is well within it.
std::vector<Vec3> placesOn(const LevelPlan& plan, double spacing) {
    std::map<std::pair<double, double>, std::pair<double, Vec3>> nearest;
    for (const Vec3& feet : plan.floors) {
        const Vec2 place = (Vec2(feet) - plan.origin) / spacing;
        const Vec2 square = glm::floor(place);
        if (const double away = distance(place, square + 0.5); away < 0.3 + plan.cellSize / spacing / 2) {
            auto& best = nearest.try_emplace({square.y, square.x}, away, feet).first->second;
            best = away < best.first ? std::pair(away, feet) : best;
        }
    }
    std::vector<Vec3> places;
    std::ranges::transform(nearest, std::back_inserter(places),
                           [](const auto& square) { return square.second.second; });
    return places;
}

std::optional<Finding> failureOf(const Staging& staging, double aspect, const Thresholds& limits) {
    Findings findings = audit(staging, aspect, limits).findings;
    std::erase_if(findings, [](const Finding& finding) {
        const bool isOfLevel = finding.rule == Rule::InsideGeometry || finding.rule == Rule::Hidden;
        const bool isGivenUp = finding.remedy.pointer == "/walls/fallback";
        return !isOfLevel || (finding.severity != Severity::Error && !isGivenUp) ||
               finding.remedy.kind != AssetKind::Shot;
    });
    return findings.empty() ? std::nullopt : std::optional(findings.front());
}

} // namespace

TrialPlacements trialPlacementsOf(const Staging& staging, const LevelPlan& plan, std::size_t places) {
    constexpr double goblin = 100;
    constexpr double giant = 400;
    const Cast cast(staging);
    const StageLevel level(*staging.fight, staging.models);
    const std::set<double> heights =
        cast.targetIndex ? std::set{goblin, cast.target->height, giant} : std::set{cast.target->height};

    TrialPlacements trialPlacements{std::max(std::sqrt(plan.floorArea() / static_cast<double>(places)), plan.cellSize)};
    for (const Vec3& feet : placesOn(plan, trialPlacements.spacing)) {
        for (int turn = 0; turn < TrialPlacements::headings; ++turn) {
            const double heading = 360.0 * turn / TrialPlacements::headings;
            for (const double height : heights) {
                const TrialPlacement trial{feet, heading, height};
                const Vec3 line = axesOf({.yaw = heading}).forward * (cast.gap + cast.extraGapFor(height));
                if (walkedTo(level, feet, feet + line, *cast.player) && castKeepsClear(placed(staging, trial), level)) {
                    trialPlacements.all.push_back(trial);
                }
            }
        }
    }
    return trialPlacements;
}

Staging placed(Staging staging, const TrialPlacement& trialPlacement) {
    const Cast cast(staging);
    Fight fight = *staging.fight;
    const Shift shift{cast.feet, trialPlacement.feet, trialPlacement.heading - cast.heading};
    shiftCast(fight, shift);
    // Paths are interpolated on each axis separately, so between points a rotated path is not quite the same curve.
    const FightActor& player = fight.actors[actorIndex(fight, playerId).value_or(0)];
    shiftCast(fight, {groundPoseAt(player, staging.cue.time).position, trialPlacement.feet});
    if (staging.cue.reference.actor.empty()) {
        shift.apply(staging.cue.reference.position, staging.cue.reference.rotation.yaw);
    }
    if (cast.targetIndex) {
        FightActor& target = fight.actors[*cast.targetIndex];
        grow(target, trialPlacement.targetHeight / target.height);
        for (PathPoint& point : target.path) {
            point.position +=
                axesOf({.yaw = trialPlacement.heading}).forward * cast.extraGapFor(trialPlacement.targetHeight);
        }
    }
    staging.fight = std::make_shared<Fight>(std::move(fight));
    return staging;
}

Outcome outcomeOf(const Staging& staging, const TrialPlacement& trialPlacement, double aspect,
                  const Thresholds& limits) {
    Staging there = placed(staging, trialPlacement);
    const auto passesWith = [&](bool mirrors, bool avoids) {
        there.cue.mirrored = staging.cue.mirrored != mirrors;
        there.cue.avoidsWalls = staging.cue.avoidsWalls || avoids;
        return !failureOf(there, aspect, limits);
    };
    Outcome outcome{failureOf(there, aspect, limits)};
    if (outcome.failure) {
        outcome.mirroringFixes = passesWith(true, false);
        outcome.avoidingFixes = !staging.cue.avoidsWalls && passesWith(false, true);
        outcome.bothFix =
            !staging.cue.avoidsWalls && !outcome.mirroringFixes && !outcome.avoidingFixes && passesWith(true, true);
    }
    return outcome;
}

} // namespace twoshot
