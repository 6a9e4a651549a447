#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

using enum ModifierKind;

/// A camera straight behind the player, with no lag of its own.
Rig carrying(std::vector<Modifier> modifiers, ViewKind kind = ViewKind::ThirdPerson) {
    return {.view = kind,
            .thirdPerson = {.socketOffset = Vec3(0), .positionLagSpeed = 0},
            .firstPerson = {.heightSmoothing = 0},
            .modifiers = std::move(modifiers)};
}

Rig standing(std::vector<Modifier> modifiers) {
    return {.view = ViewKind::Fixed,
            .fixed = {.position = {-500, 0, 130}, .tracks = false, .rotation = {}},
            .modifiers = std::move(modifiers)};
}

Vec2 shakeAfter(double trauma, double seed) {
    Game game(carrying({{.kind = Shake, .decay = 1, .seed = seed}}));
    game.ask({CueModifiers{Shake, trauma}});
    game.tick(0.2);
    return {game.pose().rotation.yaw, game.pose().rotation.pitch};
}

} // namespace

class ModifiersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aDeadZoneTurnsOnlyToItsEdge() {
        Game game(standing({{.kind = DeadZone, .deadZone = {0.1, 0.1}}}));
        game.player.position.y = 90;
        QCOMPARE(game.tick(5).camera.pose.rotation.yaw, 0);
        game.player.position.y = 500;
        game.tick(1);
        VERIFY_NEAR(game.tick(5).camera.pose.rotation.yaw, 45 - degreesOf(0.2, 1), 1e-6);
    }

    static void lookAtTurnsByItsWeight() {
        Game game(standing({{.kind = LookAt, .weight = 0.5, .looksAtSubject = false, .point = {0, 500, 130}}}));
        VERIFY_NEAR(game.pose().rotation.yaw, 22.5, 1e-6);
    }

    static void focusPullsAndDampingTrails() {
        Game pulled(standing({{.kind = FocusPull, .aperture = 4, .speed = 2}}));
        pulled.player.position.x = 300;
        pulled.tick(0);
        VERIFY_NEAR(pulled.tick(0.5).camera.focus, 800 - 300 * std::exp(-1.0), 1e-6);
        QCOMPARE(pulled.frame.camera.inverseFStop, 0.25);
        Game damped(carrying({{.kind = Damping, .speed = 4, .turnSpeed = 2}}));
        damped.run({400, 0, 0}, 0.5);
        VERIFY_NEAR(damped.pose().position.x, 200 - 350 - 100 * (1 - std::exp(-2.0)), 1e-6);
        damped.look = {30, 0};
        VERIFY_NEAR(damped.tick(1).camera.pose.rotation.yaw, 30 - 15 * (1 - std::exp(-2.0)), 1e-6);
    }

    static void dampingStaysOnThePlayersSideOfAWall() {
        Game game(carrying({{.kind = Damping, .speed = 0.5}}));
        game.build({{{-200, 0, 300}, {40, 600, 600}}});
        game.player.position.y = 600;
        game.tick(0);
        game.tick(20);
        game.run({0, -600, 0}, 1);
        game.play(5, {}, [&](double) { QVERIFY(game.pose().position.x > -180 || game.pose().position.y > 300); });
    }

    static void shakeIsSeededAndGoesWithTraumaSquared() {
        // What is left after 0.2 s is 0.8 and 0.4.
        QVERIFY(length(shakeAfter(1, 3)) > 0.1);
        VERIFY_NEAR(distance(shakeAfter(1, 3), shakeAfter(0.6, 3) * 4.0), 0, 1e-9);
        QVERIFY(shakeAfter(1, 3) == shakeAfter(1, 3) && shakeAfter(1, 3) != shakeAfter(1, 4));
        QCOMPARE(shakeAfter(0.15, 3), Vec2(0));
    }

    static void nothingDampsAShake() {
        Game game(carrying(
            {{.kind = Shake, .decay = 1}, {.kind = Damping, .owner = ModifierOwner::ViewDirector, .turnSpeed = 0.1}}));
        game.ask({CueModifiers{Shake, 1}});
        VERIFY_NEAR(game.tick(0.2).camera.pose.rotation.yaw, shakeAfter(1, 0).x, 1e-9);
    }

    static void speedKicksTheLensAndLeansTheCamera() {
        Game game(carrying({{.kind = SpeedKick, .lensKick = 12}, {.kind = Lean, .angle = 4}}));
        game.run({0, 450, 0}, 4);
        VERIFY_NEAR(game.pose().fieldOfView, 96, 1e-6);
        VERIFY_NEAR(game.pose().rotation.roll, 3, 1e-6);
    }

    static void zoomMagnifiesAndRecoilPeaksAtItsAngle() {
        Game game(carrying({{.kind = Zoom, .magnification = 4}, {.kind = Recoil, .angle = 6, .speed = 10}}));
        game.tick(0, {{CueModifiers{Zoom, 1}}, {CueModifiers{Recoil, 0.5}}});
        VERIFY_NEAR(game.tick(0.1).camera.pose.rotation.pitch, 3, 1e-6);
        VERIFY_NEAR(game.tick(5).camera.pose.fieldOfView, 2 * degreesOf(1, 4), 1e-6);
        VERIFY_NEAR(game.pose().rotation.pitch, 0, 1e-6);
    }

    static void headBobIsForFirstPersonUnlessToldOtherwise() {
        for (const auto& [kind, isOnlyThere, depth] : {std::tuple(ViewKind::FirstPerson, true, 4),
                                                       {ViewKind::ThirdPerson, Modifier{}.firstPersonOnly, 0},
                                                       {ViewKind::ThirdPerson, false, 4}}) {
            Game game(carrying({{.kind = HeadBob, .firstPersonOnly = isOnlyThere}}, kind));
            const double height = game.pose().position.z;
            // Sixteen strides and a half.
            game.run({600, 0, 0}, 4.125);
            VERIFY_NEAR(game.pose().position.z, height - depth, 1e-6);
        }
    }

    static void aLandingDipsWithTheSpeedOfTheFall() {
        Game game(carrying({{.kind = Landing, .depth = 20, .speed = 10}}));
        game.run({0, 0, -300}, 1);
        VERIFY_NEAR(game.pose().position.z, -170, 1e-6);
        VERIFY_NEAR(game.tick(0.1).camera.pose.position.z, -180, 1e-6);
    }

    static void framingRunsBeforeEffectsAndTheViewsBeforeTheDirectors() {
        const Modifier left{
            .kind = LookAt, .owner = ModifierOwner::ViewDirector, .looksAtSubject = false, .point = {0, -500, 130}};
        Game game(standing({{.kind = Recoil, .angle = 6, .speed = 10}, left, {.kind = LookAt}}));
        game.ask({CueModifiers{Recoil, 1}});
        VERIFY_NEAR(turnBetween(game.tick(0.1).camera.pose.rotation, {6, -45}), 0, 1e-6);
        // Under another view, only the director's is left.
        game.ask({ShowView{1, loaded(standing({}))}});
        game.tick(2);
        game.ask({CueModifiers{Recoil, 1}});
        VERIFY_NEAR(turnBetween(game.tick(0.1).camera.pose.rotation, {0, -45}), 0, 1e-6);
    }

    static void theMotionScaleTakesEveryEffectDownToZero() {
        const auto poseWith = [](const std::vector<Modifier>& modifiers, double scale) {
            Game game(carrying(modifiers, ViewKind::FirstPerson));
            game.options = {.lensOffset = 7, .motionScale = scale};
            game.run({0, 500, -400}, 1);
            game.tick(0, {{CueModifiers{Shake, 1}}, {CueModifiers{Zoom, 1}}, {CueModifiers{Recoil, 1}}});
            game.run({0, 500, 0}, 0.1);
            return game.pose();
        };
        const Pose plain = poseWith({}, 1);
        QCOMPARE(plain.fieldOfView, 97);
        for (const ModifierKind kind : {Shake, SpeedKick, Zoom, Recoil, HeadBob, Lean, Landing}) {
            QVERIFY(poseWith({{kind}}, 1) != plain);
            QVERIFY(poseWith({{kind}}, 0) == plain);
        }
        VERIFY_NEAR(poseWith({{Lean}}, 0.5).rotation.roll * 2, poseWith({{Lean}}, 1).rotation.roll, 1e-9);
    }

    static void theMotionScaleStillsALocksEffectsToo() {
        Game game;
        game.preset.effects.enabled = game.preset.camera.handheld.enabled = true;
        game.preset.effects.onLock.shake = game.preset.effects.onLock.lensKick = 3;
        game.options.motionScale = 0;
        Game plain;
        for (Game* one : {&game, &plain}) {
            one->ask({LockOn{enemyId}});
            one->tick(0.1);
        }
        QVERIFY(game.pose() == plain.pose());
    }
};

ADD_TO_SUITE(ModifiersTest);

} // namespace twoshot::test

#include "modifiers_test.moc"
