#include "core/fight/preview/take.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/rigs.h"
#include "tests/support/suite.h"

namespace twoshot::test {

class ViewPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyViewAgreesBetweenThirtyAndTwoHundredAndFortyFps() {
        for (const Rig& rig : rigsOfEveryKind()) {
            Take slow(obstacleCourse(rig), 30, wideAspect);
            Take fast(obstacleCourse(rig), 240, wideAspect);
            double apart = 0;
            double turned = 0;
            for (std::size_t step = 0; slow.timeOf(step) <= slow.duration(); ++step) {
                const Pose first = slow.frameAt(slow.timeOf(step)).camera.pose;
                const Pose second = fast.frameAt(slow.timeOf(step)).camera.pose;
                apart = std::max(apart, distance(first.position, second.position));
                turned = std::max({turned, turnBetween(first.rotation, second.rotation),
                                   std::abs(first.rotation.roll - second.rotation.roll),
                                   std::abs(first.fieldOfView - second.fieldOfView)});
            }
            QVERIFY2(apart < 1 && turned < 0.1,
                     qPrintable(QString("%1: %2 cm, %3°").arg(rig.name.c_str()).arg(apart).arg(turned)));
        }
    }

    static void onePresetWorksOverEveryView() {
        for (const ViewKind kind :
             {ViewKind::ThirdPerson, ViewKind::FirstPerson, ViewKind::Fixed, ViewKind::Rail, ViewKind::TopDown}) {
            Game game({.view = kind});
            game.build({});
            game.enemy().position = {700, 200, 0};
            Pose last = game.tick(1).camera.pose;
            const auto staysSmooth = [&](double) {
                QVERIFY(distance(last.position, game.pose().position) < 30 &&
                        turnBetween(last.rotation, game.pose().rotation) < 2 && game.pose().position.z > 20);
                last = game.pose();
            };
            game.ask({LockOn{enemyId}});
            game.play(4, {}, staysSmooth);
            // It takes whichever side of the line the view was on.
            const Spot side(game.spotOf(game.player).x < 0 ? 1 : -1, 1);
            VERIFY_NEAR(distance(game.spotOf(game.player) * side, Spot(-0.15, -0.12)) +
                            distance(game.spotOf(game.enemy()) * side, Spot(0.1, 0.04)),
                        0, 1e-4);
            QVERIFY(!game.frame.rig.hidesPlayer);
            game.ask({LetGo{}});
            game.play(3, {}, staysSmooth);
            QVERIFY(game.pose() == game.frame.rig.camera && game.frame.cuts == 0);
        }
    }

    static void aLockThatOnlyTurnsLeavesEachViewInItsPlace() {
        for (const ViewKind kind : {ViewKind::FirstPerson, ViewKind::Fixed, ViewKind::Rail, ViewKind::TopDown}) {
            Game game({.view = kind});
            game.preset.twoShot.enabled = false;
            game.settleOn({500, 300, 0});
            QVERIFY(game.pose() == game.frame.rig.camera);
            QVERIFY(edgeDistance(game.spotOf(game.enemy())) < (kind == ViewKind::FirstPerson ? 1e-6 : 0.4));
        }
    }

    static void aBlendAcrossARoomStaysInIt() {
        Game game({.view = ViewKind::Fixed, .fixed = {.position = {-1200, -300, 280}}});
        game.build({{{0, -420, 300}, {4000, 40, 600}}, {{0, 420, 300}, {4000, 40, 600}}});
        game.enemy().position = {-600, 0, 0};
        game.tick(1);
        for (const Request& request : {Request{LockOn{enemyId}}, Request{LetGo{}}}) {
            game.ask(request);
            game.play(3, {}, [&](double) { QVERIFY(std::abs(game.pose().position.y) < 390); });
        }
    }

    static void noFrameOfAThirdPersonViewEndsInsideAWall() {
        Take take(obstacleCourse(rigsOfEveryKind().front()), 60, wideAspect);
        const BoxLevel level(take.fight());
        for (std::size_t step = 0; take.timeOf(step) <= take.duration(); ++step) {
            const Frame frame = take.frameAt(take.timeOf(step));
            QVERIFY2(!level.sweep(frame.camera.pose.position, frame.camera.pose.position, 10),
                     qPrintable(QString::number(take.timeOf(step))));
        }
    }
};

ADD_TO_SUITE(ViewPropertiesTest);

} // namespace twoshot::test

#include "view_properties_test.moc"
