#include "core/base/angles.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

Shot dolly() {
    return {.keys = {{.position = {600, 0, 130}, .rotation = {0, 180, 0}, .interpolation = Interpolation::Linear},
                     {.time = 1, .position = {800, 0, 130}, .rotation = {0, 180, 0}}}};
}

} // namespace

class EvaluatorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theRigRestsBehindThePlayer() {
        QCOMPARE(Game().pose(), (Pose{{-350, 40, 190}, {}, 90}));
        CameraState state;
        const Frame turned = step({}, state, {.player = {0, {100, 0, 0}, 90, 130}}, 0);
        VERIFY_NEAR(distance(turned.camera.pose.position, Vec3(60, -350, 190)), 0, 1e-9);
    }

    static void lagDoesNotDependOnTheFrameRate() {
        for (const int rate : {30, 60, 120}) {
            Game game;
            game.player.position.x = 100;
            game.tick(0);
            for (int i = 0; i < rate / 5; ++i) {
                game.tick(1.0 / rate);
            }
            VERIFY_NEAR(-250 - game.pose().position.x, 100 * std::exp(-2.0), 1e-9);
        }
    }

    static void aRunnerDoesNotWobbleOnUnevenFrames() {
        Game game;
        Dice dice(4);
        for (int i = 0; i < 400; ++i) {
            const double seconds = dice.between(0.005, 0.025);
            game.player.position.y += 600 * seconds;
            game.tick(seconds);
            // At 600 cm/s and a speed of 10, the pivot settles 60 cm behind.
            QVERIFY(i < 200 || std::abs(game.player.position.y - game.pose().position.y - (60 - 40)) < 1e-6);
        }
    }

    static void steeringTurnsTheRigWithinItsPitch() {
        Game game;
        game.look = {120, -100};
        game.tick(0.5);
        VERIFY_NEAR(turnBetween(game.pose().rotation, {-50, 60}), 0, 1e-9);
        QCOMPARE(game.tick(1).camera.pose.rotation.pitch, -80);
    }

    static void lockingOnIsOneSmoothstep() {
        for (const double bearing : {10.0, 100.0, -175.0}) {
            Game game(bearing);
            game.preset.camera = {500, 60};
            game.preset.line.side = SideChoice::AsAuthored;
            Game arrived = game;
            arrived.ask({LockOn{enemyId}});
            const double turn = arrived.tick(5).camera.pose.rotation.yaw;
            const double duration = std::clamp(std::abs(turn) / 90, 0.4, 1.4);

            QCOMPARE(game.ask({LockOn{enemyId}}).phase, LockPhase::LockingOn);
            game.tick(duration / 4);
            const double fraction = 0.15625;
            VERIFY_NEAR(game.pose().rotation.yaw, turn * fraction, 1e-6);
            VERIFY_NEAR(game.pose().fieldOfView, 90 - 30 * fraction, 1e-6);
            VERIFY_NEAR(game.frame.camera.arm, 350 + 150 * fraction, 1e-6);
            QCOMPARE(game.tick(duration * 0.74).phase, LockPhase::LockingOn);
            QCOMPARE(game.tick(duration * 0.01).phase, LockPhase::Locked);
            VERIFY_NEAR(distance(seenAt(game.pose(), game.others[0].framePoint()), Spot(0.1, 0.04)), 0, 1e-9);
        }
    }

    static void aFixedTimeIgnoresTheTurn() {
        Game game(170);
        game.preset.timing.timeFollowsTheTurn = false;
        game.ask({LockOn{enemyId}});
        QCOMPARE(game.tick(0.4).phase, LockPhase::Locked);
    }

    static void theTargetCrossesThePictureWithoutDoublingBack() {
        Game game(40);
        game.ask({LockOn{enemyId}});
        for (double last = 1; game.frame.phase == LockPhase::LockingOn; game.tick(0.005)) {
            const double x = seenAt(game.pose(), game.others[0].framePoint()).x;
            QVERIFY(x <= std::exchange(last, x) && x > 0.1 - 1e-3);
        }
    }

    static void lettingGoKeepsTheHeading() {
        Game game(100);
        game.ask({LockOn{enemyId}});
        const double heading = game.tick(2).camera.pose.rotation.yaw;
        QCOMPARE(game.ask({ToggleLock{}}).phase, LockPhase::LettingGo);
        QCOMPARE(game.tick(0.4).phase, LockPhase::Free);
        VERIFY_NEAR(game.pose().rotation.yaw, heading, 1e-9);
        QVERIFY(!game.frame.target);
    }

    // A step in velocity would be hundreds of cm/s; smooth acceleration stays near ten a millisecond.
    static void interruptionsNeverStepInPositionOrVelocity() {
        Game game(120);
        const auto shot = std::make_shared<Shot>(dolly());
        Vec3 velocity(0);
        game.worstJolt(500, {}, velocity);
        QVERIFY(game.worstJolt(600, {{LockOn{enemyId}}}, velocity) < 25);
        QVERIFY(game.worstJolt(200, {{LetGo{}}}, velocity) < 25);
        QVERIFY(game.worstJolt(1500, {{LockOn{enemyId}}}, velocity) < 25);
        QVERIFY(game.worstJolt(3000, {{PlayShot{shot, {.blendIn = 0.9, .blendOut = 1.5}}}}, velocity) < 25);
    }

    static void aLockOnOneWhoLeavesEndsWithoutAJump() {
        Game game(30);
        game.ask({LockOn{enemyId}});
        const Pose locked = game.tick(2).camera.pose;
        game.others.clear();
        QCOMPARE(game.tick(0.001).phase, LockPhase::LettingGo);
        VERIFY_NEAR(distance(game.pose().position, locked.position), 0, 0.01);
        QVERIFY(!game.ask({LockOn{enemyId}}).target);
    }

    static void aShotBlendsRoundThePlayerAndHandsBack() {
        Game game;
        const auto shot = std::make_shared<Shot>(dolly());
        const Pose rig = game.pose();
        game.ask({PlayShot{shot, {.blendIn = 0.5, .blendOut = 0.25}}});
        for (int i = 0; i < 50; ++i) {
            QVERIFY(distance(game.tick(0.01).camera.pose.position, game.player.framePoint()) > 300);
        }
        VERIFY_NEAR(distance(game.pose().position, Vec3(700, 0, 130)), 0, 1e-9);
        QVERIFY(game.tick(0.5).showsShot);
        QVERIFY(!game.tick(0.24).showsShot && game.pose() != rig);
        QCOMPARE(game.tick(0.01).camera.pose, rig);
        QCOMPARE(game.frame.cuts, 0U);
    }

    static void aShotWithNoBlendsCutsInAndOut() {
        Game game;
        const auto shot = std::make_shared<Shot>(dolly());
        QCOMPARE(game.ask({PlayShot{.shot = shot, .playRate = 2}}).camera.pose.position, Vec3(600, 0, 130));
        QCOMPARE(game.tick(0.25).camera.pose.position, Vec3(700, 0, 130));
        QVERIFY(!game.tick(5).showsShot);
        QCOMPARE(game.frame.cuts, 2U);
    }
};

ADD_TO_SUITE(EvaluatorTest);

} // namespace twoshot::test

#include "evaluator_test.moc"
