#include "tests/support/editor.h"

namespace twoshot::test {
namespace {

using Frames = std::vector<long>;

/// The starter finisher, whose keys are on frames 0, 36, 60 and 90.
struct Finisher : Editor {
    Finisher() { openAsset("finisher.shot.json"); }

    QPoint at(long frame, Lane lane = Lane::Camera) const {
        return timeline().pointAt(lane, static_cast<double>(frame) / 30);
    }
    void click(long frame, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(&timeline(), Qt::LeftButton, modifiers, at(frame));
    }
    Rows selected() const { return document.selectedRows(keysPointer); }
    long playhead() const { return std::lround(preview.time() * 30); }
};

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void scrubbingAndSteppingLandOnFrames() {
        Finisher editor;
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
        Finisher editor;
        editor.press(Qt::Key_Period);
        QCOMPARE(editor.selected(), Rows{1});
        editor.preview.seek(2.5);
        type(editor.field("/keys/*/fieldOfView"), "33");
        QCOMPARE(editor.playhead(), 36);
        QCOMPARE(editor.preview.camera().pose.fieldOfView, 33);
    }

    static void playingStopsAtTheEndUnlessItLoops() {
        Finisher editor;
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
        const Finisher editor;
        editor.click(60);
        QCOMPARE(editor.selected(), Rows{2});
        QCOMPARE(editor.playhead(), 60);
        editor.click(90, Qt::ControlModifier);
        QCOMPARE(editor.selected(), (Rows{2, 3}));
        drag(editor.timeline(), editor.at(70), editor.at(20));
        QCOMPARE(editor.selected(), (Rows{1, 2}));
        editor.click(20);
        QCOMPARE(editor.selected(), Rows{});
    }

    static void aDragPassesKeysAndItsSelectionSurvivesUndo() {
        Finisher editor;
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
        const Finisher editor;
        drag(editor.timeline(), editor.at(60), editor.at(36));
        QCOMPARE(editor.keyFrames(), (Frames{0, 36, 60, 90}));
        QVERIFY(editor.status().contains("Frame 36 already has a key"));
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void escapeRestoresADrag() {
        Finisher editor;
        startDrag(editor.timeline(), editor.at(60), editor.at(75));
        QCOMPARE(editor.keyFrames(), (Frames{0, 36, 75, 90}));
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.timeline(), Qt::LeftButton, {}, editor.at(75));
        QCOMPARE(editor.keyFrames(), (Frames{0, 36, 60, 90}));
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void keysAreAddedNudgedAndDeleted() {
        Finisher editor;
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
        Finisher editor;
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
        Finisher editor;
        const QPoint pivot = editor.at(60);
        const QPoint end = editor.at(90);
        turnWheel(editor.timeline(), pivot, 3);
        QVERIFY(std::abs(editor.at(60).x() - pivot.x()) <= 1 && editor.at(90).x() > end.x());
        editor.timeline().setFocus();
        editor.press(Qt::Key_F);
        QCOMPARE(editor.at(90), end);
    }

    static void clickingAnEventOfTheOpenFightSelectsIt() {
        const Editor editor;
        editor.openAsset("duel.fight.json");
        QTest::mouseClick(&editor.timeline(), Qt::LeftButton, {}, editor.timeline().pointAt(Lane::Events, 10));
        QCOMPARE(editor.field("/events/*/time").text(), "10 s");
    }
};

const bool added = addToSuite<TimelineTest>();

} // namespace twoshot::test

#include "timeline_test.moc"
