#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

void steer(Game& game, const Vec2& degrees) {
    game.look = degrees;
    game.tick(1);
    game.look = Vec2(0);
}

/// With no socket offset, so that the angles to things are plain.
Game following() {
    Game game({.thirdPerson = {.socketOffset = Vec3(0), .softFollow = {true}}});
    game.enemy().position = Vec3(cosineOf(30), sineOf(30), 0) * 1000.0;
    return game;
}

} // namespace

class ThirdPersonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void itRestsBehindThePlayer() {
        const Game game(Rig{});
        QCOMPARE(game.pose().position, Vec3(-350, 40, 190));
        QCOMPARE(game.pose().fieldOfView, 90);
        QCOMPARE(game.frame.camera.focus, 350);
        QCOMPARE(game.frame.rig.subject, Vec3(0, 0, 130));
    }

    static void tiltTurnsTheViewAndLeavesTheAim() {
        const Game game({.thirdPerson = {.tilt = -12}});
        QCOMPARE(game.pose().position, Vec3(-350, 40, 190));
        QCOMPARE(game.pose().rotation.pitch, -12);
        QCOMPARE(game.frame.rig.aim.pitch, 0);
    }

    static void pitchStopsAtItsLimitsAndMixesThePivots() {
        Game game({.thirdPerson = {.lowPivot = {0, 0, -30}, .highPivot = {150, 0, 0}}});
        // Level is 70° of the 150° from the low end.
        VERIFY_AT(game.frame.rig.subject, 70, 0, 130 - 16, 1e-9);
        steer(game, {0, -200});
        QCOMPARE(game.pose().rotation.pitch, -80);
        VERIFY_AT(game.frame.rig.subject, 150, 0, 130, 1e-9);
        steer(game, {0, 200});
        QCOMPARE(game.pose().rotation.pitch, 70);
        VERIFY_AT(game.frame.rig.subject, 0, 0, 100, 1e-9);
    }

    static void theCeilingAndTheFloorShortenTheArm() {
        Game game({.thirdPerson = {.socketOffset = Vec3(0)}});
        game.player.position.z = 1000;
        game.tick(0);
        game.tick(10);
        steer(game, {0, -60});
        VERIFY_AT(game.pose().position, -270 / std::sqrt(3.0), 0, 1400, 1e-6);
        steer(game, {0, 105});
        VERIFY_AT(game.pose().position, -130, 0, 1000, 1e-6);
    }

    static void positionLagsAndRotationDoesOnlyIfAsked() {
        Game game(Rig{});
        game.run({400, 0, 0}, 0.25);
        VERIFY_NEAR(game.pose().position.x, 100 - 350 - 40 * (1 - std::exp(-2.5)), 1e-6);
        steer(game, {40, 0});
        VERIFY_NEAR(game.pose().rotation.yaw, 40, 1e-9);
        game.rig.thirdPerson.rotationLagSpeed = 4;
        steer(game, {40, 0});
        VERIFY_NEAR(game.pose().rotation.yaw, 80 - 10 * (1 - std::exp(-4.0)), 1e-6);
        VERIFY_NEAR(game.frame.rig.aim.yaw, 80, 1e-9);
    }

    static void lookAheadIsInFullAtSixMetresASecond() {
        for (const auto& [speed, lead] : {std::pair(300.0, 100.0), {600, 200}, {900, 200}}) {
            Game game({.thirdPerson = {.positionLagSpeed = 0, .lookAhead = 200}});
            game.run({0, speed, 0}, 6);
            VERIFY_AT(game.frame.rig.subject, 0, 6 * speed + lead, 130, 1e-3);
        }
    }

    static void yawIsFreeOrFollowsTheCharacter() {
        for (const auto& [mode, yaw] : {std::pair(ThirdPerson{}.yawMode, 20), {YawMode::FollowsCharacter, 70}}) {
            Game game({.thirdPerson = {.yawMode = mode}});
            game.player.yaw = 50;
            steer(game, {20, 0});
            VERIFY_NEAR(game.pose().rotation.yaw, yaw, 1e-9);
        }
    }

    static void eachAxisHasItsSensitivityAndInversion() {
        Game game({.look = {2, 0.5, false, true}});
        steer(game, {10, 20});
        VERIFY_NEAR(turnBetween(game.pose().rotation, {-10, 20}), 0, 1e-9);
        game.rig.look = {.invertsYaw = true};
        steer(game, {30, 10});
        VERIFY_NEAR(turnBetween(game.pose().rotation, {0, -10}), 0, 1e-9);
    }

    static void zoomAndYawKeepToTheirLimits() {
        Game game({.thirdPerson = {.zoom = {true, 100, 200, 500}, .yawLimits = {true, -30, 45}}});
        game.axes.zoom = 1;
        VERIFY_NEAR(game.tick(1).camera.arm, 250, 1e-9);
        VERIFY_NEAR(game.tick(1).camera.arm, 200, 1e-9);
        game.axes.zoom = -1;
        VERIFY_NEAR(game.tick(9).camera.arm, 500, 1e-9);
        steer(game, {100, 0});
        QCOMPARE(game.pose().rotation.yaw, 45);
        steer(game, {-100, 0});
        QCOMPARE(game.pose().rotation.yaw, -30);
    }

    static void itRecentersAfterTwoSecondsOnTheMove() {
        for (const YawMode mode : {YawMode::Free, YawMode::FollowsCharacter}) {
            for (const auto& [isOn, speed, yaw] :
                 {std::tuple(true, 60, 35), {true, 40, 80}, {AutoRecenter{}.enabled, 60, 80}}) {
                Game game({.thirdPerson = {.yawMode = mode, .recenter = {isOn}}});
                steer(game, {80, 0});
                game.run({speed, 0, 0}, 2);
                VERIFY_NEAR(game.pose().rotation.yaw, 80, 1e-6);
                game.run({speed, 0, 0}, 0.5);
                VERIFY_NEAR(game.pose().rotation.yaw, yaw, 1e-6);
            }
        }
    }

    static void aSwapNegatesTheResolvedOffset() {
        Rig rig;
        rig.states.emplace_back().socketOffset = {true, ChangeMode::Add, {0, 25, 0}};
        Game game(rig);
        QCOMPARE(game.frame.rig.shoulder, Shoulder::Right);
        QCOMPARE(game.ask({SetShoulder{}}).rig.shoulder, Shoulder::Left);
        VERIFY_NEAR(game.tick(0.175).camera.pose.position.y, 0, 1e-6);
        VERIFY_NEAR(game.tick(0.175).camera.pose.position.y, -65, 1e-9);
        game.ask({SetShoulder{Shoulder::Left}});
        VERIFY_NEAR(game.tick(1).camera.pose.position.y, -65, 1e-9);
        game.rig.thirdPerson.shoulderSwapTime = 0;
        QCOMPARE(game.ask({SetShoulder{Shoulder::Right}}).camera.pose.position.y, 65);
        QCOMPARE(game.frame.cuts, 1U);
    }

    static void softFollowClosesWhatIsOutsideItsDeadZone() {
        QVERIFY(!SoftFollow{}.enabled);
        Game game = following();
        VERIFY_NEAR(game.tick(0.75).camera.pose.rotation.yaw, 0, 1e-6);
        VERIFY_NEAR(game.tick(0.5).camera.pose.rotation.yaw, 22 * (1 - std::exp(-1.5)), 1e-6);
        game.tick(10);
        steer(game, {-10, 0});
        VERIFY_NEAR(game.tick(0.75).camera.pose.rotation.yaw, 12, 1e-6);
        game.rig.thirdPerson.softFollow.speed = 0;
        VERIFY_NEAR(game.tick(3).camera.pose.rotation.yaw, 12, 1e-6);
    }

    static void softFollowTakesTheGamesPickWithinItsPitches() {
        for (const auto& [height, pitch] : {std::pair(1000, 35 - 8), {-2000, -55 + 8}}) {
            Game game = following();
            game.others.push_back(fighter(8, {600, 0, height}));
            game.ask({PickSoftTarget{8}});
            VERIFY_NEAR(turnBetween(game.tick(10).camera.pose.rotation, {static_cast<double>(pitch), 0}), 0, 1e-6);
        }
    }

    static void softFollowRestsForOneBehindOrUnderAnOverride() {
        Game behind = following();
        behind.enemy().position = {-900, 300, 0};
        behind.ask({PickSoftTarget{enemyId}});
        QCOMPARE(behind.tick(5).rig.aim.yaw, 0);
        Game covered = following();
        covered.ask({BeginOverride{}});
        QCOMPARE(covered.tick(5).rig.aim.yaw, 0);
    }

    static void anIdleCameraDriftsUntilThePlayerStirs() {
        QVERIFY(!Idle{}.enabled);
        Game game({.idle = {.enabled = true, .delay = 2, .driftRate = 10, .blendTime = 0}});
        QVERIFY(!game.tick(1.9).rig.isIdle);
        VERIFY_NEAR(game.tick(3.1).camera.pose.rotation.yaw, 30, 1e-6);
        VERIFY_NEAR(distance(game.pose().position, game.player.framePoint()), std::hypot(350, 40, 60), 1e-6);
        game.run({100, 0, 0}, 0.5);
        QVERIFY(!game.frame.rig.isIdle && game.pose().rotation.yaw == 0);
    }

    static void aLockHoldsOffTheIdleShotUnlessToldNotTo() {
        for (const bool holds : {true, false}) {
            Game game({.idle = {.enabled = true, .delay = 2, .kind = IdleKind::Shot}});
            game.idleShot = std::make_shared<Shot>(placedShot());
            game.preset.director.holdsIdle = holds;
            game.ask({LockOn{enemyId}});
            QCOMPARE(game.tick(2.5).showsShot, !holds);
            game.ask({LetGo{}});
            QVERIFY(game.tick(2.1).showsShot && game.frame.rig.isIdle);
            steer(game, {5, 0});
            QVERIFY(!game.frame.showsShot);
        }
    }

    static void theProbeHoldsTheNearPlanesCorners() {
        for (const auto& [nearPlane, radius] : {std::pair(10.0, 20.0), {40, 40 * std::hypot(1, 1, 9.0 / 16)}}) {
            Game game({.nearPlane = nearPlane});
            game.build({{{-220, 0, 300}, {40, 4000, 600}}});
            VERIFY_NEAR(game.tick(3).camera.pose.position.x, radius - 200, 0.1);
            VERIFY_NEAR(game.frame.rig.collision.probeRadius, radius, 1e-9);
        }
    }

    static void propsCountOnlyIfAskedAndCharactersNever() {
        Game game(Rig{});
        game.enemy().position = {-200, 20, 0};
        game.build({});
        game.props.emplace(Fight{.walls = {{{-220, 0, 300}, {40, 4000, 600}, 0, true}}}, BoxLevel::Part::Props);
        QCOMPARE(game.tick(3).camera.pose.position.x, -350);
        game.rig.walls.countsProps = true;
        VERIFY_NEAR(game.tick(3).camera.pose.position.x, -180, 0.1);
    }
};

ADD_TO_SUITE(ThirdPersonTest);

} // namespace twoshot::test

#include "third_person_test.moc"
