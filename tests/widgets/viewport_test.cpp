#include "tests/support/editor.h"
#include "tests/support/geometry.h"

#include <QComboBox>
#include <QLabel>
#include <QSignalSpy>

namespace twoshot::test {

class ViewportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void itSaysWhenThereIsNoOpenGL() {
        const Editor editor;
        QVERIFY(!editor.canvas().usesOpenGL());
        QVERIFY(editor.find<QLabel>("noOpenGL").text().contains("OpenGL"));
    }

    static void aRingIsDraggedOnThePicture() {
        Editor editor;
        const Picture picture = editor.canvas().cameraPane()->picture;
        const QPoint ring = picture.pointOf({-0.15, -0.12}).toPoint();
        startDrag(editor.canvas(), ring, picture.pointOf({-0.3, 0}).toPoint());
        // At rest, since a runner lags behind their spot.
        VERIFY_NEAR(distance(*editor.preview.posedPair().frame.playerSpot, Spot(-0.3, 0)), 0, 0.004);
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton);
        QCOMPARE(editor.preset().twoShot.playerSpot, Spot(-0.15, -0.12));

        drag(editor.canvas(), ring, picture.pointOf({-0.2, 0.03}).toPoint(), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(editor.preset().twoShot.playerSpot, Spot(-0.167, 0));
    }

    static void thePictureIsLetterboxed() {
        const Editor editor;
        editor.find<QComboBox>("aspect").setCurrentText("9:16");
        const Pane pane = *editor.canvas().cameraPane();
        VERIFY_NEAR(pane.picture.aspect(), 9.0 / 16, 0.002);
        VERIFY_NEAR(pane.picture.rect.height(), editor.canvas().height(), 1);
        QCOMPARE(editor.preview.take().aspect(), 9.0 / 16);
    }

    static void theStageIsNavigatedWithoutAnEdit() {
        Editor editor;
        editor.press(Qt::Key_2, Qt::ControlModifier);
        const auto stage = [&] { return editor.canvas().stagePane()->camera; };
        const Pose framed = stage();
        const Pose game = editor.preview.camera().pose;
        drag(editor.canvas(), {300, 200}, {350, 200}, Qt::RightButton);
        QCOMPARE(stage().position, framed.position);
        VERIFY_NEAR(stage().rotation.yaw, framed.rotation.yaw + 10, 1e-9);
        for (const auto& [button, modifiers] :
             {std::pair(Qt::MiddleButton, Qt::NoModifier), {Qt::LeftButton, Qt::AltModifier}}) {
            const Pose before = stage();
            drag(editor.canvas(), {300, 200}, {350, 220}, button, modifiers);
            QVERIFY(stage().position != before.position);
            QCOMPARE(stage().rotation == before.rotation, button == Qt::MiddleButton);
        }
        turnWheel(editor.canvas(), {300, 200}, 30);
        editor.press(Qt::Key_F);
        const Spot camera = seenAt(stage(), game.position, editor.canvas().stagePane()->picture.aspect());
        QVERIFY(std::abs(camera.x) < 0.5 && std::abs(camera.y) < 0.5);
        QCOMPARE(editor.preview.camera().pose, game);
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void anUnkeyedViewOutlastsEditsUntilEscape() {
        Editor editor;
        editor.openAsset("finisher.shot.json");
        const Pose keyed = editor.preview.camera().pose;
        turnWheel(editor.canvas(), {200, 200}, 2, Qt::ControlModifier);
        QVERIFY(editor.preview.isPiloting() && editor.preview.camera().pose.fieldOfView < keyed.fieldOfView);
        editor.trigger("linear");
        editor.undo();
        QVERIFY(editor.preview.hasUnkeyedView());
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.preview.isPiloting());
        QCOMPARE(editor.preview.camera().pose, keyed);
    }

    static void theGamesCameraCannotBeFlown() {
        const Editor editor;
        const Pose before = editor.preview.camera().pose;
        drag(editor.canvas(), {100, 200}, {150, 200}, Qt::RightButton);
        QCOMPARE(editor.preview.camera().pose, before);
        QVERIFY(editor.status().contains("Stage view"));
    }

    static void nothingIsDrawnAtRest() {
        const Editor editor;
        QTest::qWait(300);
        const QSignalSpy changes(&editor.preview, &Preview::changed);
        QTest::qWait(100);
        QCOMPARE(changes.size(), 0);
        for (const QTimer* timer : editor.window.findChildren<QTimer*>()) {
            QVERIFY(!timer->isActive());
        }
    }
};

ADD_TO_SUITE(ViewportTest);

} // namespace twoshot::test

#include "viewport_test.moc"
