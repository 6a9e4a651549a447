#include "core/fight/replay/paths.h"
#include "tests/support/geometry.h"
#include "tests/support/shot_editor.h"

#include <QCheckBox>

namespace twoshot::test {
namespace {

Shot twoShots() {
    return {.keys = {twoShotKey(0), twoShotKey(0.6)}};
}

QPoint onThePicture(const ShotEditor& editor, const Spot& spot) {
    return editor.canvas().cameraPane()->picture.pointOf(spot).toPoint();
}

Spot seenNow(const ShotEditor& editor, std::size_t actor) {
    const Take& take = editor.preview.take();
    return seenAt(editor.preview.camera().pose,
                  framePointAt(take.fight().actors[actor], take.fightTime(editor.preview.time())));
}

/// The Stage view, with the second key selected.
struct OnStage : ShotEditor {
    explicit OnStage(const Shot& shot = placedShot()) : ShotEditor(shot) {
        trigger("stageView");
        document.select({{1}});
    }

    Pane pane() const { return *canvas().stagePane(); }
    QPoint pointOf(const Vec3& point) const {
        return pane().picture.pointOf(seenAt(pane().camera, point, pane().picture.aspect())).toPoint();
    }
    std::vector<Vec3> part(GizmoAxis grip) const {
        const std::vector<GizmoPart> parts = canvas().gizmo().parts(pane());
        return std::ranges::find(parts, grip, &GizmoPart::grip)->points;
    }
};

} // namespace

class ShotViewportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aComposedKeysRingsAreDragged() {
        ShotEditor editor(twoShots());
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.canvas(), onThePicture(editor, {-0.2, -0.1}),
                                             onThePicture(editor, {-0.3, -0.2})));
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.canvas(), onThePicture(editor, {0.15, 0.1}),
                                             onThePicture(editor, {0.02, -0.01}), Qt::ControlModifier));
        VERIFY_NEAR(distance(seenNow(editor, 0), Spot(-0.3, -0.2)) + length(seenNow(editor, 1)), 0, 0.005);
        QVERIFY(editor.shot().keys[1] == twoShotKey(0.6));
    }

    static void onAMirroredTrialTheRingsAreMirrored() {
        ShotEditor editor(twoShots());
        editor.window.findChild<QCheckBox*>("trial/mirrored")->click();
        drag(editor.canvas(), onThePicture(editor, {0.2, -0.1}), onThePicture(editor, {0.3, -0.1}));
        VERIFY_NEAR(editor.shot().keys[0].composed.placement.spot.x, -0.3, 0.003);
        VERIFY_NEAR(seenNow(editor, 0).x, 0.3, 0.003);
    }

    static void zoneEdgesAreDragged() {
        Shot shot = twoShots();
        shot.keys.edit(0).composed.aim.zones.enabled = true;
        ShotEditor editor(shot);
        editor.trigger("cameraView");
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.canvas(), onThePicture(editor, {0.25, 0.1}),
                                             onThePicture(editor, {0.3, 0.1})));
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.canvas(), onThePicture(editor, {0.15, -0.2}),
                                             onThePicture(editor, {0.15, 0.09})));
        const Zones& zones = editor.shot().keys[0].composed.aim.zones;
        VERIFY_NEAR(zones.deadZone.x, 0.15, 0.003);
        QCOMPARE(zones.softZone, Vec2(0.3, 0.1));
    }

    static void theWheelSetsTheDistanceInOneStep() {
        ShotEditor editor(twoShots());
        VERIFY_FINE(editor.doAndUndo([&] {
            turnWheel(editor.canvas(), {200, 200}, 1);
            turnWheel(editor.canvas(), {200, 200}, 2);
        }));
        QVERIFY(editor.shot().keys[0].composed.placement.distance < 180 && !editor.preview.isPiloting());
        VERIFY_NEAR(distance(seenNow(editor, 0), Spot(-0.2, -0.1)), 0, 1e-9);
        turnWheel(editor.canvas(), {200, 200}, 500);
        QCOMPARE(editor.shot().keys[0].composed.placement.distance, 1);
    }

    static void betweenKeysARingNeedsAutoKey() {
        ShotEditor editor(twoShots());
        editor.preview.seek(0.3);
        drag(editor.canvas(), onThePicture(editor, {-0.2, -0.1}), onThePicture(editor, {-0.3, -0.2}));
        QVERIFY(editor.shot() == twoShots() && editor.status().contains("Auto-Key"));
        editor.press(Qt::Key_K, Qt::ControlModifier);
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.canvas(), onThePicture(editor, {-0.2, -0.1}),
                                             onThePicture(editor, {-0.3, -0.2})));
        QCOMPARE(editor.keyFrames(), (std::vector<long>{0, 9, 18}));
    }

    static void autoKeyKeysEachMoveOfTheCamera() {
        ShotEditor editor;
        editor.preview.seek(0.5);
        const QImage plain = editor.canvas().grab().toImage();
        editor.trigger("autoKey");
        QVERIFY(editor.canvas().grab().toImage().pixel(1, 1) != plain.pixel(1, 1));
        const double yaw = editor.preview.camera().pose.rotation.yaw;

        editor.canvas().setFocus();
        startDrag(editor.canvas(), {200, 200}, {250, 200}, Qt::RightButton);
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.canvas(), Qt::RightButton);
        QVERIFY(editor.shot() == placedShot() && !editor.preview.isPiloting());

        VERIFY_FINE(editor.doAndUndo([&] { drag(editor.canvas(), {200, 200}, {250, 200}, Qt::RightButton); }));
        QCOMPARE(editor.keyFrames(), (std::vector<long>{0, 15, 36, 60, 90}));
        VERIFY_NEAR(editor.shot().keys[1].rotation.yaw, yaw + 10, 0.001);
    }

    static void keyingTheViewKeepsAKeyComposed() {
        ShotEditor editor(twoShots());
        drag(editor.canvas(), {200, 200}, {215, 200}, Qt::RightButton);
        const Pose flown = editor.preview.camera().pose;
        VERIFY_FINE(editor.doAndUndo([&] { editor.press(Qt::Key_Return); }));
        QVERIFY(areAlike(editor.shot().keys[0], twoShotKey(0)));
        VERIFY_NEAR(distance(editor.preview.camera().pose.position, flown.position), 0, 0.05);
    }

    static void cConvertsKeysWithoutChangingThePicture() {
        ShotEditor editor;
        editor.click(36);
        const Pose before = editor.preview.camera().pose;
        for (const bool composed : {true, false}) {
            VERIFY_FINE(editor.doAndUndo([&] { editor.press(Qt::Key_C); }));
            QCOMPARE(editor.shot().keys[1].composed.enabled, composed);
            QCOMPARE(editor.row("/keys/*/position").isVisible(), !composed);
            VERIFY_NEAR(distance(editor.preview.camera().pose.position, before.position), 0, 0.05);
        }
    }

    static void aKeyIsSelectedAndDraggedOnTheStage() {
        OnStage editor;
        const QPoint mark = editor.pointOf(editor.shot().keys[3].position);
        QTest::mouseClick(&editor.canvas(), Qt::LeftButton, {}, mark);
        QCOMPARE(editor.selected(), Rows{3});
        const QPoint from = editor.pointOf(editor.shot().keys[3].position);
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.canvas(), from, from + QPoint(-30, 20)));
        QVERIFY((editor.pointOf(editor.shot().keys[3].position) - from - QPoint(-30, 20)).manhattanLength() <= 2);
    }

    static void anArrowMovesEverySelectedKeyAlongItsAxis() {
        OnStage editor;
        editor.document.select({{2, 1}});
        const Vec3 tip = editor.part(GizmoAxis::MoveZ).back();
        VERIFY_FINE(
            editor.dragEscapeAndUndo(editor.canvas(), editor.pointOf(tip), editor.pointOf(tip + Vec3(0, 0, 80))));
        VERIFY_NEAR(distance(editor.shot().keys[1].position, Vec3(130, 430, 175)), 0, 4);
        VERIFY_NEAR(distance(editor.shot().keys[2].position - editor.shot().keys[1].position, Vec3(200, 40, 15)), 0,
                    0.002);
    }

    static void aRingTurnsTheKey() {
        OnStage editor;
        const std::vector<Vec3> ring = editor.part(GizmoAxis::Yaw);
        // It is taken where no other ring crosses it. Its points are 7.5° apart.
        const auto clearanceOf = [&](const Vec3& point) {
            int least = INT_MAX;
            for (const GizmoAxis other :
                 {GizmoAxis::Pitch, GizmoAxis::Roll, GizmoAxis::MoveX, GizmoAxis::MoveY, GizmoAxis::MoveZ}) {
                for (const Vec3& near : editor.part(other)) {
                    least = std::min(least, (editor.pointOf(near) - editor.pointOf(point)).manhattanLength());
                }
            }
            return least;
        };
        const auto held = std::ranges::max_element(ring.begin(), ring.end() - 3, {}, clearanceOf);
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.canvas(), editor.pointOf(held[0]), editor.pointOf(held[3])));
        VERIFY_NEAR(editor.shot().keys[1].rotation.yaw, -81.4 + 22.5, 3);
        QCOMPARE(editor.shot().keys[1].position, Vec3(130, 430, 95));
    }

    static void aComposedKeyIsCarriedAndKeepsItsAim() {
        OnStage editor(Shot{.keys = {composedKey(0), composedKey(0.5)}});
        const Vec3 tip = editor.part(GizmoAxis::MoveZ).back();
        VERIFY_FINE(
            editor.dragEscapeAndUndo(editor.canvas(), editor.pointOf(tip), editor.pointOf(tip + Vec3(0, 0, 100))));
        VERIFY_NEAR(editor.preview.camera().pose.position.z, 230, 4);
        VERIFY_NEAR(length(seenNow(editor, 1)), 0, 1e-5);
    }

    static void aTangentsHandleBendsThePath() {
        OnStage editor;
        QVERIFY(!editor.canvas().gizmo().handleTip(editor.pane(), Side::Leave));
        editor.press(Qt::Key_5);
        const QPoint tip = editor.pointOf(*editor.canvas().gizmo().handleTip(editor.pane(), Side::Leave));
        const double height = editor.preview.take().frameAt(1.5).camera.pose.position.z;
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.canvas(), tip, tip + QPoint(0, -40)));
        QVERIFY((editor.pointOf(*editor.canvas().gizmo().handleTip(editor.pane(), Side::Leave)) - tip - QPoint(0, -40))
                    .manhattanLength() <= 2);
        QVERIFY(editor.preview.take().frameAt(1.5).camera.pose.position.z > height + 10);
    }

    static void theWayInAndOutIsTheFightsOwn() {
        ShotEditor editor;
        editor.press(Qt::Key_B);
        std::vector<Pose> shown;
        const std::array times{-0.5, 0.2, 1.5, 3.4};
        for (const double time : times) {
            editor.preview.seek(time);
            shown.push_back(editor.preview.camera().pose);
        }
        QCOMPARE(editor.document.history().count(), 0);
        editor.openAsset("duel.fight.json");
        for (std::size_t i = 0; i < times.size(); ++i) {
            VERIFY_NEAR(distance(editor.preview.take().frameAt(10 + times[i]).camera.pose.position, shown[i].position),
                        0, 1e-6);
        }
    }

    static void aShotIsTriedInAFightThatDoesNotPlayIt() {
        Editor editor;
        editor.openAsset("parry.shot.json");
        editor.preview.setStage("fights/mob-of-five.fight.json");
        const std::vector<FightActor> actors = editor.preview.take().fight().actors;
        editor.preview.setTrial({.start = 3, .target = actors[4].id, .showsFight = true});
        editor.preview.seek(-0.5);
        QVERIFY(!editor.preview.frame().showsShot);
        editor.preview.seek(0.4);
        VERIFY_NEAR(
            distance(seenAt(editor.preview.steadyCamera().pose, framePointAt(actors[4], 3.4)), Spot(0.13, 0.06)), 0,
            1e-6);
    }
};

ADD_TO_SUITE(ShotViewportTest);

} // namespace twoshot::test

#include "shot_viewport_test.moc"
