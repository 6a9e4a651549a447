#include "core/evaluator/rig/rail.h"
#include "tests/support/editor.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"
#include "widgets/diagram/layer_table.h"

#include <QCheckBox>

namespace twoshot::test {
namespace {

struct RigOnStage : Editor {
    explicit RigOnStage(const QString& path) {
        openAsset(path);
        trigger("stageView");
        settleLayout();
    }

    const Rig& rig() const { return *document.assetAs<Rig>(); }
    Pane pane() const { return *canvas().stagePane(); }
    QPoint pointOf(const Vec3& point) const {
        return pane().picture.pointOf(seenAt(pane().camera, point, pane().picture.aspect())).toPoint();
    }
    QPoint markOf(RigPart part) const {
        const std::vector<RigHandle> handles = canvas().rigHandles().handles();
        return RigHandles::markOf(pane(), *std::ranges::find(handles, part, &RigHandle::part))
            .value_or(QPointF())
            .toPoint();
    }

    /// Selects a handle, and drags its arrow by a length of the world.
    QString dragArrow(RigPart part, GizmoAxis grip, double length) {
        QTest::mouseClick(&canvas(), Qt::LeftButton, {}, markOf(part));
        const std::vector<GizmoPart> arrows = canvas().rigHandles().arrows(pane());
        const std::vector<Vec3>& arrow = std::ranges::find(arrows, grip, &GizmoPart::grip)->points;
        return dragEscapeAndUndo(canvas(), pointOf(arrow.back()),
                                 pointOf(arrow.back() + normalize(arrow.back() - arrow.front()) * length));
    }
};

/// Each line's cells, with a star on those that decide their value.
QStringList textOf(const LayerTable& table) {
    QStringList lines;
    for (const LayerTable::Line& line : table.lines()) {
        QStringList cells;
        for (const LayerTable::Cell& cell : line.cells) {
            cells.append(cell.text + (cell.isDecisive ? "*" : ""));
        }
        lines.append(cells.join('|'));
    }
    return lines;
}

} // namespace

class RigEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theArmIsDraggedByItsHandles() {
        RigOnStage editor("hero.rig.json");
        editor.preview.setStage({});
        VERIFY_FINE(editor.dragArrow(RigPart::Camera, GizmoAxis::MoveX, -100));
        VERIFY_NEAR(editor.rig().thirdPerson.armLength, 450, 3);
        QCOMPARE(editor.rig().thirdPerson.socketOffset, Vec3(0, 40, 60));
        VERIFY_FINE(editor.dragArrow(RigPart::HighPivot, GizmoAxis::MoveZ, 50));
        VERIFY_AT(editor.rig().thirdPerson.highPivot, 0, 0, 50, 3);
        VERIFY_FINE(editor.dragArrow(RigPart::LowPivot, GizmoAxis::MoveY, -60));
        VERIFY_AT(editor.rig().thirdPerson.lowPivot, 0, -60, 0, 3);
        VERIFY_FINE(editor.dragArrow(RigPart::Ceiling, GizmoAxis::MoveZ, -120));
        VERIFY_NEAR(editor.rig().thirdPerson.ceiling, 280, 3);
        VERIFY_FINE(editor.dragArrow(RigPart::Floor, GizmoAxis::MoveZ, 400));
        QCOMPARE(editor.rig().thirdPerson.floor, editor.rig().thirdPerson.ceiling);
    }

    static void aDragThatAStateWouldHideIsRefused() {
        RigOnStage editor("views/adventurer.rig.json");
        editor.preview.holdTag("State.Aiming", true);
        drag(editor.canvas(), editor.markOf(RigPart::Camera), editor.markOf(RigPart::Camera) + QPoint(60, 0));
        QVERIFY(editor.status().contains("Aiming"));
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void everyOtherViewsCameraFollowsItsHandle() {
        for (const QString name : {"first-person", "fixed-corner", "tactics"}) {
            RigOnStage editor("views/" + name + ".rig.json");
            const QPoint to = editor.markOf(RigPart::Camera) + QPoint(30, 20);
            VERIFY_FINE(editor.dragEscapeAndUndo(editor.canvas(), editor.markOf(RigPart::Camera), to));
            QVERIFY2((editor.pointOf(editor.preview.frame().rig.camera.position) - to).manhattanLength() < 8,
                     qPrintable(name));
        }
    }

    static void aRailIsEditedOnTheStage() {
        RigOnStage editor("views/dolly-rail.rig.json");
        const std::vector<RailPoint> before = editor.rig().rail.points;
        VERIFY_FINE(editor.dragArrow(RigPart::RailPoint, GizmoAxis::MoveZ, 150));
        VERIFY_NEAR(distance(editor.rig().rail.points[0].position, before[0].position + Vec3(0, 0, 150)), 0, 6);
        const Rail rail(editor.rig().rail);
        const Vec3 between = rail.pointAt(rail.placeNearest((before[2].position + before[3].position) / 2.0));
        VERIFY_FINE(editor.doAndUndo(
            [&] { QTest::mouseDClick(&editor.canvas(), Qt::LeftButton, {}, editor.pointOf(between)); }));
        VERIFY_NEAR(distance(editor.rig().rail.points[3].position, between), 0, 10);
        QCOMPARE(editor.document.shownRow("/rail/points"), 3U);
        editor.canvas().setFocus();
        VERIFY_FINE(editor.doAndUndo([&] { editor.press(Qt::Key_Delete); }));
        QVERIFY(editor.rig().rail.points[3] == before[3]);
        for (int i = 0; i < 4; ++i) {
            editor.press(Qt::Key_Delete);
        }
        QCOMPARE(editor.rig().rail.points.size(), 2U);
        QVERIFY(editor.status().startsWith("Not done"));
    }

    static void theTableSaysWhichLayerSetWhichValue() {
        Editor editor;
        editor.openAsset("views/adventurer.rig.json");
        editor.document.reveal(editor.document.path(), "/states");
        const LayerTable& table = editor.find<LayerTable>();
        for (QCheckBox* box : table.findChildren<QCheckBox*>()) {
            if (box->text() != "State.Aiming") {
                box->click();
            }
        }
        const QStringList expected{"Layer|Arm|Offset|Tilt|Lens",
                                   "Base: Adventurer|330|0, 50, 45*|-4°*|80°",
                                   "Sprinting|410|||88°*",
                                   "Engaged|400*|||",
                                   "Aiming||||",
                                   "Result|400|0, 50, 45|-4°|88°"};
        QCOMPARE(textOf(table), expected);
        QCOMPARE(editor.preview.frame().camera.arm, 400);
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void aFightsTableShowsItsPushedLayers() {
        Editor editor;
        editor.openAsset("views/paired-actions.fight.json");
        editor.document.reveal(editor.document.path(), "/rig");
        editor.preview.seek(7);
        QVERIFY(textOf(editor.find<LayerTable>()).contains("Shove||||62°*"));
    }

    static void pairedActionsAreMovedStretchedAndAddedOnTheTimeline() {
        Editor editor;
        editor.openAsset("views/paired-actions.fight.json");
        const auto at = [&](double time) { return editor.timeline().pointAt(Lane::Paired, time); };
        const auto action = [&](std::size_t row) { return editor.document.assetAs<Fight>()->pairedActions.at(row); };
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.timeline(), at(3), at(2)));
        VERIFY_NEAR(action(0).time, 1, 0.04);
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.timeline(), at(7.6), at(8.6)));
        VERIFY_NEAR(action(1).duration, 2.8, 0.04);
        QCOMPARE(editor.document.shownRow("/pairedActions"), 1U);
        VERIFY_FINE(editor.doAndUndo([&] { QTest::mouseDClick(&editor.timeline(), Qt::LeftButton, {}, at(4.5)); }));
        VERIFY_NEAR(action(3).time, 4.5, 0.04);
        QVERIFY(work(editor.row("/pairedActions/*/roles/*/autoView")));
        editor.preview.seek(5.2);
        QVERIFY(editor.preview.frame().showsShot);
    }

    static void anAutoViewOpensOnItsPicture() {
        const Editor editor;
        editor.openAsset("views/side-view.shot.json");
        QCOMPARE(editor.preview.frame().camera.pose.fieldOfView, 60);
        editor.preview.setStage("duel.fight.json");
        QVERIFY(editor.preview.take().frameAt(2).showsShot);
    }
};

ADD_TO_SUITE(RigEditorTest);

} // namespace twoshot::test

#include "rig_editor_test.moc"
