#include "core/base/angles.h"
#include "core/fight/preview/take.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {

class RelocationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aRespawnIsACutToRest() {
        for (const bool isLocked : {false, true}) {
            Game game;
            game.enemy().position = {500, 0, 0};
            game.ask({isLocked ? Request{LockOn{enemyId}} : Request{LetGo{}}});
            const Frame before = game.tick(8);
            const Vec3 jump(5000, -300, 0);
            game.player.position += jump;
            game.enemy().position += jump;
            QCOMPARE(game.tick(1 / 60.0).cuts, before.cuts + 1);
            VERIFY_NEAR(distance(game.pose().position, before.camera.pose.position + jump), 0, 0.01);
            VERIFY_NEAR(distance(game.tick(1).camera.pose.position, before.camera.pose.position + jump), 0, 0.01);
        }
    }

    static void aPortalTurnsTheHeadingHoweverNearItIs() {
        Game game;
        game.player.position.x = 100;
        game.tick(1 / 60.0, {{Teleport{90}}});
        QCOMPARE(game.frame.cuts, 1U);
        VERIFY_NEAR(game.pose().rotation.yaw, 90, 1e-9);
        VERIFY_AT(game.pose().position, 100, -350, game.pose().position.z, 60);
    }

    static void aFallAtAnySpeedKeepsThePlayerAndIsNoCut() {
        for (const double maxSpeed : {4000.0, 40000.0}) {
            Game game;
            game.play(
                4, [&](double time) { game.player.position.z -= maxSpeed * std::min(time / 2, 1.0) / 120; },
                [&](double) { QVERIFY(edgeDistance(game.spotOf(game.player)) < 0.5); });
            QCOMPARE(game.frame.cuts, 0U);
        }
    }

    static void aDeckCarriesTheCameraAndLendsItsUp() {
        Fight fight{.duration = 4,
                    .actors = {{.id = "player", .path = {{}}}, {.id = "enemy", .path = {{.position = {500, 0, 0}}}}},
                    .events = {{}}};
        Take still({.fight = std::make_shared<Fight>(fight)}, 60, wideAspect);
        fight.frameOfReference = {{}, {.time = 2, .position = {9000, 0, 700}, .rotation = {0, 0, 180}}};
        Take carried({.fight = std::make_shared<Fight>(fight)}, 60, wideAspect);
        QVERIFY(carried.frameAt(1).camera == still.frameAt(1).camera);

        // Rolled right over about X, so Y and Z change sign.
        const Vec3 onDeck = still.frameAt(3).camera.pose.position;
        const Pose inWorld = carried.frameAt(3).worldPose();
        VERIFY_AT(inWorld.position, 9000 + onDeck.x, -onDeck.y, 700 - onDeck.z, 1e-6);
        QVERIFY(axesOf(inWorld.rotation).up.z < -0.8);
        QCOMPARE(carried.frameAt(3).cuts, 0U);
    }

    static void steppingIntoAnotherFrameDoesNotMoveTheCamera() {
        Game game;
        game.settleOn({500, 0, 0});
        const Frame before = game.frame;
        // The same two places, from a frame that lies at 1000, 0 and faces along Y.
        game.reference = {4, {{1000, 0, 0}, {.yaw = 90}}};
        game.player.position = {0, 1000, 0};
        game.enemy().position = {0, 500, 0};
        game.play(2, {}, [&](double) {
            VERIFY_NEAR(distance(game.frame.worldPose().position, before.camera.pose.position), 0, 0.1);
            VERIFY_NEAR(turnBetween(game.frame.worldPose().rotation, before.camera.pose.rotation), 0, 0.01);
        });
        QCOMPARE(game.frame.cuts, before.cuts);
    }

    static void aVolumeIsLeftOnlyPastItsMargin() {
        for (const std::optional<double> margin : {std::optional<double>(), std::optional(120.0)}) {
            Game game;
            game.volumes = {{1, {.size = {600, 600, 600}, .margin = margin}, presetCalled("Room")}};
            game.settleOn({900, 0, 0});
            const auto presetAt = [&](double y) {
                game.player.position.y = y;
                return game.tick(1).preset.asset->name;
            };
            QCOMPARE(presetAt(299 + margin.value_or(50)), "Room");
            QCOMPARE(presetAt(301 + margin.value_or(50)), "Base");
            QCOMPARE(presetAt(301), "Base");
            QCOMPARE(presetAt(299), "Room");
        }
    }
};

ADD_TO_SUITE(RelocationTest);

} // namespace twoshot::test

#include "relocation_test.moc"
