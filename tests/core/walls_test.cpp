#include "core/base/angles.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

/// The distance from a point to a wall; 0 inside it.
double clearance(const Vec3& point, const Wall& wall) {
    const Vec3 offset = point - wall.center;
    const double cosine = std::cos(toRadians(wall.yaw));
    const double sine = std::sin(toRadians(wall.yaw));
    const Vec3 local(offset.x * cosine + offset.y * sine, offset.y * cosine - offset.x * sine, offset.z);
    return length(glm::max(glm::abs(local) - wall.size / 2.0, 0.0));
}

double reachOf(const Game& game) {
    return distance(game.pose().position, game.player.framePoint());
}

/// Its face is 200 cm behind the origin.
const Wall wallBehind{{-220, 0, 300}, {40, 4000, 600}};

constexpr WallAvoidance onlyComesIn{.swingUpTo = 0, .riseUpTo = 0, .widenUpTo = 0};

/// The player backs up to 35 cm from the wall behind them, and stays there.
void backToTheWall(Game& game) {
    game.build({wallBehind});
    game.player.position.x = 300;
    game.settleOn({500, 0, 0});
    game.play(8, [&](double time) { game.player.position.x = 300 - 465 * smoothstep(time / 2); });
}

} // namespace

class WallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aSweepStopsARadiusShortOfATurnedBox() {
        const BoxLevel level({.ground = false, .walls = {{{500, 0, 0}, {100, 2000, 2000}, 45}}});
        const Hit hit = level.sweep({0, 0, 0}, {1000, 0, 0}, 20).value_or(Hit{1});
        VERIFY_NEAR(hit.fraction * 1000, 500 - 70 * std::sqrt(2.0), 1e-9);
        VERIFY_NEAR(distance(hit.normal, Vec3(-1, -1, 0) / std::sqrt(2.0)), 0, 1e-9);
        QVERIFY(!level.sweep({0, 0, 0}, {-1000, 0, -5000}, 20));
        QCOMPARE(level.sweep({500, 0, 0}, {500, 0, 0}, 0).value_or(Hit{1}).fraction, 0);
    }

    static void withTheirBackToAWallBothFightersShow() {
        Game game;
        backToTheWall(game);
        QVERIFY(game.deviations(Cause::WallSwing) && reachOf(game) > 110);
        QVERIFY(edgeDistance(game.spotOf(game.player)) < 0.5 && edgeDistance(game.spotOf(game.enemy())) < 0.5);
        QCOMPARE(game.frame.playerFade, 0);
        QCOMPARE(std::ranges::count(game.frame.rig.collision.candidates, true, &CandidateReport::isChosen), 1);

        game.build({});
        QVERIFY(!game.tick(10).deviations.any() && game.frame.rig.collision.candidates.empty());
    }

    static void itDoesNoMoreThanItMay() {
        Game game;
        game.rig.walls = {.swingUpTo = 20, .riseUpTo = 10, .widenUpTo = 95};
        backToTheWall(game);
        const Deviations& deviations = game.frame.deviations;
        QVERIFY(deviations.amount(Cause::WallSwing) <= 20.01 && deviations.amount(Cause::WallRise) <= 10.01);
        QVERIFY(game.pose().fieldOfView <= 95.01);
    }

    static void thePlayerFadesWhenTheyStillFillThePicture() {
        for (const double fade : {0.0, 0.8}) {
            Game game;
            game.rig.walls = onlyComesIn;
            game.rig.walls.playerFade = fade;
            backToTheWall(game);
            QCOMPARE(game.frame.playerFade, fade);
        }
    }

    static void itLooksRoundAPillarThatHidesTheTarget() {
        Game game;
        game.settleOn({500, 0, 0});
        const Vec3 between = lerp(game.pose().position, game.enemy().framePoint(), 0.3);
        game.build({{{between.x, between.y, 300}, {70, 70, 600}}});
        QVERIFY(game.level->sweep(game.pose().position, game.enemy().framePoint(), 0));
        game.tick(3);
        QVERIFY(!game.level->sweep(game.pose().position, game.enemy().framePoint(), 0));
        QVERIFY(!game.level->sweep(game.pose().position, game.player.framePoint(), 0));
    }

    static void withNoLockItSwingsOnlyIfAskedAndLeavesTheAim() {
        for (const bool swings : {false, true}) {
            Game game({.walls = {.swingsWithNoLock = swings}});
            game.build({wallBehind});
            game.run({-160, 0, 0}, 1);
            game.tick(3);
            QCOMPARE(game.deviations(Cause::WallSwing), swings);
            QCOMPARE(game.frame.rig.aim.yaw, 0);
        }
    }

    static void aRailingAndAStairGoByWithNoPop() {
        std::vector<Wall> railing;
        std::vector<Wall> stair{{{-1000, 0, 216}, {2000, 400, 432}}};
        for (int i = 0; i < 24; ++i) {
            railing.push_back({{-150, 100.0 + 40 * i, 150}, {5, 5, 300}});
            stair.push_back({{15.0 + 30 * i, 0, 207.0 - 9 * i}, {30, 400, 414.0 - 18 * i}});
        }
        const auto worstPop = [](const std::vector<Wall>& walls, const std::function<Vec3(double)>& feetAt) {
            Game game;
            game.build(walls);
            game.player.position = feetAt(0);
            game.ask({Teleport{}});
            double worst = 0;
            Vec3 velocity(0);
            for (int frame = 1; frame < 240; ++frame) {
                const Vec3 before = game.pose().position;
                game.player.position = feetAt(frame / 60.0);
                const Vec3 moved = game.tick(1 / 60.0).camera.pose.position - before;
                worst = std::max(worst, distance(moved, std::exchange(velocity, moved)));
            }
            return worst;
        };
        QVERIFY(worstPop(railing, [](double time) { return Vec3(0, 300 * time, 0); }) < 10);
        QVERIFY(worstPop(stair, [](double time) {
                    const double x = 300 * time - 200;
                    return Vec3(x, 0, std::clamp(432 - 0.6 * x, 0.0, 432.0));
                }) < 10);
    }

    static void itDoesNotDiveAtAShortEnemy() {
        for (const double gap : {150.0, 120.0, 90.0}) {
            Game game;
            game.build({});
            game.enemy().height = 40;
            game.enemy().frameHeight = 29;
            game.settleOn({gap, 0, 0});
            QVERIFY(game.pose().rotation.pitch >= -20.01);
            const Spot target = game.spotOf(game.enemy());
            QVERIFY(edgeDistance(target) < 0.5 && game.frame.playerFade == 0);
        }
    }

    static void comingInLeavesBothNearTheirSpots() {
        Game game({.walls = onlyComesIn});
        game.build({wallBehind});
        game.settleOn({900, 0, 0});
        VERIFY_NEAR(game.pose().position.x, -180, 0.1);
        VERIFY_NEAR(distance(game.spotOf(game.player), Spot(-0.15, -0.12)), 0, 0.03);
        VERIFY_NEAR(distance(game.spotOf(game.enemy()), Spot(0.1, 0.04)), 0, 0.03);
        QCOMPARE(game.frame.camera.arm, 350);
        QCOMPARE(game.frame.deviations.keys(), "wall+reaim");
    }

    static void squeezedItAimsAgainToKeepTheTarget() {
        Game game;
        game.rig.walls = onlyComesIn;
        game.preset.camera.fieldOfView = 70;
        // A world yaw range leaves it no other heading to take.
        game.preset.limits = {.limitsWorldYaw = true, .minYaw = -80, .maxYaw = -20};
        game.preset.line.side = SideChoice::AsAuthored;
        game.build({{{0, 110, 300}, {4000, 40, 600}}});
        game.settleOn({220, 0, 0});
        QVERIFY(reachOf(game) < 120);
        QVERIFY(edgeDistance(game.spotOf(game.enemy())) < 0.47 && edgeDistance(game.spotOf(game.player)) < 0.47);
    }

    static void theArmGrowsBackAtItsOwnSpeed() {
        Game game({.walls = onlyComesIn});
        game.preset.camera.armLength = 700;
        game.build({{{-320, 0, 300}, {40, 4000, 600}}});
        game.settleOn({2000, 0, 0});
        game.build({});
        game.tick(0.5);
        const double missing = 700 - reachOf(game);
        game.tick(1);
        VERIFY_NEAR(700 - reachOf(game), missing / std::numbers::e, 1e-6);
    }

    static void theProbeGrowsToHoldTheNearPlane() {
        Game game;
        game.rig.walls.probeRadius = 12;
        game.rig.aspectPolicy = AspectPolicy::KeepVertical;
        game.aspect = 32.0 / 9;
        game.build({wallBehind});
        game.look = {45, 0};
        double nearest = HUGE_VAL;
        game.play(8, {}, [&](double) {
            nearest = std::min(nearest, clearance(game.pose().position, wallBehind));
            for (const Spot& corner : {Spot(0.5, 0.5), Spot(-0.5, 0.5), Spot(0.5, -0.5), Spot(-0.5, -0.5)}) {
                QVERIFY(clearance(pointSeenAt(game.pose(), corner, 23.05, game.aspect), wallBehind) > 0);
            }
        });
        VERIFY_NEAR(nearest, 23.1, 1);
    }

    static void aPassingPoleDoesNotBringItIn() {
        for (const double speed : {40.0, 100.0, 300.0, 600.0}) {
            for (const double behind : {60.0, 120.0}) {
                Game game;
                game.build({{{-behind, 400, 200}, {8, 8, 400}}});
                game.settleOn({900, 0, 0});
                game.play(
                    700 / speed, [&](double time) { game.enemy().position.y = game.player.position.y = speed * time; },
                    [&](double) {
                        QVERIFY(game.frame.deviations.amount(Cause::Wall) < 5 &&
                                game.frame.deviations.amount(Cause::WallSwing) < 30);
                    });
            }
        }
    }

    static void itFollowsThroughADoorAndUnderACeilingWithoutASnap() {
        const std::vector<std::vector<Wall>> levels{
            {{{400, 580, 300}, {40, 1000, 600}}, {{400, -580, 300}, {40, 1000, 600}}},
            {{{1000, 0, 225}, {1200, 2000, 30}}}};
        for (const std::vector<Wall>& walls : levels) {
            for (const double speed : {100.0, 300.0, 550.0}) {
                Game game;
                game.build(walls);
                game.settleOn({330, 0, 0});
                Vec3 last = game.pose().position;
                game.play(
                    1100 / speed,
                    [&](double time) {
                        game.player.position.x = speed * time;
                        game.enemy().position.x = game.player.position.x + 330;
                    },
                    [&](double) {
                        QVERIFY2(distance(std::exchange(last, game.pose().position), game.pose().position) * 120 < 2200,
                                 qPrintable(QString::number(speed)));
                    });
            }
        }
    }

    static void besideAWallOrInAPassageItKeepsItsDistance() {
        const Wall left{{0, -130, 300}, {4000, 40, 600}};
        const Wall right{{0, 70, 300}, {4000, 40, 600}};
        for (const std::vector<Wall>& walls : {std::vector{left}, std::vector{right}, std::vector{left, right}}) {
            Game game;
            game.build(walls);
            game.settleOn({300, 0, 0});
            QVERIFY(reachOf(game) > 250 && game.frame.playerFade == 0);
            QVERIFY(edgeDistance(game.spotOf(game.player)) < 0.4 && edgeDistance(game.spotOf(game.enemy())) < 0.4);
        }
    }

    static void aPoleThatStaysInTheWayIsLookedRound() {
        Game game;
        game.settleOn({900, 0, 0});
        game.build({{lerp(game.pose().position, game.player.framePoint(), 0.5), {20, 20, 400}}});
        game.tick(2);
        QVERIFY(!game.level->sweep(game.pose().position, game.player.framePoint(), 0));
    }

    static void itMakesWayForAPillarInItsOwnPath() {
        Game game;
        game.settleOn({900, 0, 0});
        const Wall pillar{{game.pose().position.x, 600, 200}, {40, 40, 400}};
        game.build({pillar});
        double last = reachOf(game);
        game.play(
            4, [&](double time) { game.enemy().position.y = game.player.position.y = 300 * time; },
            [&](double) {
                QVERIFY(clearance(game.pose().position, pillar) >= 20);
                VERIFY_NEAR(reachOf(game), last, 8);
                last = reachOf(game);
            });
    }

    static void pressedToAWallItStaysOutOfThePlayerAndSettlesOnBoth() {
        for (const double room : {35.0, 20.0, 5.0}) {
            Game game;
            game.build({wallBehind});
            game.settleOn({900, 0, 0});
            game.play(
                5, [&](double time) { game.player.position.x = (room - 200) * smoothstep(time); },
                [&](double) {
                    QVERIFY(clearance(game.pose().position, wallBehind) >= 20);
                    QVERIFY(reachOf(game) > 24.9);
                });
            QVERIFY(edgeDistance(game.spotOf(game.player)) < 0.4 && edgeDistance(game.spotOf(game.enemy())) < 0.4);
        }
    }

    static void theGroundLiftsALockAndKeepsItsArm() {
        Game game;
        game.build({});
        game.settleOn({500, 0, 450});
        QVERIFY(game.deviations(Cause::Ground) && !game.deviations(Cause::Wall));
        QVERIFY(game.pose().position.z >= 20);
        VERIFY_NEAR(reachOf(game), game.frame.camera.arm, 1e-9);
        QVERIFY(edgeDistance(game.spotOf(game.player)) < 0.5 && edgeDistance(game.spotOf(game.enemy())) < 0.5);

        const double lifted = game.pose().position.z;
        game.build({}, false);
        QVERIFY(game.tick(3).camera.pose.position.z < lifted && !game.deviations(Cause::Ground));
    }

    static void noFrameEndsInsideAnything() {
        Dice dice(11);
        for (int round = 0; round < 60; ++round) {
            std::vector<Wall> walls;
            for (int i = 0; i < 10; ++i) {
                walls.push_back({dice.point(700) * Vec3(1, 1, 0.5), glm::abs(dice.point(400)), dice.between(0, 90)});
            }
            Game game;
            game.preset.choice.needsSight = false;
            game.build(walls);
            game.ask({round % 3 == 0 ? Request{LetGo{}} : Request{LockOn{enemyId}}});
            const Vec3 pace = dice.point(1.5);
            game.look = Vec2(dice.point(60));
            // The actors go through the walls, which the camera must survive too.
            game.play(
                5,
                [&](double time) {
                    game.player.position = {500 * std::sin(pace.x * time), 500 * std::sin(pace.y * time), 0};
                    game.enemy().position = {600 * std::cos(pace.z * time), 0, 200 * std::abs(std::sin(time))};
                },
                [&](double) {
                    QVERIFY(game.pose().position.z >= 19.99);
                    for (const Wall& wall : walls) {
                        QVERIFY2(clearance(game.pose().position, wall) >= 19.99, qPrintable(QString::number(round)));
                    }
                });
        }
    }
};

ADD_TO_SUITE(WallsTest);

} // namespace twoshot::test

#include "walls_test.moc"
