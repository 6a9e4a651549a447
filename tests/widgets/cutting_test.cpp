#include "core/editing/shot/retiming.h"
#include "core/evaluator/shot/solving.h"
#include "tests/support/shot_editor.h"
#include "tests/support/suite.h"
#include "widgets/controls/number_field.h"

#include <QMenu>
#include <QPushButton>

namespace twoshot::test {
namespace {

std::vector<long> cutFramesOf(const Shot& shot) {
    std::vector<long> frames;
    std::ranges::transform(shot.blocks, std::back_inserter(frames),
                           [&](const ShotBlock& block) { return frameAt(shot, block.time); });
    frames.push_back(frameAt(shot, durationOf(shot)));
    return frames;
}

void cutOn(ShotEditor& editor, double frame) {
    editor.preview.seek(frame / 30);
    editor.press(Qt::Key_X);
    QCoreApplication::processEvents();
}

} // namespace

class CuttingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aCutIsOneKeyAndItsBlocksAreDragged() {
        using Frames = std::vector<long>;
        ShotEditor editor;
        cutOn(editor, 20);
        cutOn(editor, 50);
        QCOMPARE(cutFramesOf(editor.shot()), (Frames{0, 20, 50, 90}));
        const auto at = [&](double frame) { return editor.at(frame, Lane::Blocks); };
        Timeline& timeline = editor.timeline();
        VERIFY_FINE(editor.dragEscapeAndUndo(timeline, at(20), at(26)));
        QCOMPARE(cutFramesOf(editor.shot()), (Frames{0, 26, 50, 90}));
        VERIFY_FINE(
            editor.dragEscapeAndUndo(timeline, at(50) - QPoint(2, 0), at(44) - QPoint(2, 0), Qt::ShiftModifier));
        QCOMPARE(cutFramesOf(editor.shot()), (Frames{0, 26, 44, 84}));
        const Vec3 before = solveShot(editor.shot(), 1).camera.pose.position;
        VERIFY_FINE(editor.dragEscapeAndUndo(timeline, at(33), at(39), Qt::ControlModifier));
        VERIFY_NEAR(distance(solveShot(editor.shot(), 1.2).camera.pose.position, before), 0, 0.01);
        VERIFY_FINE(editor.dragEscapeAndUndo(timeline, at(70), at(10)));
        QCOMPARE(cutFramesOf(editor.shot()), (Frames{0, 40, 66, 84}));
        editor.press(Qt::Key_Delete);
        QCOMPARE(cutFramesOf(editor.shot()), (Frames{0, 26, 44}));
    }

    static void eachKeyAtACutShowsItsOwnSide() {
        ShotEditor editor;
        cutOn(editor, 20);
        editor.preview.flyTo({{{0, 0, 900}}});
        editor.press(Qt::Key_Return, Qt::ShiftModifier);
        QTest::mouseClick(&editor.timeline(), Qt::LeftButton, {}, editor.at(20) - QPoint(7, 0));
        QCOMPARE(editor.selected(), Rows{1});
        QVERIFY(editor.preview.camera().pose.position.z < 500);
        QTest::mouseClick(&editor.timeline(), Qt::LeftButton, {}, editor.at(20) + QPoint(7, 0));
        QCOMPARE(editor.selected(), Rows{2});
        VERIFY_NEAR(editor.preview.camera().pose.position.z, 900, 1e-6);
    }

    static void anotherShotBecomesABlockButNeverOfItself() {
        ShotEditor editor;
        const auto add = [&](const QString& name) {
            auto* menu = editor.window.findChild<QMenu*>("shotsToAdd");
            Q_EMIT menu->aboutToShow();
            const QList<QAction*> offers = menu->actions();
            (*std::ranges::find(offers, name, &QAction::text))->trigger();
        };
        editor.preview.seek(1);
        add("Orbit");
        QCOMPARE(editor.shot().blocks.at(1).shot, "orbit.shot.json");
        const QString sequence = displayName(editor.document.path(), *editor.document.asset());
        QCoreApplication::processEvents();
        QTest::mouseDClick(&editor.timeline(), Qt::LeftButton, {}, editor.at(40, Lane::Blocks));
        QCOMPARE(editor.document.path(), "orbit.shot.json");
        add(sequence);
        QVERIFY(editor.shot().blocks.empty() && editor.status().contains("cannot play itself"));
    }

    static void theFightStaysPutBeneathAShotThatItDoesNotPlay() {
        Editor editor;
        editor.openAsset("finisher.shot.json");
        editor.press(Qt::Key_D, Qt::ControlModifier);
        editor.preview.setStage("duel.fight.json");
        const double start = editor.preview.take().staging().cue.time;
        editor.document.apply("Move", editOf(movePicks(editor.shot(), pickOf(Track::Markers, 0), 0.2)));
        QCOMPARE(editor.shot().markers[0].time, 1.5);
        QCOMPARE(editor.preview.take().staging().cue.time, start);

        const auto duel = [&] { return assetAt<Fight>(editor.document.library(), "duel.fight.json"); };
        const std::size_t events = duel()->events.size();
        editor.window.findChild<QPushButton*>("trial/keep")->click();
        QVERIFY(editor.preview.stagePlaysShot());
        QCOMPARE(duel()->events.size(), events);
        VERIFY_NEAR(editor.preview.take().staging().cue.time, start, 1e-3);
    }

    static void aFightersActionIsMovedFromTheShot() {
        ShotEditor editor;
        const auto strike = [&] {
            return assetAt<Fight>(editor.document.library(), "duel.fight.json")->actors[0].actions.back().time;
        };
        const double before = strike();
        const double shown = editor.preview.take().timeOfFightTime(before) + 0.2;
        Timeline& timeline = editor.timeline();
        drag(timeline, timeline.pointAt(0U, shown), timeline.pointAt(0U, shown + 8.0 / 30));
        VERIFY_NEAR(strike(), before + 8.0 / 30, 1e-3);
        QCOMPARE(editor.document.path(), "finisher.shot.json");
        editor.undo();
        QCOMPARE(strike(), before);
    }

    static void aTimeFieldCountsFramesAtTheShotsRate() {
        Shot shot = placedShot();
        shot.frameRate = 24;
        ShotEditor editor(shot);
        editor.document.select({{1}});
        type(editor.field("/keys/*/time"), "12f");
        QCOMPARE(editor.shot().keys[1].time, 0.5);
    }
};

ADD_TO_SUITE(CuttingTest);

} // namespace twoshot::test

#include "cutting_test.moc"
