#include "core/base/angles.h"
#include "core/evaluator/debug/readout.h"
#include "core/settings/setting.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

/// The fastest that the camera turns, in degrees a second, and how far it turns in all.
struct TurnMeter {
    explicit TurnMeter(const Game& watched) : game(watched), last(watched.pose().rotation) {}

    void read() {
        const double turn = turnBetween(std::exchange(last, game.pose().rotation), game.pose().rotation);
        fastest = std::max(fastest, turn * 120);
        total += turn;
    }

    const Game& game;
    Rotation last;
    double fastest = 0;
    double total = 0;
};

} // namespace

/// Faults that lock-on cameras are known for, each as a small case. The arm is 350 cm and the lens 90°.
class LockFaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aClinchDoesNotOrbit() {
        Game game;
        game.preset.twoShot = {true, {-1.0 / 6, -1.0 / 6}, {1.0 / 6, 1.0 / 6}};
        game.settleOn({600, 0, 0});
        game.play(3, [&](double time) { game.enemy().position.x = 600 - 500 * smoothstep(time); });
        TurnMeter meter(game);
        game.play(8, {}, [&](double) { meter.read(); });
        QVERIFY(meter.fastest < 0.1);
        QVERIFY(std::ranges::any_of(readoutOf(game.frame), [](const ReadoutLine& line) {
            return inEnglish(line) == "Close Range added 50 cm";
        }));
    }

    static void aShufflingClinchHoldsStill() {
        Game game;
        game.settleOn({40, 0, 0});
        TurnMeter meter(game);
        game.play(
            6,
            [&](double time) {
                game.enemy().position = {40 * std::cos(9 * time), 25 * std::sin(7 * time), 0};
            },
            [&](double) { meter.read(); });
        QVERIFY(meter.total < 10);
    }

    static void aLineThatOutrunsTheCameraLeavesNoTurnsOwing() {
        Game game;
        game.preset.line.side = SideChoice::AsAuthored;
        game.preset.dynamics.maxTurnRate = 60;
        game.settleOn({400, 0, 0});
        game.play(8, [&](double time) { game.enemy().position = axesOf({.yaw = 180 * time}).forward * 400.0; });
        TurnMeter meter(game);
        game.play(8, {}, [&](double) { meter.read(); });
        QVERIFY(meter.total < 200);
        VERIFY_NEAR(game.spotOf(game.enemy()).x, 0.1, 1e-3);
    }

    static void aLowTargetDoesNotMakeItDive() {
        Game game;
        game.enemy().frameHeight = 40;
        game.enemy().height = 70;
        game.settleOn({400, 0, 0});
        double steepest = 0;
        double nearestSight = HUGE_VAL;
        game.play(
            6, [&](double time) { game.enemy().position.x = 400 - 320 * smoothstep(time / 3); },
            [&](double) {
                steepest = std::min(steepest, game.pose().rotation.pitch);
                // How near the line of sight to the target passes to the player's upright axis.
                const Vec3 sight = normalize((game.enemy().position - game.pose().position) * Vec3(1, 1, 0));
                nearestSight = std::min(nearestSight, std::abs(cross(sight, game.pose().position).z));
            });
        QVERIFY(steepest >= -35);
        QVERIFY(nearestSight > 35);
    }

    static void overheadAndThenCoincidentTheHeadingHolds() {
        Game game(90);
        game.build({});
        game.settleOn({0, 60, 0});
        const double heading = game.pose().rotation.yaw;
        TurnMeter meter(game);
        const auto isHeldAndLevel = [&](double) {
            meter.read();
            QCOMPARE(game.pose().rotation.roll, 0);
            QVERIFY(std::isfinite(length(game.pose().position)));
            VERIFY_NEAR(game.pose().rotation.yaw, heading, 8);
        };
        game.play(
            0.5,
            [&](double time) { game.enemy().position = lerp(Vec3(0, 60, 0), Vec3(0, 0, 300), smoothstep(time * 2)); },
            isHeldAndLevel);
        game.play(
            0.5, [&](double time) { game.enemy().position.z = 300 * (1 - smoothstep(time * 2)); }, isHeldAndLevel);
        game.play(0.05, {}, isHeldAndLevel);
        game.play(
            3, [&](double time) { game.enemy().position.x = 600 * smoothstep(time); }, [&](double) { meter.read(); });
        QVERIFY(meter.fastest <= 200 + 1e-6);
        VERIFY_NEAR(std::abs(game.spotOf(game.enemy()).x), 0.1, 1e-4);
    }

    static void aRollThroughKeepsTheCamerasSideOfTheFight() {
        for (const double aside : {20.0, 0.0, -40.0}) {
            Game game;
            game.settleOn({300, aside, 0});
            const double side = game.pose().position.y;
            TurnMeter meter(game);
            game.play(
                3, [&](double time) { game.player.position.x = 600 * smoothstep(time); },
                [&](double) {
                    meter.read();
                    QVERIFY(game.pose().position.y * side > 0);
                    QVERIFY(edgeDistance(game.spotOf(game.enemy())) < 0.5);
                });
            QVERIFY(meter.total < 130 && meter.fastest <= 200 + 1e-6);
            VERIFY_NEAR(distance(game.spotOf(game.player), Spot(0.15, -0.12)), 0, 1e-4);
        }
    }

    static void theBossIsCroppedAndThePlayerIsNot() {
        Game game;
        game.preset.camera.fieldOfView = 40;
        game.preset.limits.maxArmLength = 450;
        game.enemy().height = 600;
        game.settleOn({500, 0, 0});
        QVERIFY(seenAt(game.pose(), {500, 0, 600}).y > 0.5);
        game.play(
            5, [&](double time) { game.enemy().position.x = 500 + 1500 * smoothstep(time / 3); },
            [&](double) {
                QVERIFY(edgeDistance(game.spotOf(game.player)) < 0.45);
                QVERIFY(game.frame.camera.arm <= 450 + 1e-9);
            });
        QVERIFY(seenAt(game.pose(), {2000, 0, 600}).y > 0.5);
        QVERIFY(game.deviations(Cause::BigTarget));
    }

    static void theArmDoesNotPumpWithTheFight() {
        const auto swingOfTheArm = [](double holdTime) {
            Game game;
            game.preset.camera.holdAngle = {true, -30, 90};
            game.preset.dynamics.armHoldTime = holdTime;
            game.settleOn({300, 0, 0});
            Range arms{HUGE_VAL, 0};
            game.play(
                15, [&](double time) { game.enemy().position.x = 700 - 400 * std::cos(toRadians(120 * time)); },
                [&](double time) {
                    arms = time > 3 ? Range{std::min(arms.min, game.frame.camera.arm),
                                            std::max(arms.max, game.frame.camera.arm)}
                                    : arms;
                });
            return arms.max - arms.min;
        };
        QVERIFY(swingOfTheArm(0) > 200);
        QVERIFY(swingOfTheArm(Dynamics{}.armHoldTime) < 2);
    }

    // Whatever a swordsman's head does, only the root reaches the camera.
    static void theFramePointRidesTheRoot() {
        Game game;
        const std::vector<ActorPoint> head{{"head", {40, 0, 165}}};
        game.enemy().lockPoints = head;
        game.settleOn({200, 0, 0});
        TurnMeter meter(game);
        const auto sway = [&](double time) { game.enemy().yaw = 60 * std::sin(6 * time); };
        game.play(2, sway, [&](double) { meter.read(); });
        QVERIFY(meter.total < 1e-6);
        game.ask({LockOn{enemyId, 1}});
        game.play(2, sway, [&](double) { meter.read(); });
        QVERIFY(meter.total > 20);
    }

    // A step in velocity would be hundreds of cm/s; smooth acceleration stays near ten a millisecond.
    static void lettingGoWhileSteeringAndLockingAgainIsSmooth() {
        Game game(20);
        game.settleOn({600, 200, 0});
        Vec3 velocity(0);
        game.look = {120, 0};
        game.worstJolt(100, {}, velocity);
        QVERIFY(game.worstJolt(200, {{LetGo{}}}, velocity) < 25);
        QVERIFY(game.worstJolt(1500, {{LockOn{enemyId}}}, velocity) < 25);
    }

    static void stepsOfNoTimeAndOfFiveSecondsAreSafeInsideABlend() {
        Game game(30);
        game.preset.timing.framingBlendTime = 0.35;
        game.ask({LockOn{enemyId}});
        const Pose during = game.tick(0.1234).camera.pose;
        for (int i = 0; i < 3; ++i) {
            VERIFY_NEAR(distance(game.tick(0).camera.pose.position, during.position), 0, 1e-9);
        }
        QCOMPARE(game.tick(5).phase, LockPhase::Locked);
        VERIFY_NEAR(distance(game.spotOf(game.enemy()), Spot(0.1, 0.04)), 0, 1e-9);
        VERIFY_NEAR(distance(game.tick(3600).camera.pose.position, game.tick(0.01).camera.pose.position), 0, 1e-9);
    }

    static void aLocksLagLeavesTheSameAtAnyFrameRate() {
        for (const int rate : {30, 60, 120}) {
            Game game;
            game.preset.dynamics.enabled = false;
            game.settleOn({900, 0, 0});
            const double rest = game.pose().position.z;
            game.player.position.z = game.enemy().position.z = 100;
            game.tick(0);
            for (int i = 0; i < rate / 5; ++i) {
                game.tick(1.0 / rate);
            }
            VERIFY_NEAR(rest + 100 - game.pose().position.z, 13.53, 0.01);
        }
    }

    static void aLockedRunnerDoesNotWobbleOnUnevenFrames() {
        Game game;
        game.settleOn({700, 0, 0});
        Dice dice(4);
        Spot last(0);
        for (int i = 0; i < 500; ++i) {
            const double seconds = dice.between(0.005, 0.025);
            game.enemy().position.y = game.player.position.y += 600 * seconds;
            game.tick(seconds);
            const Spot now = game.spotOf(game.player);
            QVERIFY(i < 200 || distance(now, last) * 1920 < 0.01);
            last = now;
        }
    }
};

ADD_TO_SUITE(LockFaultsTest);

} // namespace twoshot::test

#include "lock_faults_test.moc"
