#include "tests/support/shot_editor.h"
#include "widgets/look/theme.h"
#include "widgets/panel/setting_row.h"
#include "widgets/timeline/shot_painter.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace twoshot::test {
namespace {

using Frames = std::vector<long>;

/// The placed shot with a marker on frame 45 that the third key is pinned to, a shake and a slow motion.
Shot withTracks() {
    Shot shot = placedShot();
    shot.markers = {{"impact", 1.5}};
    shot.keys.edit(2).marker = "impact";
    shot.shakes = {{.time = 0.5, .duration = 0.5}};
    shot.timeScales = {{.time = 2.2, .duration = 0.4, .scale = 0.5}};
    return shot;
}

/// Types into the dialog that opens, and presses the button of that name.
Answers::Answer typing(const QString& text, const QString& button) {
    return [=](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), text);
        const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
        (*std::ranges::find(buttons, button, &QPushButton::text))->click();
    };
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void enterInAnOpenListOnlyChooses() {
        ShotEditor editor;
        auto& list = *editor.row("/keys/*/interpolation").findChild<QComboBox*>();
        editor.preview.seek(0.5);
        list.showPopup();
        QTest::keyClick(list.view(), Qt::Key_Up);
        QTest::keyClick(list.view(), Qt::Key_Return);
        QCOMPARE(editor.shot().keys[0].interpolation, Interpolation::Linear);
        QCOMPARE(editor.shot().keys.size(), placedShot().keys.size());
    }

    static void scrubbingAndSteppingLandOnFrames() {
        ShotEditor editor;
        drag(editor.timeline(), editor.at(10, Lane::Ruler), editor.at(45, Lane::Ruler));
        QCOMPARE(editor.preview.time(), 1.5);
        for (const auto& [key, frame] : {std::pair(Qt::Key_Right, 46),
                                         {Qt::Key_Period, 60},
                                         {Qt::Key_Comma, 36},
                                         {Qt::Key_End, 90},
                                         {Qt::Key_Home, 0},
                                         {Qt::Key_Left, 0}}) {
            editor.press(key);
            QCOMPARE(editor.playhead(), frame);
        }
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void thePanelEditsTheKeyThatIsOnScreen() {
        ShotEditor editor;
        editor.press(Qt::Key_Period);
        QCOMPARE(editor.selected(), Rows{1});
        editor.preview.seek(2.5);
        type(editor.field("/keys/*/fieldOfView"), "33");
        QCOMPARE(editor.playhead(), 36);
        QCOMPARE(editor.preview.camera().pose.fieldOfView, 33);
    }

    static void playingStopsAtTheEndUnlessItLoops() {
        ShotEditor editor;
        editor.preview.seek(2.9);
        editor.press(Qt::Key_Space);
        QTRY_VERIFY(editor.preview.time() < 2);
        QVERIFY(editor.preview.isPlaying());
        editor.trigger("loop");
        editor.preview.seek(2.9);
        QTRY_VERIFY(!editor.preview.isPlaying());
        QCOMPARE(editor.playhead(), 90);
    }

    static void keysAreSelectedByClickAndBox() {
        const ShotEditor editor;
        editor.click(60);
        QCOMPARE(editor.selected(), Rows{2});
        QCOMPARE(editor.playhead(), 60);
        editor.click(90, Qt::ControlModifier);
        QCOMPARE(editor.selected(), (Rows{2, 3}));
        drag(editor.timeline(), editor.at(70), editor.at(20));
        QCOMPARE(editor.selected(), (Rows{1, 2}));
        editor.click(10);
        QCOMPARE(editor.selected(), Rows{});
    }

    static void aDragPassesKeysAndItsSelectionSurvivesUndo() {
        ShotEditor editor;
        const ShotKey dragged = editor.shot().keys[2];
        drag(editor.timeline(), editor.at(60), editor.at(12));
        QCOMPARE(editor.keyFrames(), (Frames{0, 12, 36, 90}));
        QCOMPARE(editor.shot().keys[1].position, dragged.position);
        QCOMPARE(editor.selected(), Rows{1});
        editor.undo();
        QCOMPARE(editor.keyFrames(), (Frames{0, 36, 60, 90}));
        QCOMPARE(editor.selected(), Rows{2});
    }

    static void aDropOnAnotherKeyIsRefused() {
        const ShotEditor editor;
        drag(editor.timeline(), editor.at(60), editor.at(36));
        QCOMPARE(editor.keyFrames(), (Frames{0, 36, 60, 90}));
        QVERIFY(editor.status().contains("Frame 36 already has a key"));
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void escapeRestoresADrag() {
        ShotEditor editor;
        startDrag(editor.timeline(), editor.at(60), editor.at(75));
        QCOMPARE(editor.keyFrames(), (Frames{0, 36, 75, 90}));
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.timeline(), Qt::LeftButton, {}, editor.at(75));
        QCOMPARE(editor.keyFrames(), (Frames{0, 36, 60, 90}));
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void keysAreAddedNudgedAndDeleted() {
        ShotEditor editor;
        editor.click(20);
        QTest::mouseDClick(&editor.timeline(), Qt::LeftButton, {}, editor.at(20));
        QCOMPARE(editor.keyFrames(), (Frames{0, 20, 36, 60, 90}));
        editor.press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(editor.keyFrames(), (Frames{0, 21, 36, 60, 90}));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.keyFrames(), (Frames{0, 36, 60, 90}));
        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.status().contains("at least two keys"));
    }

    static void numberKeysSetTheInterpolation() {
        ShotEditor editor;
        editor.click(36);
        for (const auto& [key, interpolation] : {std::pair(Qt::Key_1, Interpolation::Linear),
                                                 {Qt::Key_3, Interpolation::Hold},
                                                 {Qt::Key_2, Interpolation::Smooth}}) {
            editor.press(key);
            QCOMPARE(editor.shot().keys[1].interpolation, interpolation);
        }
        QCOMPARE(editor.document.history().count(), 3);
    }

    static void theWheelZoomsAboutThePointerAndFFits() {
        ShotEditor editor;
        const QPoint pivot = editor.at(60);
        const QPoint end = editor.at(90);
        turnWheel(editor.timeline(), pivot, 3);
        QVERIFY(std::abs(editor.at(60).x() - pivot.x()) <= 1 && editor.at(90).x() > end.x());
        editor.timeline().setFocus();
        editor.press(Qt::Key_F);
        QCOMPARE(editor.at(90), end);
    }

    static void aBoxSelectsOnlyTheLanesThatItCrossesAndEscTakesItBack() {
        ShotEditor editor(withTracks());
        drag(editor.timeline(), editor.at(10, Lane::Lens), editor.at(70, Lane::Shakes));
        QVERIFY(editor.document.picks() == (Picks{{1, 2}, {0}, {0}}));
        startDrag(editor.timeline(), editor.at(95), editor.at(80));
        QVERIFY(editor.document.picks() == Picks{{3}});
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.timeline(), Qt::LeftButton);
        QVERIFY(editor.document.picks() == (Picks{{1, 2}, {0}, {0}}));

        VERIFY_FINE(editor.dragEscapeAndUndo(editor.timeline(), editor.at(36, Lane::Aim), editor.at(42, Lane::Aim)));
        QCOMPARE(editor.keyFrames(), (Frames{0, 42, 66, 90}));
        QCOMPARE(
            (std::array{editor.shot().markers[0].time, editor.shot().shakes[0].time, editor.shot().timeScales[0].time}),
            (std::array{1.7, 0.7, 2.2}));
    }

    static void passingADropAndEscAsInTheFault() {
        ShotEditor editor(keyedOn({0, 40, 44, 70}));
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.timeline(), editor.at(44), editor.at(36)));
        QCOMPARE(editor.keyFrames(), (Frames{0, 36, 40, 70}));
        QVERIFY(editor.shot().keys[2] == keyedOn({40}).keys[0]);
        const Shot passed = editor.shot();
        startDrag(editor.timeline(), editor.at(70), editor.at(40));
        QCOMPARE(editor.timeline().grab().toImage().pixelColor(editor.at(40)), theme::failure);
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.shot() == passed);
    }

    static void aMarkerIsDraggedWithItsPinnedKey() {
        ShotEditor editor(withTracks());
        VERIFY_FINE(
            editor.dragEscapeAndUndo(editor.timeline(), editor.at(45, Lane::Markers), editor.at(54, Lane::Markers)));
        QCOMPARE(editor.keyFrames(), (Frames{0, 36, 69, 90}));
    }

    static void aKeyIsPinnedFromTheMenu() {
        ShotEditor editor(withTracks());
        editor.click(36);
        const QList<QMenu*> menus = editor.window.findChildren<QMenu*>();
        QMenu* pins = *std::ranges::find(menus, "Pin To A Marker", &QMenu::title);
        Q_EMIT pins->aboutToShow();
        VERIFY_FINE(editor.doAndUndo([&] { pins->actions().back()->trigger(); }));
        QCOMPARE(editor.shot().keys[1].marker, "impact");
    }

    static void dragsSnapUnlessAltIsHeld() {
        Shot shot = withTracks();
        shot.markers[0].time = 1.51;
        ShotEditor editor(shot);
        drag(editor.timeline(), editor.at(36), editor.at(45));
        QCOMPARE(editor.shot().keys[1].time, 1.51);
        drag(editor.timeline(), editor.at(45.3), editor.at(40.5), Qt::LeftButton, Qt::AltModifier);
        VERIFY_NEAR(editor.shot().keys[1].time * 30, 40.5, 0.25);
        editor.press(Qt::Key_N);
        drag(editor.timeline(), editor.at(90), editor.at(85.5));
        VERIFY_NEAR(editor.shot().keys[3].time * 30, 85.5, 0.25);
    }

    static void effectsAreMovedAndResized() {
        ShotEditor editor(withTracks());
        VERIFY_FINE(
            editor.dragEscapeAndUndo(editor.timeline(), editor.at(22, Lane::Shakes), editor.at(13, Lane::Shakes)));
        VERIFY_FINE(
            editor.dragEscapeAndUndo(editor.timeline(), editor.at(21, Lane::Shakes), editor.at(30, Lane::Shakes)));
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.timeline(), editor.at(66, Lane::TimeScales),
                                             editor.at(51, Lane::TimeScales)));
        QCOMPARE((std::array{editor.shot().shakes[0].time, editor.shot().shakes[0].duration}), (std::array{0.2, 0.8}));
        QCOMPARE((std::array{editor.shot().timeScales[0].time, editor.shot().timeScales[0].duration}),
                 (std::array{1.7, 0.9}));
        drag(editor.timeline(), editor.at(30, Lane::Shakes), editor.at(2, Lane::Shakes));
        QVERIFY(editor.shot().shakes[0].duration == 0.8 && editor.status().contains("end after it starts"));
    }

    static void aDoubleClickAddsToItsLane() {
        ShotEditor editor;
        for (const Lane lane : {Lane::Markers, Lane::Shakes, Lane::TimeScales}) {
            VERIFY_FINE(editor.doAndUndo(
                [&] { QTest::mouseDClick(&editor.timeline(), Qt::LeftButton, {}, editor.at(15, lane)); }));
        }
        QCOMPARE((std::array{editor.shot().markers.at(0).time, editor.shot().shakes.at(0).time,
                             editor.shot().timeScales.at(0).time}),
                 (std::array{0.5, 0.5, 0.5}));
        VERIFY_FINE(editor.doAndUndo([&] { editor.press(Qt::Key_Delete); }));
        QVERIFY(editor.shot().timeScales.empty() && editor.shot().shakes.size() == 1 && editor.shot().keys.size() == 4);
    }

    static void aSelectionIsScaledByItsHandleOrByANumber() {
        ShotEditor editor;
        editor.press(Qt::Key_A, Qt::ControlModifier);
        const QPoint outside(static_cast<int>(scaleHandleOffset), 0);
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.timeline(), editor.at(90) + outside, editor.at(45) + outside));
        QCOMPARE(editor.keyFrames(), (Frames{0, 18, 30, 45}));
        const Answers answers{typing("200%", "Scale")};
        VERIFY_FINE(editor.doAndUndo([&] { editor.trigger("scaleKeys"); }));
        QCOMPARE(editor.keyFrames(), (Frames{0, 36, 60, 90}));
    }

    static void rippleTakesEverythingLaterAlong() {
        ShotEditor editor(withTracks());
        editor.trigger("ripple");
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.timeline(), editor.at(36), editor.at(42)));
        QCOMPARE(editor.keyFrames(), (Frames{0, 42, 66, 96}));
        QCOMPARE(
            (std::array{editor.shot().markers[0].time, editor.shot().shakes[0].time, editor.shot().timeScales[0].time}),
            (std::array{1.7, 0.5, 2.4}));
        QVERIFY(editor.document.picks() == Picks{{1}});
    }

    static void timeIsInsertedAndRemovedInOneStep() {
        ShotEditor editor(withTracks());
        editor.preview.seek(1);
        for (const auto& [button, frames] :
             {std::pair("Insert", Frames{0, 42, 66, 96}), std::pair("Remove", Frames{0, 36, 60, 90})}) {
            const Answers answers{typing("200 ms", button)};
            VERIFY_FINE(editor.doAndUndo([&] { editor.trigger("insertTime"); }));
            QCOMPARE(editor.keyFrames(), frames);
        }
        QVERIFY(editor.shot() == withTracks());
    }

    static void keysAreCutAndPastedIntoAnotherShot() {
        ShotEditor editor;
        drag(editor.timeline(), editor.at(20), editor.at(70));
        VERIFY_FINE(editor.doAndUndo([&] { editor.press(Qt::Key_X, Qt::ControlModifier); }));
        QCOMPARE(editor.keyFrames(), (Frames{0, 90}));
        editor.openAsset("orbit.shot.json");
        editor.canvas().setFocus();
        editor.preview.seek(7);
        VERIFY_FINE(editor.doAndUndo([&] { editor.press(Qt::Key_V, Qt::ControlModifier); }));
        QCOMPARE(editor.keyFrames().back(), 234);
        QCOMPARE(editor.shot().keys.back().position, Vec3(330, 470, 110));
        editor.press(Qt::Key_C, Qt::ControlModifier);
        editor.preview.seek(9);
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.keyFrames().back(), 294);
    }

    static void theLoopRangeBoundsPlaying() {
        ShotEditor editor;
        const auto range = [&] { return editor.preview.playhead().range(); };
        editor.preview.seek(1);
        editor.press(Qt::Key_BracketLeft);
        editor.preview.seek(1.2);
        editor.press(Qt::Key_BracketRight);
        QVERIFY(range() == (Interval{1, 1.2}));
        editor.trigger("loop");
        editor.preview.seek(0);
        // The clock runs while the key is handled, so the first frame is caught as it is shown.
        double earliest = HUGE_VAL;
        const QObject listener;
        connect(&editor.preview.playhead(), &Playhead::changed, &listener,
                [&] { earliest = std::min(earliest, editor.preview.isPlaying() ? editor.preview.time() : HUGE_VAL); });
        editor.press(Qt::Key_Space);
        QTRY_VERIFY(!editor.preview.isPlaying());
        VERIFY_NEAR(earliest, 1, 1.0 / 60);
        QCOMPARE(editor.playhead(), 36);

        const auto handle = [&](double frame) { return QPoint(editor.at(frame).x(), 4); };
        startDrag(editor.timeline(), handle(36), handle(75));
        QVERIFY(range() == (Interval{1, 2.5}));
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.timeline(), Qt::LeftButton);
        QVERIFY(range() == (Interval{1, 1.2}));
        drag(editor.timeline(), handle(75), handle(60), Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(range() == (Interval{2, 2.5}));
        editor.press(Qt::Key_Backslash);
        QVERIFY(!range() && editor.document.history().count() == 0);
    }

    static void jklShuttle() {
        ShotEditor editor;
        for (const auto& [key, speed] :
             {std::pair(Qt::Key_L, 1), {Qt::Key_L, 2}, {Qt::Key_J, -1}, {Qt::Key_J, -2}, {Qt::Key_K, 0}}) {
            editor.press(key);
            QCOMPARE(editor.preview.playhead().speed(), speed);
        }
        editor.trigger("loop");
        editor.preview.seek(0.1);
        editor.press(Qt::Key_J);
        QTRY_VERIFY(!editor.preview.isPlaying());
        QCOMPARE(editor.playhead(), 0);
    }

    static void oneClickTakesTheShortWay() {
        Shot shot = keyedOn({0, 60});
        shot.keys.edit(1).rotation.yaw = 340;
        ShotEditor editor(shot);
        QCOMPARE(editor.document.problems().size(), 1U);
        VERIFY_FINE(editor.doAndUndo([&] { editor.click(30); }));
        QCOMPARE(editor.shot().keys[1].rotation.yaw, -20);
        QVERIFY(editor.document.problems().empty());
    }

    static void aKeyThatCannotBeSolvedIsMarkedWithTheReason() {
        Shot shot{.keys = {twoShotKey(0), twoShotKey(0.5), twoShotKey(1)}};
        shot.keys.edit(2).composed.aim.anchor.role = "ghost";
        const ShotEditor editor(shot);
        const QImage picture = editor.timeline().grab().toImage();
        QCOMPARE(picture.pixelColor(editor.at(30) + QPoint(4, 0)), theme::failure);
        QVERIFY(picture.pixelColor(editor.at(15) + QPoint(4, 0)) != theme::failure);
        QHelpEvent hover(QEvent::ToolTip, editor.at(30), {});
        QCoreApplication::sendEvent(&editor.timeline(), &hover);
        QVERIFY(editor.timeline().toolTip().contains("Nobody plays the role “ghost”"));
        editor.preview.seek(0.9);
        QCOMPARE(editor.preview.camera().pose, editor.preview.take().frameAt(0.5).camera.pose);
    }

    static void theLayersFoldAway() {
        const ShotEditor editor;
        const int open = editor.timeline().minimumHeight();
        QTest::mouseClick(&editor.find<QToolButton>("layers"), Qt::LeftButton);
        QVERIFY(editor.timeline().minimumHeight() < open);
    }

    static void clickingAnEventOfTheOpenFightSelectsIt() {
        const Editor editor;
        editor.openAsset("duel.fight.json");
        QTest::mouseClick(&editor.timeline(), Qt::LeftButton, {}, editor.timeline().pointAt(Lane::Events, 10));
        QCOMPARE(editor.field("/events/*/time").text(), "10 s");
    }
};

ADD_TO_SUITE(TimelineTest);

} // namespace twoshot::test

#include "timeline_test.moc"
