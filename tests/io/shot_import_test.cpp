#include "core/fight/preview/take.h"
#include "io/export/baked/formats.h"
#include "io/import/shot_import.h"
#include "tests/io/importing.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/models.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

QByteArray exportedShot(Take take) {
    return encodeGltf(bakeCamera(take, take.framesPerSecond(), "a"), Encoding::Binary);
}

} // namespace

class ShotImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aChanIsReadInItsOrderOfAngles() {
        const Shot shot =
            importBytes("# A comment\r\n1\t1 3 2 -20 -120 -10 58,7155\r\n\r\n31 2 3 2 -20 -120 -10 58.7155\r\n",
                        "a.chan")
                .shot.value_or(placedShot());
        QCOMPARE(shot.keys.size(), 2U);
        QCOMPARE(durationOf(shot), 1);
        VERIFY_AT(shot.keys[0].position, 100, 200, 300, 1e-9);
        QVERIFY(shot.keys[0].rotation == Rotation(-20, 30, 10));
        VERIFY_NEAR(shot.keys[0].fieldOfView, 90, 1e-3);
    }

    static void aCameraIsThinnedToFewKeysWithinTheTolerance() {
        // It circles the origin one and a half times at 5 m, looking inwards, and rises on a parabola.
        QByteArray chan;
        for (int frame = 0; frame <= 180; ++frame) {
            chan += QString::asprintf("%d %.7f %.7f %.7f 0 %d 0 40\n", frame, 5 * cosineOf(3 * frame),
                                      frame * frame / 1e4, 5 * sineOf(3 * frame), 90 - 3 * frame)
                        .toUtf8();
        }
        for (const auto& [tolerance, maxKeys] : {std::pair(Tolerance{}, 24U), {{5, 1}, 8}}) {
            const Shot shot = importBytes(chan, "a.chan", {.tolerance = tolerance}).shot.value_or(placedShot());
            QVERIFY2(shot.keys.size() <= maxKeys, qPrintable(QString::number(shot.keys.size())));
            VERIFY_NEAR(shot.keys.back().rotation.yaw - shot.keys[0].rotation.yaw, 540, 1e-3);
            Take take = takeOf(shot);
            for (int frame = 0; frame <= 180; ++frame) {
                const Pose pose = take.frameAt(frame / 30.0).camera.pose;
                VERIFY_AT(pose.position, 500 * cosineOf(3 * frame), 500 * sineOf(3 * frame), frame * frame / 100.0,
                          tolerance.centimetres + 1e-4);
                VERIFY_NEAR(turnBetween(pose.rotation, {0, 180 + 3.0 * frame}), 0, tolerance.degrees);
            }
        }
    }

    static void aChanSaysWhatWasAssumedAndTakesCorrections() {
        const QByteArray chan = "1 100 200 300 -20 40 0 40\n25 100 200 300 -20 40 0 40\n";
        QVERIFY(allWordsOf(importBytes(chan, "a.chan"))
                    .contains("30 fps, the order ZXY, a sensor of 36 by 20.25 mm and a unit of 100 cm"));
        const Shot shot =
            importBytes(chan, "a.chan", {.frameRate = 24, .chan = {.order = "YXZ", .sensor = {36, 24}, .unit = 1}})
                .shot.value_or(placedShot());
        QCOMPARE(durationOf(shot), 1);
        VERIFY_AT(shot.keys[0].position, 100, 300, 200, 1e-9);
        VERIFY_NEAR(shot.keys[0].fieldOfView, 2 * degreesOf(1.5 * sineOf(20), cosineOf(20)), 1e-3);
        // The file's -Z, turned about Y and then about X.
        VERIFY_AT(axesOf(shot.keys[0].rotation).forward, -sineOf(40), -cosineOf(40) * cosineOf(20),
                  -cosineOf(40) * sineOf(20), 1e-4);
    }

    static void aLeapBetweenTwoFramesIsACutAndAWhipIsNot() {
        for (const bool isCut : {true, false}) {
            QByteArray chan;
            for (int frame = 0; frame <= 60; ++frame) {
                const double leap = std::clamp(isCut ? frame - 29.0 : (frame - 27) / 6.0, 0.0, 1.0);
                chan += QString::asprintf("%d %f 1 0 0 0 0 40\n", frame, frame / 100.0 + 4 * leap).toUtf8();
            }
            const double x = takeOf(importBytes(chan, "a.chan")).frameAt(29.5 / 30).camera.pose.position.x;
            VERIFY_NEAR(x, isCut ? 29 : 29.5 + 400 * 2.5 / 6, 1);
        }
    }

    static void anExportComesBackWithItsZoomAndItsCut_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<bool>("isBinary");
        QTest::newRow("glTF") << QByteArray("a.glb") << true;
        QTest::newRow("binary FBX") << QByteArray("a.fbx") << true;
        QTest::newRow("text FBX") << QByteArray("a.fbx") << false;
    }

    static void anExportComesBackWithItsZoomAndItsCut() {
        const QFETCH(QByteArray, name);
        const QFETCH(bool, isBinary);
        Shot shot = placedShot();
        shot.keys.edit(0).fieldOfView = 90;
        shot.keys.edit(1).fieldOfView = 40;
        shot.keys.edit(1).interpolation = Interpolation::Hold;
        Take exported = takeOf(shot);
        const QByteArray bytes = (name.endsWith("fbx") ? encodeFbx : encodeGltf)(
            bakeCamera(exported, exported.framesPerSecond(), "a"), isBinary ? Encoding::Binary : Encoding::Text);
        const Shot back = importBytes(bytes, name).shot.value_or(keyedOn({0, 1}));
        QVERIFY(back.keys.size() < 16);
        Take original = takeOf(shot);
        Take imported = takeOf(back);
        for (int frame = 0; frame <= 90; ++frame) {
            const Frame first = original.frameAt(frame / 30.0);
            const Frame second = imported.frameAt(frame / 30.0);
            VERIFY_NEAR(distance(first.camera.pose.position, second.camera.pose.position), 0, 0.051);
            VERIFY_NEAR(turnBetween(first.camera.pose.rotation, second.camera.pose.rotation), 0, 0.011);
            VERIFY_NEAR(first.camera.pose.fieldOfView, second.camera.pose.fieldOfView, 0.011);
            QCOMPARE(second.cuts, first.cuts);
        }
    }

    static void aCameraUnderAnAnimatedParentStartsAtTimeZero() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        const Shot shot = importShot(readCameras(TWOSHOT_SAMPLES "camera-scroll.glb"), {}).shot.value_or(placedShot());
        QCOMPARE(shot.keys[0].time, 0);
        QCOMPARE(shot.frameRate, 24);
        VERIFY_NEAR(shot.keys[0].fieldOfView, 39.6, 0.01);
        QVERIFY(distance(shot.keys[0].position, shot.keys.back().position) > 100);
    }

    static void aStillCameraOfMayasLooksWhereMayaHasIt() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        const ImportedShot imported =
            importShot(readCameras(TWOSHOT_SAMPLES "maya_camera_light_axes_y_up_7700_binary.fbx"), {});
        // Maya's camera looks along its -Z.
        VERIFY_NEAR(turnBetween(imported.shot.value_or(placedShot()).keys[0].rotation, {0, -90}), 0, 1e-3);
        QVERIFY(allWordsOf(imported).contains("does not move"));
    }

    static void whatCannotBeImportedIsExplained() {
        const QByteArray whole = exportedShot(takeOf(placedShot()));
        QVERIFY(allWordsOf(importBytes(whole.left(300), "a.glb")).contains("cut short"));
        QVERIFY(allWordsOf(importBytes(whole.chopped(40), "a.glb")).contains("cut short"));
        QVERIFY(allWordsOf(importBytes(whole, "a.glb", {.camera = "b"})).contains("it has \"a\""));
        QVERIFY(allWordsOf(importBytes(roomWithAWall(1), "a.obj")).contains("no camera"));
        QVERIFY(allWordsOf(importBytes("1 0 0 0 0 0 0\n2 0 0 x 0 0 0\n", "a.chan")).startsWith("line 2"));
        QVERIFY(allWordsOf(importBytes("2 0 0 0 0 0 0\n2 0 0 0 0 0 0\n", "a.chan")).contains("not later"));
        QVERIFY(allWordsOf(importBytes("0 0 0 0 0 0 0\n9999999 0 0 0 0 0 0\n", "a.chan")).contains("an hour"));
    }
};

ADD_TO_SUITE(ShotImportTest);

} // namespace twoshot::test

#include "shot_import_test.moc"
