#include "core/audit/level_map.h"
#include "core/fight/replay/paths.h"
#include "core/model/mesh_solid.h"
#include "core/model/triangle.h"
#include "core/play/fighter.h"
#include "tests/support/geometry.h"
#include "tests/support/spectator.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

/// A closed room whose inside is 8 m square, with a block 2 m square in one corner.
Staging roomStaging() {
    Fight fight = defaultStage();
    for (const double side : {-420.0, 420.0}) {
        fight.walls.push_back({{side, 0, 200}, {40, 880, 400}});
        fight.walls.push_back({{0, side, 200}, {880, 40, 400}});
    }
    fight.walls.push_back({{-300, -300, 200}, {200, 200, 400}});
    return duelStagingOf(fight);
}

LevelMap mapOf(const Staging& staging, std::size_t duels) {
    LevelMap map(std::make_shared<LevelPlan>(levelPlanOf(staging)));
    const StageLevel level(*staging.fight, {});
    for (std::size_t number = 0; number < duels; ++number) {
        addDuel(map, staging, wanderingDuel(staging, level, *map.plan, 1, number).value_or(Duel{}), number);
    }
    return map;
}

} // namespace

class LevelMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void thePlanIsWhereThePlayerCanWalk() {
        const LevelPlan plan = levelPlanOf(roomStaging());
        // Their body keeps 24.5 cm from each wall.
        VERIFY_NEAR(plan.floorArea() / 1e4, 7.51 * 7.51 - 2 * 2, 2);
        for (const Vec3& feet : plan.floors) {
            QVERIFY(std::max(std::abs(feet.x), std::abs(feet.y)) < 400 && std::max(feet.x, feet.y) > -200);
        }
    }

    static void stepsAreClimbedAndALedgeIsNot() {
        Fight fight = *roomStaging().fight;
        fight.walls.back() = {{-300, -300, 60}, {200, 200, 120}};
        const auto highest = [&] {
            return std::ranges::max(levelPlanOf(duelStagingOf(fight)).floors, {},
                                    [](const Vec3& feet) { return feet.z; })
                .z;
        };
        VERIFY_NEAR(highest(), 0, 1e-6);
        for (int step = 1; step < 6; ++step) {
            fight.walls.push_back({{-5.0 - 35 * step, -300, 10.0 * step}, {35, 200, 20.0 * step}});
        }
        VERIFY_NEAR(highest(), 120, 1e-6);
    }

    static void duelsKeepOutOfTheWallsAndGoEverywhere() {
        const Staging staging = roomStaging();
        const LevelPlan plan = levelPlanOf(staging);
        const StageLevel level(*staging.fight, {});
        for (std::size_t number = 0; number < 30; ++number) {
            const Duel duel = wanderingDuel(staging, level, plan, 3, number).value_or(Duel{});
            QCOMPARE(duel.actors.size(), 2U);
            for (const FightActor& actor : duel.actors) {
                for (int step = 0; step < Duel::duration * 20; ++step) {
                    const Vec3 feet = groundPoseAt(actor, step / 20.0).position;
                    QVERIFY(std::max(std::abs(feet.x), std::abs(feet.y)) < 385 && std::max(feet.x, feet.y) > -185);
                }
            }
        }
        QVERIFY(mapOf(staging, 30).tiles.size() >= 55);
    }

    static void theFigureAgreesWithASpectatorsAndFallsWithNoAvoidance() {
        Staging staging = roomStaging();
        Rig blind;
        blind.walls.enabled = false;
        for (const LoadedRig& rig : {LoadedRig{}, LoadedRig{std::make_shared<Rig>(blind)}}) {
            staging.rig = rig;
            const LevelMap map = mapOf(staging, 12);
            Spectator seen;
            for (std::size_t number = 0; number < map.duels; ++number) {
                seen.watch(withDuel(
                    staging,
                    wanderingDuel(staging, StageLevel(*staging.fight, {}), *map.plan, 1, number).value_or(Duel{})));
            }
            VERIFY_NEAR(100 * map.whole.shownShare(), seen.percentOf(seen.shown), 3);
            QCOMPARE(map.whole.shownShare() < 0.6, static_cast<bool>(rig));
            QVERIFY(!rig || map.whole.mainReason() == Unshown::TargetBehindLevel);
        }
    }

    // The expected contact is found by stepping along the way and measuring to every triangle.
    static void aSweepStopsWhereTheSphereFirstTouchesAnyTriangle() {
        Dice dice(5);
        std::vector<float> points;
        std::vector<int> indices;
        std::vector<Triangle> triangles(150);
        for (Triangle& triangle : triangles) {
            const Vec3 middle = dice.point(300);
            const double size = 150 * std::pow(dice.between(0.1, 1), 2);
            for (Vec3& corner : triangle) {
                const glm::vec3 point(middle + dice.point(size));
                corner = point;
                indices.push_back(static_cast<int>(indices.size()));
                points.insert(points.end(), {point.x, point.y, point.z});
            }
        }
        const MeshSolid solid(points, indices, std::vector<std::uint32_t>(triangles.size()));
        const auto clearanceAt = [&](const Vec3& point) {
            double nearest = HUGE_VAL;
            for (const Triangle& triangle : triangles) {
                nearest = std::min(nearest, distance(point, nearestPointOn(triangle, point)));
            }
            return nearest;
        };
        for (int trial = 0; trial < 600; ++trial) {
            const Vec3 from = dice.point(350);
            const Vec3 to = dice.point(350);
            const double radius = dice.between(1, 40);
            double expected = 0;
            for (double room = clearanceAt(from) - radius; room > 1e-7 && expected <= 1;) {
                expected += room / distance(from, to);
                room = clearanceAt(lerp(from, to, expected)) - radius;
            }
            const std::optional<Hit> hit = solid.sweep(from, to, radius, PartUses(1));
            VERIFY_NEAR(hit.value_or(Hit{1}).fraction, std::min(expected, 1.0), 1e-5);
        }
    }

    static void anEnemyStandsCirclesOrPresses() {
        const auto after = [](Tactic tactic) {
            Fight fight = defaultStage();
            fight.actors[1].tactic = tactic;
            const StageLevel level(fight, {});
            std::array fighters{Fighter(fight.actors[0]), Fighter(fight.actors[1])};
            Enemy mind(1);
            for (int step = 1; step < 1200; ++step) {
                fighters[1].move(mind.decide(fighters[1], fighters[0], step / 60.0, 1 / 60.0), fighters, level,
                                 1 / 60.0);
            }
            return std::pair(fighters[1].groundPose().position, fight.actors[1].actions.size());
        };
        QVERIFY(after(Tactic::Stand) == std::pair(Vec3(300, 0, 0), std::size_t{0}));
        QVERIFY(after(Tactic::Circle).second == 0 && after(Tactic::Circle).first != Vec3(300, 0, 0));
        QVERIFY(after(Tactic::Press).second > 2 * after(Tactic::Vary).second);
    }
};

ADD_TO_SUITE(LevelMapTest);

} // namespace twoshot::test

#include "level_map_test.moc"
