#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

/// The default view with a lens to tell it by.
LoadedRig lensOf(double fieldOfView, const Directing& directing = {}) {
    return loaded({.fieldOfView = fieldOfView, .director = directing});
}

double settledLens(Game& game, const std::vector<Request>& requests = {}) {
    game.tick(0, requests);
    return game.tick(2).camera.pose.fieldOfView;
}

} // namespace

class DirectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theHighestShowsAndTheNewestOnATie() {
        Game game(Rig{});
        QCOMPARE(game.frame.rig.activeView.priority, 10);
        game.volumes = {{1, {}, {}, lensOf(80)}};
        QCOMPARE(settledLens(game), 80);
        QCOMPARE(game.frame.rig.activeView.priority, 20);
        QCOMPARE(settledLens(game, {{ShowView{1, lensOf(70)}}}), 70);
        QCOMPARE(game.frame.rig.activeView.priority, 50);
        QCOMPARE(settledLens(game, {{ShowView{2, lensOf(60)}}, {ShowView{3, lensOf(50, {49})}}}), 60);
        QCOMPARE(settledLens(game, {{End{2}}}), 70);
        QCOMPARE(settledLens(game, {{ShowView{4, lensOf(40, {5}), 99}}}), 40);
        QCOMPARE(settledLens(game, {{End{4}}, {End{1}}, {End{3}}}), 80);
    }

    static void aRequestMayBeTimed() {
        Game game(Rig{});
        game.ask({ShowView{.handle = 1, .rig = lensOf(50), .duration = 1.5}});
        QCOMPARE(game.tick(1.5).camera.pose.fieldOfView, 50);
        VERIFY_NEAR(game.tick(0.3).camera.pose.fieldOfView, 70, 1e-6);
    }

    static void theBlendTimeIsTheRequestsOrTheViewsOrTheUsual() {
        using Time = std::optional<double>;
        for (const auto& [asked, own, time] : {std::tuple(Time(2), Time(1), 2.0), {{}, 1, 1}, {{}, {}, 0.6}}) {
            Game game(Rig{});
            game.ask({ShowView{.rig = lensOf(50, {.blendTime = own}), .blendTime = asked}});
            VERIFY_NEAR(game.tick(time / 2).camera.pose.fieldOfView, 70, 1e-6);
            QCOMPARE(game.tick(time / 2).camera.pose.fieldOfView, 50);
        }
    }

    static void eachCurveHasItsShape() {
        using enum ViewCurve;
        for (const auto& [curve, fraction] :
             {std::pair(Cut, 1.0), {Linear, 0.25}, {EaseIn, 1.0 / 16}, {EaseOut, 7.0 / 16}, {EaseInOut, 5.0 / 32}}) {
            for (const ViewKind kind : {ViewKind::ThirdPerson, ViewKind::Fixed}) {
                Game game(Rig{});
                game.ask({ShowView{.rig = loaded({.view = kind, .fieldOfView = 50, .director = {.curve = curve}})}});
                VERIFY_NEAR(game.tick(0.15).camera.pose.fieldOfView, 90 - 40 * fraction, 1e-6);
                QCOMPARE(game.frame.cuts, curve == Cut ? 1U : 0U);
            }
        }
    }

    static void aBlendStartsFromWhatIsOnScreen() {
        Game game(Rig{});
        Handle handle = 0;
        for (const ViewKind kind : {ViewKind::Fixed, ViewKind::FirstPerson, ViewKind::TopDown, ViewKind::Rail,
                                    ViewKind::ThirdPerson, ViewKind::FirstPerson}) {
            const Pose before = game.pose();
            game.ask({ShowView{++handle, loaded({.view = kind})}});
            VERIFY_NEAR(distance(game.pose().position, before.position) +
                            turnBetween(game.pose().rotation, before.rotation),
                        0, 1e-6);
            game.run({200, 0, 0}, 0.3);
        }
    }

    static void theFirstViewCutsIn() {
        Game game(Rig{});
        game.state = {};
        game.volumes = {{1, {}, {}, lensOf(80)}};
        QCOMPARE(game.tick(0).camera.pose.fieldOfView, 80);
        game.state = {};
        QCOMPARE(game.ask({ShowView{1, lensOf(70)}}).camera.pose.fieldOfView, 70);
    }

    static void aVolumeAsksWhileThePlayerIsInIt() {
        for (const auto& [shape, lens] : {std::pair(VolumeShape::Box, 80), {VolumeShape::Sphere, 90}}) {
            Game game(Rig{});
            game.volumes = {{1, {.shape = shape}, {}, lensOf(80)}};
            QCOMPARE(settledLens(game), 80);
            game.player.position = {280, 280, 0};
            game.tick(1);
            QCOMPARE(settledLens(game), lens);
            game.player.position.x = 320;
            game.tick(1);
            QCOMPARE(settledLens(game), 90);
        }
    }

    static void aVolumeDoesNotFlickerAtItsEdge() {
        Game game(Rig{});
        game.volumes = {{1, {.blendTime = 0}, {}, lensOf(80)}};
        game.player.position.x = 290;
        game.tick(1);
        game.play(
            2, [&](double time) { game.player.position.x = 300 + 8 * std::sin(12 * time); },
            [&](double) { QCOMPARE(game.pose().fieldOfView, 80); });
    }

    static void thePlayerGetsTheirAimBackOrIsFollowedFromBehind() {
        Game game(Rig{});
        game.look = {20, -30};
        game.tick(1);
        game.look = Vec2(0);
        settledLens(game, {{ShowView{.rig = loaded({.view = ViewKind::TopDown}), .duration = 1}}});
        VERIFY_NEAR(turnBetween(game.pose().rotation, {-30, 20}), 0, 1e-9);
        game.volumes = {{1, {}, {}, loaded({.view = ViewKind::Fixed})}};
        game.player.yaw = 70;
        settledLens(game);
        game.volumes.clear();
        VERIFY_NEAR(turnBetween(game.tick(2).camera.pose.rotation, {0, 70}), 0, 1e-9);
    }

    static void aZoomIsHeldThroughAViewButStepsBelongToTheirRig() {
        Game game({.view = ViewKind::TopDown, .modifiers = {{ModifierKind::Zoom}}});
        game.tick(0, {{CueModifiers{ModifierKind::Zoom}}, {TurnView{1}}});
        settledLens(game, {{ShowView{.rig = lensOf(50), .duration = 1}}});
        VERIFY_NEAR(game.tick(3).camera.pose.fieldOfView, 2 * degreesOf(1, 2), 1e-6);
        QCOMPARE(game.pose().rotation.yaw, 135);
        settledLens(game, {{ShowView{1, loaded({.view = ViewKind::TopDown})}}});
        QCOMPARE(game.pose().rotation.yaw, 45);
    }

    static void aViewMayInheritTheLens() {
        Game game({.fieldOfView = 75});
        QCOMPARE(settledLens(
                     game, {{ShowView{1, loaded({.view = ViewKind::Fixed, .fieldOfView = 30, .inheritsLens = true})}}}),
                 75);
    }

    static void aLockFramesOnlyOverAViewThatIsNoHigher() {
        Game game(Rig{});
        const LoadedRig fixed = loaded({.view = ViewKind::Fixed});
        game.volumes = {{1, {}, {}, fixed}};
        game.settleOn({900, 0, 0});
        VERIFY_NEAR(distance(game.spotOf(game.enemy()), Spot(0.1, 0.04)), 0, 1e-4);
        settledLens(game, {{ShowView{1, fixed}}});
        QVERIFY(game.frame.target == enemyId && !game.frame.rig.lockHasCamera);
        QCOMPARE(game.pose().position, FixedView{}.position);
        game.preset.director.rigPriority = 50;
        game.tick(8);
        VERIFY_NEAR(distance(game.spotOf(game.enemy()), Spot(0.1, 0.04)), 0, 1e-4);
    }

    static void aGamesOwnViewComesBackWithTiltAndLens() {
        Game game({.fieldOfView = 70, .thirdPerson = {.tilt = -5}});
        game.state = {};
        game.externalView = Pose{{-200, 10, 150}, {3, 20, 1}, 33};
        QVERIFY(game.tick(0).camera.pose == Pose({-200, 10, 150}, {-2, 20, 1}, 70));
        game.ask({PushLayer{1, std::make_shared<RigLayer>(RigLayer{.armLength = {true, ChangeMode::Add, 50},
                                                                   .fieldOfView = {true, ChangeMode::Add, 5}})}});
        QCOMPARE(settledLens(game), 75);
        QCOMPARE(game.frame.rig.values.armLength, 400);
        QCOMPARE(game.pose().position, Vec3(-200, 10, 150));
        QCOMPARE(settledLens(game, {{ShowView{2, loaded({.view = ViewKind::Fixed})}}}), 95);
        QCOMPARE(game.pose().position, FixedView{}.position);
    }
};

ADD_TO_SUITE(DirectorTest);

} // namespace twoshot::test

#include "director_test.moc"
