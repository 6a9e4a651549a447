#include "core/evaluator/rig/rail.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

constexpr double eyeHeight = 180 * 0.93;

Rig straightRail() {
    return {.view = ViewKind::Rail, .rail = {.points = {{{-1000, -400, 100}}, {{0, -400, 100}}, {{1000, -400, 100}}}}};
}

Vec3 focusOf(const Game& game) {
    return game.frame.rig.subject;
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void firstPersonSitsAtTheEyesAndSmoothsOnlyHeight() {
        Game game({.view = ViewKind::FirstPerson, .nearPlane = 3, .firstPerson = {.eyeOffset = {10, 0, 5}}});
        VERIFY_AT(game.pose().position, 10, 0, eyeHeight + 5, 1e-9);
        QVERIFY(game.frame.rig.hidesPlayer && game.frame.rig.nearPlane == 3);
        game.player.yaw = 90;
        game.run({500, 0, 100}, 0.25);
        VERIFY_AT(game.pose().position, 125, 10, eyeHeight + 30 - 12 * (1 - std::exp(-0.25 / 0.12)), 1e-6);
    }

    static void firstPersonTakesItsYawFromTheCharacterOrTheLook() {
        for (const auto& [mode, yaw] : {std::pair(FirstPerson{}.yawMode, 50), {YawMode::Free, 20}}) {
            Game game({.view = ViewKind::FirstPerson, .firstPerson = {.yawMode = mode}});
            game.player.yaw = 50;
            game.look = {20, 100};
            VERIFY_NEAR(turnBetween(game.tick(1).camera.pose.rotation, {85, static_cast<double>(yaw)}), 0, 1e-9);
            QCOMPARE(game.pose().rotation.pitch, 85);
            game.look = {0, -200};
            QCOMPARE(game.tick(1).camera.pose.rotation.pitch, -85);
        }
    }

    static void aHeadsetGetsOnlyPositionAndYaw() {
        Game game({.view = ViewKind::FirstPerson,
                   .firstPerson = {.headset = true},
                   .modifiers = {{ModifierKind::Shake}, {ModifierKind::Lean}}});
        game.look = {0, 40};
        game.player.yaw = 30;
        game.tick(0, {{LockOn{enemyId}}, {CueModifiers{}}});
        game.run({0, 300, 0}, 0.25);
        QVERIFY(game.pose().rotation == Rotation(0, 30));
        VERIFY_AT(game.pose().position, 0, 75, eyeHeight, 1e-9);
    }

    static void aFixedViewTracksAndFocuses() {
        Game game({.view = ViewKind::Fixed, .fixed = {.position = {-400, 0, 400}}});
        VERIFY_NEAR(game.pose().rotation.pitch, -degreesOf(3, 4), 1e-9);
        VERIFY_NEAR(game.frame.camera.focus, 500, 1e-9);
        game.run({0, 200, 0}, 0.5);
        QCOMPARE(game.pose().position, Vec3(-400, 0, 400));
        VERIFY_NEAR(game.pose().rotation.yaw, degreesOf(100 - 30 * (1 - std::exp(-0.5 / 0.15)), 400), 1e-6);
        game.rig.fixed.tracks = false;
        game.rig.fixed.rotation = {-5, 70, 2};
        QVERIFY(game.tick(1).camera.pose.rotation == Rotation(-5, 70, 2));
    }

    static void frameTargetNarrowsTheLensWithinItsBounds() {
        for (const auto& [away, lens] :
             {std::pair(1000.0, 2 * degreesOf(150 * 16.0 / 9, 1000)), {100, 90}, {50000, 5}}) {
            const Game game({.view = ViewKind::Fixed, .fixed = {.position = {-away, 0, 100}, .framesTarget = true}});
            VERIFY_NEAR(game.pose().fieldOfView, lens, 1e-9);
        }
        const Game game({.view = ViewKind::Fixed, .fixed = {.position = {-1000, 0, 100}, .framesTarget = true}});
        VERIFY_NEAR(seenAt(game.pose(), {0, 0, 250}).y, 0.5, 1e-9);
    }

    static void aRailRidesNearestItsTarget() {
        Game game(straightRail());
        VERIFY_AT(game.pose().position, 0, -400, 100, 0.01);
        game.run({200, 0, 0}, 1);
        VERIFY_AT(game.pose().position, 200 - 60 * (1 - std::exp(-1 / 0.3)), -400, 100, 0.01);
        VERIFY_NEAR(length(seenAt(game.pose(), {200, 0, 100})), 0, 1e-9);
        game.rig.rail.lead = 150;
        VERIFY_AT(game.tick(8).camera.pose.position, 350, -400, 100, 0.01);
        game.player.position.x = 5000;
        VERIFY_AT(game.tick(9).camera.pose.position, 1000, -400, 100, 0.01);
    }

    static void aRailRidesWhereTheGameSaysAndMayLookAlongItself() {
        Game game(straightRail());
        game.rig.rail.looksAtTarget = false;
        game.ask({RideRail{0.25}});
        VERIFY_AT(game.tick(8).camera.pose.position, -500, -400, 100, 0.1);
        VERIFY_NEAR(turnBetween(game.pose().rotation, {}), 0, 1e-6);
        game.ask({RideRail{}});
        VERIFY_AT(game.tick(8).camera.pose.position, 0, -400, 100, 0.01);
    }

    static void aRailPassesThroughItsPointsAndALoopHasNoSeam() {
        RailView circle{.points = {}, .closed = true};
        for (int angle = 0; angle < 360; angle += 30) {
            circle.points.push_back({Vec3(cosineOf(angle), sineOf(angle), 0.4) * 500.0});
        }
        const Rail rail(circle);
        VERIFY_NEAR(rail.length(), 1000 * std::numbers::pi, 4);
        for (const RailPoint& point : circle.points) {
            VERIFY_NEAR(distance(rail.pointAt(rail.placeNearest(point.position)), point.position), 0, 1e-3);
        }
        Game game({.view = ViewKind::Rail, .rail = circle});
        game.player.position = {200, -100, 0};
        game.tick(8);
        game.play(
            2, [&](double time) { game.player.position.y = 100 * (time - 1); },
            [&](double) { QVERIFY(game.pose().position.x > 430); });
    }

    static void topDownStartsOnItsMiddleZoomAndLags() {
        Game game({.view = ViewKind::TopDown});
        const double back = -1400 * cosineOf(55) / std::sqrt(2.0);
        VERIFY_AT(game.pose().position, back, back, 1400 * sineOf(55), 1e-9);
        QVERIFY(game.pose().rotation == Rotation(-55, 45));
        game.run({300, 0, 0}, 0.5);
        VERIFY_NEAR(focusOf(game).x, 150 - 60 * (1 - std::exp(-2.5)), 1e-6);
    }

    static void topDownTurnsAndZoomsInSteps() {
        Game game({.view = ViewKind::TopDown});
        game.ask({TurnView{1}});
        const double quarter = game.rig.topDown.turnTime / 4;
        VERIFY_NEAR(game.tick(quarter).camera.pose.rotation.yaw, 45 + 90 * 5.0 / 32, 1e-6);
        VERIFY_NEAR(game.tick(3 * quarter).camera.pose.rotation.yaw, 135, 1e-9);
        for (const auto& [steps, away] : {std::pair(1, 800), {1, 800}, {-1, 1400}, {-5, 2200}}) {
            game.ask({StepZoom{steps}});
            VERIFY_NEAR(length(game.tick(8).camera.pose.position), away, 1e-6);
        }
    }

    static void topDownPansInProportionToZoomUpToItsLimit() {
        Game game({.view = ViewKind::TopDown, .topDown = {.yaw = 0, .followLag = 0}});
        game.axes.pan = {1, 0};
        game.tick(0.5);
        VERIFY_AT(focusOf(game), 0, 600, 0, 1e-6);
        game.tick(5);
        VERIFY_AT(focusOf(game), 0, 3000, 0, 1e-6);
        game.axes = {};
        game.tick(0, {{ResetPan{}}, {StepZoom{1}}});
        game.tick(8);
        game.axes.pan = {0, 1};
        game.tick(0.7);
        VERIFY_AT(focusOf(game), 480, 0, 0, 1e-6);
    }

    static void edgeScrollActsWithinTwoPerCentOfTheBorder() {
        for (const auto& [isOn, pointer, pan] : {std::tuple(true, 0.485, 1200), {true, 0.475, 0}, {false, 0.5, 0}}) {
            Game game({.view = ViewKind::TopDown, .topDown = {.yaw = 0, .followLag = 0, .edgeScroll = isOn}});
            game.axes.pointer = {pointer, 0};
            VERIFY_NEAR(game.tick(1).rig.subject.y, pan, 1e-6);
        }
    }

    static void theFocusDropsOntoTheGroundIfAsked() {
        for (const auto& [drops, height] : {std::pair(true, 60), {false, 300}}) {
            Game game({.view = ViewKind::TopDown, .topDown = {.dropsToGround = drops}});
            game.build({{{0, 0, 30}, {200, 200, 60}}});
            game.player.position.z = 300;
            game.tick(0);
            VERIFY_NEAR(game.tick(8).rig.subject.z, height, 1e-6);
        }
    }
};

ADD_TO_SUITE(ViewsTest);

} // namespace twoshot::test

#include "views_test.moc"
