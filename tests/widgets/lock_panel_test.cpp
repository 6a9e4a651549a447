#include "core/fight/replay/paths.h"
#include "tests/support/editor.h"
#include "tests/support/geometry.h"
#include "widgets/diagram/ring_picture.h"
#include "widgets/diagram/side_diagram.h"
#include "widgets/diagram/turn_diagram.h"
#include "widgets/panel/setting_row.h"

#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace twoshot::test {
namespace {

void set(Editor& editor, const char* pointer, const Json& value) {
    QVERIFY(editor.document.apply("Set", setSetting(*editor.document.asset(), pointer, value)));
}

QAction& changeCalled(const Editor& editor, const QString& label) {
    QMenu* menu = editor.find<QToolButton>("addChange").menu();
    Q_EMIT menu->aboutToShow();
    const QList<QAction*> actions = menu->actions();
    return **std::ranges::find(actions, label, &QAction::text);
}

} // namespace

class LockPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aChangeIsAddedFromTheMenuAndRemovedByUnticking() {
        Editor editor;
        editor.document.reveal("duel.lockon.json", "/camera/armLength");
        QVERIFY(!editor.row("/camera/holdAngle/enabled").isVisible());
        QVERIFY(!changeCalled(editor, "Arm Length").isEnabled());
        changeCalled(editor, "Hold An Angle").trigger();
        QVERIFY(editor.preset().camera.holdAngle.enabled && editor.row("/camera/holdAngle/pitch").isVisible());
        QCOMPARE(editor.summaryOver("/line/side"), "Unused: the angle is held");

        QVERIFY(work(editor.row("/camera/armLength")));
        QVERIFY(!editor.preset().camera.armLength && !editor.row("/camera/armLength").isVisible());
        changeCalled(editor, "Arm Length").trigger();
        QCOMPARE(editor.preset().camera.armLength, 350.0);
    }

    static void withoutTheTwoShotStandsInForBehaviour() {
        Editor editor;
        QVERIFY(!editor.row("/look/turnSpeed").isVisible());
        set(editor, "/twoShot/enabled", false);
        QVERIFY(editor.row("/look/turnSpeed").isVisible() && editor.find<TurnPicture>().isVisible());
        QCOMPARE(editor.summaryOver("/dynamics/enabled"), "Needs the two-shot");
        QVERIFY(!editor.row("/dynamics/enabled").isEnabled());
    }

    static void tickingAFeatureOpensIt() {
        const Editor editor;
        QVERIFY(work(editor.row("/focus/enabled")));
        QVERIFY(editor.row("/focus/aperture").isVisible());
    }

    static void theDiagramFollowsTheFightsOwnGroup() {
        Editor editor;
        editor.openAsset("presets/open-world/open-world.lockon.json");
        editor.openAsset("presets/top-down/top-down.lockon.json");
        editor.preview.seek(3);
        const Frame posed = editor.preview.posedPair().frame;
        QCOMPARE(posed.group.count, 4U);
        VERIFY_NEAR(posed.deviations.amount(Cause::Group) / editor.preview.frame().deviations.amount(Cause::Group), 1,
                    0.15);
    }

    static void theSideViewSetsTheArmAndTheLens() {
        Editor editor;
        set(editor, "/camera/armLength", {});
        set(editor, "/camera/fieldOfView", {});
        editor.document.reveal("duel.lockon.json", "/camera/armLength");
        QCoreApplication::processEvents();
        auto& side = editor.find<SideDiagram>();
        const QPoint camera = side.cameraPoint().toPoint();
        drag(side, camera, camera - QPoint(20, 0));
        QVERIFY(editor.preset().camera.armLength > 380.0);
        QCOMPARE(editor.document.history().undoText(), "Change Arm Length");

        // Half way to the middle of the wedge halves the vertical angle of 58.7°, which is 49.9° across.
        const QPointF eye = side.cameraPoint();
        const QLineF top(eye, side.edgePoint(1));
        const double quarter = QLineF(eye, side.edgePoint(-1)).angleTo(top) / 4;
        drag(side, top.p2().toPoint(), (eye + QLineF::fromPolar(200, top.angle() - quarter).p2()).toPoint());
        VERIFY_NEAR(editor.preset().camera.fieldOfView.value_or(0), 49.9, 1);

        const Asset before = *editor.document.asset();
        startDrag(side, side.cameraPoint().toPoint(), side.cameraPoint().toPoint() + QPoint(15, 0));
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&side, Qt::LeftButton);
        QVERIFY(*editor.document.asset() == before);
    }

    static void closeUpHasRingsOfItsOwn() {
        Editor editor;
        set(editor, "/closeUp/enabled", true);
        auto& diagram = editor.find<RingPicture>();
        drag(diagram, diagram.picture().pointOf(CloseUp{}.targetSpot).toPoint(),
             diagram.picture().pointOf({0.3, -0.2}).toPoint());
        VERIFY_NEAR(distance(editor.preset().closeUp.targetSpot, Spot(0.3, -0.2)), 0, 0.01);
        QCOMPARE(editor.preset().twoShot, TwoShot{});
    }

    static void aMirroredRingIsDraggedAsItIsSeen() {
        Editor editor;
        editor.preview.setStage("fights/roll-through.fight.json");
        editor.preview.seek(5.5);
        QVERIFY(editor.preview.frame().wanted.value_or(WantedSpots{}).areMirrored);
        const Picture picture = editor.canvas().cameraPane()->picture;
        drag(editor.canvas(), picture.pointOf({-0.1, 0.04}).toPoint(), picture.pointOf({-0.14, 0.04}).toPoint());
        VERIFY_NEAR(editor.preset().twoShot.targetSpot.x, 0.14, 0.005);
    }

    static void thePlayersCameraStartsOnTheRigBesideThePreset() {
        Editor editor;
        editor.openAsset("presets/over-the-shoulder/over-the-shoulder.lockon.json");
        QCOMPARE(editor.preview.take().rig().name, "Over The Shoulder");
        editor.preview.setStage("duel.fight.json");
        QCOMPARE(editor.preview.take().rig().name, "Over The Shoulder");
        auto* rigs = editor.window.findChild<QComboBox*>("playersCamera");
        QTest::keyClick(rigs, Qt::Key_Up);
        QCOMPARE(editor.preview.take().rig().name, "Open World");
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void thePlayButtonsRehearseAMoveAndReturn() {
        Editor editor;
        QTest::mouseClick(&editor.find<QToolButton>("playSwitch"), Qt::LeftButton);
        QCOMPARE(editor.preview.frame().targetName, "enemy");
        set(editor, "/camera/fieldOfView", 50.0);
        QVERIFY(editor.preview.isRehearsing());
        QCOMPARE(editor.preview.frame().camera.pose.fieldOfView, 50);
        QTRY_COMPARE(editor.preview.frame().targetName, "enemy 2");
        QTest::mouseClick(&editor.find<QToolButton>("playRelease"), Qt::LeftButton);
        QTRY_VERIFY(!editor.preview.frame().target);
        QTRY_VERIFY(!editor.preview.isRehearsing());
        QVERIFY(editor.preview.isPosed() && editor.preview.frame().phase == LockPhase::Locked);
        QTest::mouseClick(&editor.find<QToolButton>("playBreak"), Qt::LeftButton);
        QTRY_COMPARE(editor.preview.frame().latest.value_or(LockEvent{}).moment, LockMoment::Broken);
        QTest::mouseClick(&editor.find<QToolButton>("playLock"), Qt::LeftButton);
        QCOMPARE(editor.preview.frame().phase, LockPhase::Free);
        QCOMPARE(editor.document.history().count(), 1);
    }

    static void shotPreviewPosesAGroupABearingAndTheStick() {
        Editor editor;
        editor.preview.pose(ShotPreview{.gap = 600, .bearing = 90, .groupSize = 3});
        const PosedPair pair = editor.preview.posedPair();
        QCOMPARE(editor.preview.scenery().figures.size(), 5U);
        VERIFY_NEAR(distance(seenAt(pair.frame.camera.pose, {0, 600, 130}), Spot(0.1, 0.04)), 0, 1e-9);
        editor.preview.pose(ShotPreview{.gap = 600, .bearing = 90, .steerRight = 1});
        VERIFY_NEAR(editor.preview.frame().camera.pose.rotation.yaw, pair.frame.camera.pose.rotation.yaw + 30, 1e-9);
    }
};

ADD_TO_SUITE(LockPanelTest);

} // namespace twoshot::test

#include "lock_panel_test.moc"
