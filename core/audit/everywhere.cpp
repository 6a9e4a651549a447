#include "core/audit/everywhere.h"

#include "core/audit/audit.h"
#include "core/audit/variation.h"
#include "core/fight/preview/stage_level.h"
#include "core/fight/replay/paths.h"

#include <set>

namespace twoshot {
namespace {

/// Above a step, and below a ceiling.
constexpr double kneeHeight = 50;
constexpr double chestHeight = 130;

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

Bounds boundsOf(const Staging& staging, const Vec3& player) {
    const Fight& fight = *staging.fight;
    Bounds bounds;
    if (const std::shared_ptr<const StageModel> level = loadedAt(staging.models, fight.level.path)) {
        bounds = transformed(level->bounds, placementOf(level->model, fight.level));
    } else {
        bounds = {player - 400.0, player + 400.0};
    }
    for (const Wall& wall : fight.walls) {
        constexpr double margin = 400;
        for (const Vec3& corner : {Vec3(1, 1, 0), Vec3(1, -1, 0), Vec3(-1, 1, 0), Vec3(-1, -1, 0)}) {
            bounds.include(wall.center + axesOf({.yaw = wall.yaw}).toWorld(corner * (wall.size / 2.0 + margin)));
        }
    }
    return bounds;
}

/// The position of someone's feet there, if there is a floor on this storey with room above it.
std::optional<Vec3> standingAt(const StageLevel& level, const Vec3& place, double height, double radius) {
    const std::optional<double> floor = level.floorUnder(place + Vec3(0, 0, chestHeight));
    if (!floor || *floor < place.z - 2 * chestHeight) {
        return std::nullopt;
    }
    const Vec3 feet(place.x, place.y, *floor);
    const double lowest = kneeHeight + radius;
    return level.sweep(feet + Vec3(0, 0, lowest), feet + Vec3(0, 0, std::max(height - radius, lowest)), radius)
               ? std::nullopt
               : std::optional(feet);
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

LevelPlan levelPlanOf(const Staging& staging) {
    constexpr double maxCells = 160;
    const Vec3 player = Cast(staging).feet;
    const Bounds bounds = boundsOf(staging, player);
    const StageLevel level(*staging.fight, staging.models);

    LevelPlan plan{Vec2(bounds.low), std::max({bounds.size().x, bounds.size().y, 100.0}) / maxCells};
    plan.columns = static_cast<std::size_t>(bounds.size().x / plan.cellSize) + 1;
    plan.rows = static_cast<std::size_t>(bounds.size().y / plan.cellSize) + 1;
    const double radius = std::min(plan.cellSize * 0.7, kneeHeight);
    for (std::size_t row = 0; row < plan.rows; ++row) {
        for (std::size_t column = 0; column < plan.columns; ++column) {
            const Vec3 place(plan.origin + (Vec2(column, row) + 0.5) * plan.cellSize, player.z);
            const Vec3 chest = place + Vec3(0, 0, chestHeight);
            const bool isSolid = level.sweep(chest, place + Vec3(0, 0, kneeHeight + radius), radius).has_value();
            plan.cells.push_back(isSolid ? LevelPlan::Cell::Solid
                                         : (level.floorUnder(chest) ? LevelPlan::Cell::Floor : LevelPlan::Cell::Void));
        }
    }
    return plan;
}

TrialPlacements trialPlacementsOf(const Staging& staging, const LevelPlan& plan, std::size_t places) {
    constexpr double goblin = 100;
    constexpr double giant = 400;
    const Cast cast(staging);
    const StageLevel level(*staging.fight, staging.models);
    const std::set<double> heights =
        cast.targetIndex ? std::set{goblin, cast.target->height, giant} : std::set{cast.target->height};

    const auto floorCells = static_cast<double>(std::ranges::count(plan.cells, LevelPlan::Cell::Floor));
    TrialPlacements trialPlacements{plan.cellSize * std::max(std::sqrt(floorCells / static_cast<double>(places)), 1.0)};
    const auto addThoseAt = [&](const Vec3& feet) {
        for (int turn = 0; turn < TrialPlacements::headings; ++turn) {
            const double heading = 360.0 * turn / TrialPlacements::headings;
            for (const double height : heights) {
                const Vec3 line = axesOf({.yaw = heading}).forward * (cast.gap + cast.extraGapFor(height));
                const Vec3 chest = feet + Vec3(0, 0, chestHeight);
                const std::optional<Vec3> targets =
                    standingAt(level, feet + line, height, cast.target->radius * height / cast.target->height);
                if (targets && std::abs(targets->z - feet.z) < kneeHeight && !level.sweep(chest, chest + line, 0)) {
                    trialPlacements.all.push_back({feet, heading, height});
                }
            }
        }
    };
    const glm::ivec2 counts = glm::max(plan.size() / trialPlacements.spacing, 1.0);
    const Vec2 first = plan.origin + (plan.size() - Vec2(counts - 1) * trialPlacements.spacing) / 2.0;
    for (int row = 0; row < counts.y; ++row) {
        for (int column = 0; column < counts.x; ++column) {
            const Vec3 place(first + Vec2(column, row) * trialPlacements.spacing, cast.feet.z);
            if (const std::optional<Vec3> feet = standingAt(level, place, cast.player->height, cast.player->radius)) {
                addThoseAt(*feet);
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
