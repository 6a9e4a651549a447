#include "tests/support/shot_editor.h"
#include "widgets/timeline/channel_list.h"
#include "widgets/timeline/curve_editor.h"

#include <QTabWidget>

namespace twoshot::test {
namespace {

struct Curves : ShotEditor {
    explicit Curves(const Shot& shot = placedShot()) : ShotEditor(shot) {
        find<QTabWidget>().setCurrentIndex(1);
        QCoreApplication::processEvents();
    }

    CurveEditor& view() const { return find<CurveEditor>(); }
    QPoint pointOf(std::size_t key, Channel channel) const { return view().curves().pointOf(key, channel).toPoint(); }
    QPoint handleOf(std::size_t key, Channel channel, Side side) const {
        return view().curves().handleOf(key, channel, side)->toPoint();
    }
    void showAlone(Channel channel) const {
        auto& list = find<ChannelList>();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(static_cast<int>(channel))).center());
    }
};

} // namespace

class CurvesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void itListsTheChannelsThatTheKeysHave() {
        using enum Channel;
        QCOMPARE(Curves().find<ChannelList>().shown(),
                 (std::vector{X, Y, Z, Pitch, Yaw, Roll, FieldOfView, Focus, Aperture}));
        const Curves composed(Shot{.keys = {twoShotKey(0), twoShotKey(1)}});
        QCOMPARE(composed.find<ChannelList>().shown(),
                 (std::vector{Distance, PlaceAcross, PlaceUp, AimAcross, AimUp, Roll, FieldOfView, Aperture}));
    }

    static void normalisedCurvesFillOneHeight() {
        const Curves editor;
        QCOMPARE(editor.pointOf(3, Channel::X).y(), editor.pointOf(3, Channel::FieldOfView).y());
        QCOMPARE(editor.pointOf(0, Channel::X).y(), editor.pointOf(1, Channel::FieldOfView).y());
        editor.trigger("normalised");
        const auto rise = [&](Channel channel) {
            return editor.view().curves().pointOf(0, channel).y() - editor.view().curves().pointOf(3, channel).y();
        };
        VERIFY_NEAR(rise(Channel::X) / rise(Channel::FieldOfView), (560 + 250) / 2.0, 1e-6);
    }

    static void aKeyIsDraggedInTimeAndValue() {
        Curves editor;
        editor.showAlone(Channel::X);
        // To the frame and height of the key before it, and then six frames on.
        const QPoint to(editor.pointOf(1, Channel::X).x() +
                            (editor.pointOf(2, Channel::X).x() - editor.pointOf(1, Channel::X).x()) / 4,
                        editor.pointOf(1, Channel::X).y());
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.view(), editor.pointOf(2, Channel::X), to));
        QCOMPARE(editor.keyFrames(), (std::vector<long>{0, 36, 42, 90}));
        VERIFY_NEAR(editor.shot().keys[2].position.x, 130, 8);
        QCOMPARE(editor.shot().keys[2].position.y, 470);
    }

    static void shiftLocksAnAxis() {
        Curves editor;
        editor.showAlone(Channel::X);
        const QPoint from = editor.pointOf(2, Channel::X);
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.view(), from, from + QPoint(20, 40), Qt::ShiftModifier));
        QVERIFY(editor.shot().keys[2].time == 2 && editor.shot().keys[2].position.x < 330);
        editor.undo();
        drag(editor.view(), from, from + QPoint(60, 20), Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(editor.shot().keys[2].time > 2 && editor.shot().keys[2].position.x == 330);
    }

    static void aDropOnAnotherKeysFrameIsRefused() {
        const Curves editor;
        editor.showAlone(Channel::X);
        drag(editor.view(), editor.pointOf(2, Channel::X), editor.pointOf(1, Channel::X));
        QVERIFY(editor.shot() == placedShot() && editor.status().contains("Frame 36"));
    }

    static void aHandleTurnsBothSidesUntilItIsBroken() {
        Curves editor;
        editor.showAlone(Channel::X);
        QTest::mouseClick(&editor.view(), Qt::LeftButton, {}, editor.pointOf(1, Channel::X));
        // Pointed at the next key, the tangent has the slope of the chord.
        VERIFY_FINE(editor.dragEscapeAndUndo(editor.view(), editor.handleOf(1, Channel::X, Side::Leave),
                                             editor.pointOf(2, Channel::X)));
        const Slopes joined = *ownSlopesOf(editor.shot().keys[1], Channel::X);
        VERIFY_NEAR(joined.leave, (330 - 130) / 0.8, 8);
        QCOMPARE(joined.arrive, joined.leave);

        const QPoint tip = editor.handleOf(1, Channel::X, Side::Arrive);
        VERIFY_FINE(
            editor.dragEscapeAndUndo(editor.view(), tip, tip + QPoint(0, 15), Qt::AltModifier | Qt::ShiftModifier));
        QCOMPARE(ownSlopesOf(editor.shot().keys[1], Channel::X)->arrive, 0);
        QCOMPARE(ownSlopesOf(editor.shot().keys[1], Channel::X)->leave, joined.leave);
        VERIFY_FINE(editor.doAndUndo([&] { editor.press(Qt::Key_4); }));
        QVERIFY(editor.shot() == placedShot());
    }

    static void aBoxSelectsTheKeysInIt() {
        const Curves editor;
        editor.showAlone(Channel::Z);
        drag(editor.view(), editor.pointOf(1, Channel::Z) + QPoint(-30, 10),
             editor.pointOf(3, Channel::Z) + QPoint(20, 30));
        QCOMPARE(editor.selected(), (Rows{1, 2}));
    }

    static void ctrlAndTheWheelZoomValuesUntilFFits() {
        Curves editor;
        const QPoint low = editor.pointOf(0, Channel::X);
        const QPoint high = editor.pointOf(3, Channel::X);
        turnWheel(editor.view(), low, 2, Qt::ControlModifier);
        QVERIFY(editor.pointOf(0, Channel::X) == low && editor.pointOf(3, Channel::X).y() < high.y());
        editor.view().setFocus();
        editor.press(Qt::Key_F);
        QCOMPARE(editor.pointOf(3, Channel::X), high);
    }

    static void theSpeedCurveIsTheCamerasSpeed() {
        Shot dolly = keyedOn({0, 60, 90});
        dolly.keys.edit(0).interpolation = Interpolation::Linear;
        dolly.keys.edit(1).interpolation = Interpolation::Hold;
        const Curves editor(dolly);
        VERIFY_NEAR(cameraSpeedAt(editor.preview.take(), 1), 30, 1e-6);
        QCOMPARE(cameraSpeedAt(editor.preview.take(), 3), 0);
        const QImage with = editor.view().grab().toImage();
        editor.trigger("speedCurve");
        QVERIFY(editor.view().grab().toImage() != with);
    }
};

ADD_TO_SUITE(CurvesTest);

} // namespace twoshot::test

#include "curves_test.moc"
