#include "core/assets/asset.h"
#include "core/fight/preview/take.h"
#include "core/fight/replay/paths.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

std::shared_ptr<const AutoView> viewOf(const AutoFraming& framing = {}) {
    return std::make_shared<AutoView>(AutoView{.autoView = framing});
}

/// The enemy stands 200 cm ahead of the player, and the anchor is the origin.
Game grabbing(ActionRole role, double anchorYaw = 0, double playRate = 1) {
    Game game(Rig{});
    game.enemy().position = {200, 0, 0};
    game.others.push_back(fighter(8, {-900, 0, 0}));
    game.tick(0);
    role.name = "attacker";
    game.ask({BeginAction{1, Vec3(0), anchorYaw, playRate, {role, {"bystander", 8}, {"victim", enemyId}}}});
    return game;
}

/// It travels 100 cm a second along X, for 4 s.
std::shared_ptr<const Shot> dollyShot() {
    return std::make_shared<Shot>(Shot{.keys = {{.position = {0, -300, 150}, .interpolation = Interpolation::Linear},
                                                {.time = 4, .position = {400, -300, 150}}}});
}

Vec3 settled(Game game) {
    return game.tick(2).camera.pose.position;
}

} // namespace

class PairedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void anAutoViewFramesTheNearestFromTheAnchorsRight() {
        Game game = grabbing({.autoView = viewOf()});
        VERIFY_NEAR(game.tick(0.175).camera.pose.fieldOfView, 75, 1e-6);
        QCOMPARE(game.tick(0.175).camera.pose.fieldOfView, 60);
        const Vec3 position = game.pose().position;
        VERIFY_NEAR(std::hypot(position.x - 100, position.z - 140), 0, 1e-6);
        QVERIFY(position.y > 250);
        // The heads are nearest the edge, and leave it the margin.
        VERIFY_NEAR(seenAt(game.pose(), {0, 0, 180}).y, 0.5 / 1.2, 1e-3);
        VERIFY_NEAR(length(seenAt(game.pose(), {100, 0, 90})), 0, 1e-9);
        game.ask({End{1}});
        VERIFY_NEAR(game.tick(0.175).camera.pose.fieldOfView, 75, 1e-6);
    }

    static void theViewAngleGoesRoundTheAnchor() {
        const auto bearingFor = [](double angle, double anchorYaw, bool takesNearerSide = false) {
            const Vec3 position = settled(grabbing({.autoView = viewOf({angle, takesNearerSide})}, anchorYaw));
            return degreesOf(position.y, position.x - 100);
        };
        VERIFY_NEAR(bearingFor(0, 0), 0, 1e-6);
        VERIFY_NEAR(bearingFor(180, 20), -160, 1e-6);
        VERIFY_NEAR(bearingFor(-60, 0), -60, 1e-6);
        // The player's camera is over the right shoulder.
        VERIFY_NEAR(bearingFor(-60, 0, true), 60, 1e-6);
    }

    static void itKeepsItsDistanceFollowsAndTakesAFocus() {
        VERIFY_NEAR(distance(settled(grabbing({.autoView = viewOf({.fieldOfView = 150})})), Vec3(100, 0, 90)), 250,
                    1e-6);
        VERIFY_NEAR(settled(grabbing({.autoView = viewOf(), .focus = 8})).x, -450, 1e-6);
        Game game = grabbing({.autoView = viewOf()});
        game.tick(1);
        game.player.position.x += 100;
        game.enemy().position.x += 100;
        game.tick(0);
        VERIFY_NEAR(game.tick(0.2).camera.pose.position.x, 200 - 100 * std::exp(-1.0), 2);
    }

    static void itsProbeIsTwelveCentimetresAndItsPriorityAHundred() {
        Game game = grabbing({.autoView = viewOf()});
        game.rig.nearPlane = 1;
        game.rig.walls = {.swingUpTo = 0, .riseUpTo = 0, .widenUpTo = 0};
        game.build({{{0, 220, 300}, {4000, 40, 600}}});
        VERIFY_NEAR(game.tick(5).camera.pose.position.y, 188, 0.1);
        QCOMPARE(game.ask({BeginOverride{{}, {2, 99}}}).shot.handle, 1U);
        QCOMPARE(game.ask({BeginOverride{{}, {3, 100}}}).shot.handle, 3U);
    }

    static void anAuthoredShotRunsOnTheActionsClock() {
        Game game = grabbing({.shot = {dollyShot(), 1}}, 90, 2);
        QVERIFY(!game.tick(0.49).showsShot);
        VERIFY_AT(game.tick(0.51).camera.pose.position, 300, 100, 150, 1e-6);
        game.ask({SetActionClock{1, 3.5, 0}});
        VERIFY_AT(game.tick(1).camera.pose.position, 300, 250, 150, 1e-6);
        QVERIFY(!game.ask({SetActionClock{1, 0.5, 1}}).showsShot);
        VERIFY_AT(game.tick(1).camera.pose.position, 300, 50, 150, 1e-6);
    }

    static void itMayBePlacedOnOneRoleAndLookAtAnother() {
        Game game = grabbing({.shot = {dollyShot(), 0, enemyId, ShotLook{0, {0, 0, 40}}}});
        VERIFY_AT(game.tick(1).camera.pose.position, 300, -300, 150, 1e-6);
        VERIFY_NEAR(length(seenAt(game.pose(), {0, 0, 170})), 0, 1e-9);
    }

    static void aCameraLayerLastsAsLongAsItsRole() {
        RigLayer layer = PairedRole{}.layer;
        QCOMPARE(layer.priority, 20);
        layer.armLength = {true, ChangeMode::Add, -100};
        Game game = grabbing({.layer = std::make_shared<RigLayer>(layer)});
        VERIFY_NEAR(game.tick(0.075).camera.arm, 300, 1e-6);
        game.ask({End{1, enemyId}});
        QCOMPARE(game.tick(1).camera.arm, 250);
        game.ask({End{1, 0}});
        VERIFY_NEAR(game.tick(0.2).camera.arm, 300, 1e-6);
    }

    static void aHookEndsWhenItsActorLeaves() {
        Game game = grabbing({.actor = 8, .autoView = viewOf()});
        QVERIFY(game.tick(1).showsShot);
        game.others.pop_back();
        QVERIFY(!game.tick(0.01).showsShot);
    }

    static void aFightPlaysItsActionFromAnActorsFeet() {
        Fight fight = defaultStage();
        fight.pairedActions = {
            {.time = 1,
             .duration = 4,
             .playRate = 2,
             .anchor = {"target"},
             .roles = {{.role = "a", .actor = "player", .duration = 3, .shot = {.path = "dolly", .blendIn = 0}}}}};
        Take take({.fight = std::make_shared<Fight>(fight), .shots = {{"dolly", dollyShot()}}}, 30, wideAspect);
        QVERIFY(!take.frameAt(0.99).showsShot && take.frameAt(2.49).showsShot && !take.frameAt(2.51).showsShot);
        VERIFY_AT(take.frameAt(1.5).camera.pose.position, 200, 300, 150, 1e-6);
    }

    static void aRoleThatIsNotThereIsRefused() {
        Fight fight = defaultStage();
        fight.pairedActions = {{.roles = {{.role = "a", .actor = "player", .autoView = "view"}}}};
        Asset asset = fight;
        for (const char* pointer : {"/pairedActions/0/roles/0/focusRole", "/pairedActions/0/roles/0/actor",
                                    "/pairedActions/0/anchor/actor"}) {
            QCOMPARE(setValue(asset, pointer, "nobody").value_or(Issue{}).pointer, pointer);
        }
    }
};

ADD_TO_SUITE(PairedTest);

} // namespace twoshot::test

#include "paired_test.moc"
