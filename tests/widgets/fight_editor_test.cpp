#include "core/editing/fight/fight_timeline.h"
#include "core/editing/settings/differences.h"
#include "tests/support/editor.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QMenu>
#include <QTemporaryDir>
#include <QTreeWidget>

#include <set>

namespace twoshot::test {
namespace {

struct InAFight : Editor {
    explicit InAFight(const QString& path = "duel.fight.json") {
        openAsset(path);
        trigger("stageView");
        // The timeline makes room for a fight's lanes.
        QTest::qWait(1);
    }

    const Fight& fight() const { return *document.assetAs<Fight>(); }
    QPoint pointOf(const Vec3& point) const {
        const Pane pane = *canvas().stagePane();
        return pane.picture.pointOf(seenAt(pane.camera, point, pane.picture.aspect())).toPoint();
    }
    std::vector<Vec3> part(GizmoAxis grip) const {
        const std::vector<GizmoPart> parts = canvas().fightHandles().parts(*canvas().stagePane());
        return std::ranges::find(parts, grip, &GizmoPart::grip)->points;
    }
    QString dragBy(const Vec3& from, const Vec3& travel) {
        return dragEscapeAndUndo(canvas(), pointOf(from), pointOf(from + travel));
    }
};

} // namespace

class FightEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void anActorTakesTheirPathAlongAndAPointMovesAlone() {
        InAFight editor;
        editor.preview.seek(0);
        const std::vector<PathPoint> before = editor.fight().actors[1].path;
        VERIFY_FINE(editor.dragBy(before[0].position + Vec3(0, 0, 90), {-100, 60, 0}));
        VERIFY_AT(editor.fight().actors[1].path.back().position - before.back().position, -100, 60, 0, 8);
        const std::vector<PathPoint> moved = editor.fight().actors[1].path;
        VERIFY_FINE(editor.dragBy(moved[5].position, {0, 50, 0}));
        VERIFY_AT(editor.fight().actors[1].path[5].position - moved[5].position, 0, 50, 0, 8);
        QVERIFY(editor.fight().actors[1].path[4] == moved[4]);
        editor.canvas().setFocus();
        VERIFY_FINE(editor.doAndUndo([&] { editor.press(Qt::Key_Delete); }));
        QVERIFY(editor.fight().actors[1].path[5] == moved[6]);
    }

    static void aDoubleClickSendsTheActorThereAtThePlayhead() {
        InAFight editor;
        editor.preview.seek(2.4);
        VERIFY_FINE(editor.doAndUndo([&] {
            QTest::mouseDClick(&editor.canvas(), Qt::LeftButton, {}, editor.pointOf({50, -150, 0}));
        }));
        QCOMPARE(editor.fight().actors[0].path[4].time, 2.4);
        VERIFY_AT(editor.preview.playersFeet(), 50, -150, 0, 5);
    }

    static void aWallIsAddedMovedTurnedAndResized() {
        InAFight editor;
        VERIFY_FINE(editor.doAndUndo([&] { editor.trigger("addWall"); }));
        const Wall added = editor.fight().walls.back();
        VERIFY_FINE(editor.dragBy(editor.part(GizmoAxis::MoveZ).back(), {0, 0, -50}));
        VERIFY_AT(editor.fight().walls.back().center - added.center, 0, 0, -50, 4);
        VERIFY_FINE(editor.dragBy(editor.fight().walls.back().center + Vec3(0, 200, 0), {0, -100, 0}));
        VERIFY_NEAR(editor.fight().walls.back().size.y, 300, 6);
        VERIFY_NEAR(editor.fight().walls.back().center.y - editor.fight().walls.back().size.y / 2, added.center.y - 200,
                    0.1);
        const std::vector<Vec3> ring = editor.part(GizmoAxis::Yaw);
        VERIFY_FINE(editor.dragBy(ring[28], ring[31] - ring[28]));
        VERIFY_NEAR(editor.fight().walls.back().yaw, 22, 6);
        for (const char* action : {"addVolume", "addActor"}) {
            VERIFY_FINE(editor.doAndUndo([&] { editor.trigger(action); }));
        }
        QVERIFY(editor.fight().volumes.size() == 1 && editor.fight().actors.size() == 3);
    }

    static void eventsAndActionsAreMovedAndDeletedOnTheTimeline() {
        InAFight editor;
        Timeline& timeline = editor.timeline();
        VERIFY_FINE(editor.dragEscapeAndUndo(timeline, timeline.pointAt(Lane::Events, 0.4),
                                             timeline.pointAt(Lane::Events, 1.4)));
        VERIFY_NEAR(editor.fight().events[0].time, 1.4, 0.04);
        VERIFY_FINE(editor.dragEscapeAndUndo(timeline, timeline.pointAt(0U, 5), timeline.pointAt(0U, 8)));
        QCOMPARE(editor.fight().actors[0].actions[1].kind, ActionKind::Roll);
        timeline.setFocus();
        VERIFY_FINE(editor.doAndUndo([&] { editor.press(Qt::Key_Delete); }));
        QCOMPARE(std::ranges::count(editor.fight().actors[0].actions, ActionKind::Roll, &ActorAction::kind), 0);
    }

    static void everyKindOfEventIsAddedFromTheTimelinesMenu() {
        InAFight editor;
        std::set<EventKind> added;
        QTimer::singleShot(0, [&] {
            QWidget* menu = QApplication::activePopupWidget();
            for (const QMenu* group : menu->findChildren<QMenu*>().first(3)) {
                for (QAction* action : group->actions()) {
                    action->trigger();
                    added.insert(editor.fight().events.back().kind);
                }
            }
            menu->close();
        });
        QTest::mouseDClick(&editor.timeline(), Qt::LeftButton, {}, editor.timeline().pointAt(Lane::Events, 3));
        QCOMPARE(added.size(), static_cast<std::size_t>(EventKind::Zoom) + 1);
        VERIFY_NEAR(editor.fight().events.back().time, 3, 0.04);
    }

    static void twoPresetsAreFlippedSplitAndToldApart() {
        Editor editor;
        const Pose saved = editor.preview.frame().camera.pose;
        type(editor.field("/twoShot/playerSpot"), "-0.3");
        editor.canvas().setFocus();
        editor.press(Qt::Key_V);
        QVERIFY(!editor.canvas().cameraPane() && editor.canvas().otherPanes().at(0).camera == saved);
        editor.press(Qt::Key_V, Qt::ShiftModifier);
        const Pane first = *editor.canvas().cameraPane();
        QVERIFY(first.camera != saved &&
                !first.picture.rect.intersects(editor.canvas().otherPanes().at(0).picture.rect));
        const auto* list = editor.window.findChild<QTreeWidget*>("comparison/differences");
        QCOMPARE(list->topLevelItemCount(), 1);
        QCOMPARE(list->topLevelItem(0)->text(1) + " / " + list->topLevelItem(0)->text(2), "-0.3, -0.12 / -0.15, -0.12");
    }

    static void severalShapesOfScreenAreEachSolved() {
        const Editor editor;
        auto& chooser = editor.find<QComboBox>("aspect");
        chooser.setCurrentIndex(chooser.count() - 1);
        editor.preview.seek(10 - 0.1);
        const std::vector<Pane> panes = editor.canvas().otherPanes();
        QCOMPARE(panes.size(), 3U);
        for (const Pane& pane : panes) {
            VERIFY_NEAR(seenAt(pane.camera, editor.preview.playersFeet() + Vec3(0, 0, 130), pane.picture.aspect()).y,
                        -0.12, 0.02);
            QVERIFY(QRectF(editor.canvas().rect()).adjusted(-1, -1, 1, 1).contains(pane.picture.rect));
        }
    }
};

ADD_TO_SUITE(FightEditorTest);

} // namespace twoshot::test

#include "fight_editor_test.moc"
