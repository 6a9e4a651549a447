#include "core/base/angles.h"
#include "core/editing/preset/lock_diagrams.h"
#include "core/evaluator/projection/depth_of_field.h"
#include "core/evaluator/resting_frame.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

Game looking(double bearing) {
    Game game(bearing);
    game.preset.twoShot.enabled = false;
    // With no socket and level with the target, the turn to look is exactly the bearing.
    game.rig.thirdPerson.socketOffset = Vec3(0);
    game.tick(0);
    return game;
}

/// In metres a second.
double peakOfTheCrane(const HeldAngle& angle, double arm) {
    Game game(150);
    game.rig.thirdPerson.armLength = 370;
    game.preset.camera = {.armLength = arm, .holdAngle = angle};
    game.enemy().position *= 0.15;
    game.ask({LockOn{enemyId}});
    double peak = 0;
    Pose last = game.pose();
    game.play(2, {}, [&](double) {
        peak = std::max(peak, distance(game.pose().position, last.position) * 1.2);
        last = game.pose();
    });
    return peak;
}

} // namespace

class LockMotionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void undampedEveryFrameIsTheSolve() {
        Game game;
        game.undamp();
        game.settleOn({130, 0, 0});
        game.play(
            4, [&](double time) { game.enemy().position = axesOf({.yaw = 170 * time}).forward * (130 + 60 * time); },
            [&](double) {
                const Frame solved = restingFrame(game.frame.preset, game.rig, game.player.framePoint(),
                                                  game.enemy().framePoint(), wideAspect);
                VERIFY_NEAR(distance(game.pose().position, solved.camera.pose.position), 0, 1e-6);
            });
    }

    static void aLockTakesTheSideWithTheSmallerTurn() {
        for (const SideChoice side : {SideChoice::SmallerTurn, SideChoice::AsAuthored}) {
            Game game;
            game.preset.line.side = side;
            game.settleOn({400, -300, 0});
            VERIFY_NEAR(game.spotOf(game.player).x, side == SideChoice::AsAuthored ? -0.15 : 0.15, 1e-9);
        }
    }

    static void aNewTargetIsAGlideWithinTheTopRate() {
        Game game;
        game.others.push_back(fighter(8, {-500, 700, 0}));
        game.settleOn({900, 0, 0});
        Rotation last = game.pose().rotation;
        QCOMPARE(game.ask({LockOn{8}}).camera.pose.rotation, last);
        game.play(4, {}, [&](double) {
            QVERIFY(game.pose().rotation.yaw >= last.yaw - 1e-6 && turnBetween(last, game.pose().rotation) * 120 < 200);
            last = game.pose().rotation;
        });
        VERIFY_NEAR(std::abs(game.spotOf(game.others[1]).x), 0.1, 1e-6);
    }

    static void presetsBlendOverTheNewOnesTime() {
        Game game;
        game.settleOn({1500, 0, 0});
        game.ask({PushPreset{"far", presetCalled("Far", [](LockOnPreset& preset) {
                                 preset.camera = {550, 70};
                                 preset.timing.blendTime = 2;
                             })}});
        VERIFY_NEAR(game.tick(0.5).camera.arm, 350 + 200 * 0.15625, 1e-6);
        VERIFY_NEAR(game.tick(0.5).camera.pose.fieldOfView, 80, 1e-6);
        VERIFY_NEAR(distance(game.spotOf(game.player), Spot(-0.15, -0.12)), 0, 0.003);
        QVERIFY(game.tick(0.99).deviations.any() || game.frame.camera.arm < 550);
        QCOMPARE(game.tick(0.01).camera.arm, 550);
        game.ask({PopPreset{"far"}});
        QCOMPARE(game.tick(0.5).camera.arm, 350);
    }

    static void aThirdPresetAndASecondSwitchInterruptSmoothly() {
        Game game;
        game.others.push_back(fighter(8, {700, 700, 0}));
        game.settleOn({900, 0, 0});
        const auto withArm = [](double arm) {
            return presetCalled("", [arm](LockOnPreset& preset) { preset.camera.armLength = arm; });
        };
        Vec3 velocity(0);
        game.worstJolt(500, {}, velocity);
        QVERIFY(game.worstJolt(250, {{PushPreset{"a", withArm(600)}}}, velocity) < 25);
        QVERIFY(game.worstJolt(800, {{PushPreset{"b", withArm(250)}}}, velocity) < 25);
        QVERIFY(game.worstJolt(250, {{LockOn{8}}}, velocity) < 25);
        QVERIFY(game.worstJolt(1500, {{LockOn{enemyId}}}, velocity) < 25);
    }

    static void theCraneGoesStraightToAHeldAngle() {
        // A smoothstep along the straight line would peak at 10.1 m/s. Going round the player takes a little more.
        const double peak = peakOfTheCrane({true, -89, 0}, 1350);
        QVERIFY(peak > 10 && peak < 15.5);

        Game game(120);
        game.preset.camera = {.armLength = 1350, .holdAngle = {true, -60, -20}};
        game.preset.limits.maxArmLength = 5000;
        game.ask({LockOn{enemyId}});
        game.play(1.99, {}, [&](double time) {
            VERIFY_NEAR(game.pose().rotation.yaw, -20 * smoothstep(time / 2), 1e-6);
            QCOMPARE(game.frame.phase, LockPhase::LockingOn);
        });
        game.tick(1);
        game.ask({LetGo{}});
        QCOMPARE(game.tick(1.9).phase, LockPhase::LettingGo);
        QCOMPARE(game.tick(0.1).camera.pose.rotation, (Rotation{0, -20, 0}));
    }

    static void whenThePlayerTurnsThePairIsCentredAndFits() {
        Game game;
        game.preset.timing.whoTurns = WhoTurns::Player;
        game.settleOn({800, 0, 0});
        game.look = {90, -20};
        game.tick(1);
        game.look = {0, 0};
        game.tick(3);
        VERIFY_NEAR(turnBetween(game.pose().rotation, {-20, 90}), 0, 1e-9);
        VERIFY_NEAR(distance(seenAt(game.pose(), {400, 0, 130}), Spot(-0.025, -0.04)), 0, 1e-9);
        VERIFY_NEAR(std::max(edgeDistance(game.spotOf(game.player)), edgeDistance(game.spotOf(game.enemy()))), 0.45,
                    1e-6);
        VERIFY_NEAR(distance(game.pose().position, game.player.framePoint()), game.frame.camera.arm, 1e-6);
    }

    static void theStickIsNotDampedAndEasesHome() {
        Game game;
        game.settleOn({900, 0, 0});
        const double rest = game.pose().rotation.yaw;
        game.look = {100, 0};
        VERIFY_NEAR(game.tick(0.1).camera.pose.rotation.yaw, rest + 10, 1e-9);
        VERIFY_NEAR(game.tick(2).camera.pose.rotation.yaw, rest + 30, 1e-9);
        QCOMPARE(game.frame.deviations.keys(), "stick");
        game.look = {0, 0};
        VERIFY_NEAR(game.tick(0.6).camera.pose.rotation.yaw, rest + 30, 1e-9);
        VERIFY_NEAR(game.tick(0.8).camera.pose.rotation.yaw, rest, 1e-9);
    }

    static void theStickKeepsToTheWorldYawRangeAndKeepsTheTarget() {
        Game game;
        game.preset.camera.fieldOfView = 50;
        game.preset.limits = {.limitsWorldYaw = true, .minYaw = -25, .maxYaw = 25};
        game.look = {-100, -100};
        game.settleOn({900, 0, 0});
        VERIFY_NEAR(game.pose().rotation.yaw, -25, 1e-9);
        QVERIFY(game.deviations(Cause::PullBack) && edgeDistance(game.spotOf(game.enemy())) < 0.5);
    }

    static void lookingGlidesRoundAfterARollThrough() {
        Game game = looking(0);
        game.settleOn({300, 0, 0});
        Rotation last = game.pose().rotation;
        game.play(
            4, [&](double time) { game.player.position.x = 600 * smoothstep(time); },
            [&](double) {
                QVERIFY(turnBetween(std::exchange(last, game.pose().rotation), game.pose().rotation) * 120 < 280);
            });
        VERIFY_NEAR(std::abs(last.yaw), 180, 0.01);
    }

    static void aTargetOutOfFrameIsReportedWithNoSpotsToo() {
        Game game = looking(0);
        game.preset.look.turnSpeed = 0;
        game.settleOn({0, 900, 0});
        QCOMPARE(game.frame.deviations.keys(), "outOfFrame");
    }

    static void fullSteerUpGivesPitchResponseAndComposition() {
        Game game;
        game.preset.camera = {.pitchResponse = {.enabled = true}, .composition = {.enabled = true}};
        game.look = {0, 100};
        game.settleOn({900, 0, 0});
        VERIFY_NEAR(game.frame.camera.arm, 350 * 0.75, 1e-9);
        VERIFY_NEAR(game.pose().fieldOfView, 95, 1e-9);
        VERIFY_NEAR(distance(game.spotOf(game.player), Spot(-0.15, -0.22)), 0, 1e-9);
    }

    static void zonesLetAFighterStrayOnlySoFar() {
        Game game;
        game.preset.follow = {.upSpeed = 0.01, .usesZones = true};
        game.settleOn({900, 0, 0});
        const Pose rest = game.pose();
        game.player.position.z = 10;
        VERIFY_NEAR(distance(game.tick(1).camera.pose.position, rest.position), 0, 1e-6);
        game.player.position.z = 150;
        game.tick(1);
        VERIFY_NEAR(game.spotOf(game.player).y, -0.12 + 0.16, 0.01);
    }

    static void theGroupFadesInWithoutAPop() {
        Game game;
        game.undamp();
        game.preset.group.enabled = true;
        game.others.push_back(fighter(8, {100, 1000, 0}));
        game.settleOn({500, 0, 0});
        QCOMPARE(game.frame.camera.arm, 350);
        double last = 350;
        game.play(
            7, [&](double time) { game.others[1].position.y = 1000 - 120 * time; },
            [&](double) {
                VERIFY_NEAR(game.frame.camera.arm, last, 3);
                QVERIFY(game.frame.camera.arm <= 350 * 1.5);
                last = game.frame.camera.arm;
            });
        game.others[1].position = {300, 480, 0};
        game.tick(1);
        QVERIFY(game.deviations(Cause::Group));
        VERIFY_NEAR(edgeDistance(game.spotOf(game.others[1])), 0.45, 1e-6);
    }

    static void theTurnDiagramIsWithinOnePerCentOfTheCamera() {
        const std::vector<TurnToLook> looks{
            {}, {.turnSpeed = 3, .deadZone = 12}, {.turnSpeed = 14, .turnCurve = {{10, 1.5}, {50, 0.3}, {90, 2}}}};
        for (const TurnToLook& look : looks) {
            Game game = looking(TurnDiagram::startingAngle);
            game.preset.look = look;
            const TurnDiagram diagram = turnDiagramOf(game.preset);
            game.ask({LockOn{enemyId}});
            double time = 0;
            for (const auto& [angle, drawn] : {std::pair(diagram.turn / 4, diagram.quarters[0]),
                                               {diagram.turn / 2, diagram.quarters[1]},
                                               {diagram.turn * 0.75, diagram.quarters[2]},
                                               {diagram.turn - 1, diagram.arrival}}) {
                for (; game.pose().rotation.yaw < angle && time < 5; time += 5e-5) {
                    game.tick(5e-5);
                }
                VERIFY_NEAR(time / drawn, 1, 0.01);
            }
        }
        VERIFY_NEAR(turnDiagramOf({}).quarters[1], std::log(2.0) / 10, 1e-9);
    }

    static void theDiagramsGlideIsTheCameras() {
        Game game = looking(0);
        game.preset.transitions.switchCurve = Ease::Gentle;
        game.others.push_back(fighter(8, {0, 2000, 0}));
        game.settleOn({2000, 0, 0});
        game.ask({LockOn{8}});
        for (const double fraction : turnDiagramOf(game.preset).glide) {
            VERIFY_NEAR(game.pose().rotation.yaw / 90, fraction, 0.001);
            game.tick(0.3 / 11);
        }
    }

    static void lookingHoldsAgainstTheStickInProportion() {
        for (const double hold : {0.0, 0.5, 1.0}) {
            Game game = looking(0);
            game.preset.look.holdsAgainstStick = hold;
            game.look = {100, 0};
            game.settleOn({2000, 0, 0});
            // Steering at 100°/s against a pull of 10/s balances 10° out.
            VERIFY_NEAR(game.pose().rotation.yaw, 10 * (1 - hold), 0.01);
        }
    }

    static void aConversationFramesBothWithNoLock() {
        Game game;
        game.enemy().position = {100, 600, 0};
        QVERIFY(edgeDistance(game.spotOf(game.enemy())) > 0.5);
        game.ask({FrameTogether{enemyId}});
        game.tick(3);
        QVERIFY(!game.frame.target && game.frame.companion == enemyId && game.frame.phase == LockPhase::Free);
        QVERIFY(edgeDistance(game.spotOf(game.enemy())) < 0.45 && edgeDistance(game.spotOf(game.player)) < 0.45);
        QCOMPARE(game.pose().rotation, Rotation{});
        game.ask({LetGo{}});
        QCOMPARE(game.tick(1).camera.pose.position, Vec3(-350, 40, 190));
    }

    static void aLensKickPeaksAndEndsAndScalesToNothing() {
        for (const double scale : {1.0, 0.0}) {
            Game game;
            game.preset.effects = {.enabled = true, .scale = scale, .onLock = {.lensKick = -4}};
            game.ask({LockOn{enemyId}});
            VERIFY_NEAR(game.tick(0.1).camera.pose.fieldOfView, 90 - 4 * scale, 1e-9);
            QCOMPARE(game.tick(0.31).camera.pose.fieldOfView, 90);
        }
    }

    static void focusOnBothHoldsTheTwo() {
        Game game;
        game.preset.camera.fieldOfView = 30;
        game.preset.focus = {.enabled = true, .sharp = Sharp::Both};
        game.settleOn({1200, 0, 0});
        const View view(game.pose(), wideAspect);
        const SharpRange sharp = sharpRangeOf(game.frame.camera);
        VERIFY_NEAR(sharp.from, view.depthOf(game.player.framePoint()), 1e-3);
        VERIFY_NEAR(sharp.to, view.depthOf(game.enemy().framePoint()), 1e-3);
        // A 50 mm lens at f/8 has a hyperfocal distance of 50² / (8 × 0.03) mm.
        VERIFY_NEAR(sharpRangeOf({.pose = {.fieldOfView = 39.598}, .focus = 1e12, .inverseFStop = 1.0 / 8}).from,
                    1041.7, 0.1);
    }
};

ADD_TO_SUITE(LockMotionTest);

} // namespace twoshot::test

#include "lock_motion_test.moc"
