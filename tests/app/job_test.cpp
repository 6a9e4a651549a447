#include "core/base/numbers.h"
#include "core/fight/replay/paths.h"
#include "tests/support/editor.h"
#include "tests/support/geometry.h"
#include "tests/support/program.h"
#include "widgets/diagram/gap_strip.h"
#include "widgets/diagram/ring_picture.h"
#include "widgets/look/theme.h"

#include <QTemporaryDir>

namespace twoshot::test {
namespace {

int redPixelsIn(QWidget& widget) {
    const QImage image = widget.grab().toImage();
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += image.pixelColor(x, y) == theme::failure ? 1 : 0;
        }
    }
    return count;
}

/// The world of a fight, a line a frame, as tests/runtime/replay.c reads it.
QByteArray worldOf(const Take& take) {
    std::string lines;
    for (std::size_t step = 0; step <= take.stepAt(take.duration()); ++step) {
        const double now = take.fightTime(take.timeOf(step));
        const auto [player, yaw] = groundPoseAt(take.fight().actors[0], now);
        const Vec3 enemy = groundPoseAt(take.fight().actors[1], now).position;
        for (const double number : {step == 0 ? 0 : 1.0 / 60, player.x, player.y, player.z, yaw, enemy.x, enemy.y,
                                    enemy.z, isLockableAt(take.fight().actors[1], now) ? 1.0 : 0.0}) {
            lines += shortestText(number) + ' ';
        }
        for (const FightEvent& event : take.fight().events) {
            if (take.stepAt(event.time) == step) {
                lines += event.kind == EventKind::PlayShot ? 'S' : 'L';
            }
        }
        lines += '\n';
    }
    return QByteArray::fromStdString(lines);
}

} // namespace

/// A designer's whole job, once, in one window. Each step goes on from the one before.
class JobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { m_editor = std::make_unique<Editor>(); }
    void cleanupTestCase() { m_editor.reset(); }

    void itOpensOnAFramedDuel() {
        QCOMPARE(m_editor->document.path(), "duel.lockon.json");
        QCOMPARE(m_editor->preview.scenery().figures.size(), 2U);
        QCOMPARE(m_editor->preview.frame().phase, LockPhase::Locked);
        QVERIFY(!m_editor->preview.frame().deviations.anyLimit());
    }

    void theCameraAnswersARingWhileTheFightPlays() {
        const Preview& preview = m_editor->preview;
        auto& diagram = m_editor->find<RingPicture>();
        const double start = preview.time();
        m_editor->press(Qt::Key_Space);
        QTRY_VERIFY(preview.time() > start);

        const QPoint to = diagram.picture().pointOf({0.16, 0.08}).toPoint();
        startDrag(diagram, diagram.picture().pointOf({0.1, 0.04}).toPoint(), to);
        QVERIFY(preview.isPlaying());
        const Spot spot = m_editor->preset().twoShot.targetSpot;
        VERIFY_NEAR(distance(spot, Spot(0.16, 0.08)), 0, 0.01);
        // Back to a known moment, however slow the machine, with the ring still in hand.
        m_editor->preview.seek(start);
        const Vec3 enemy = framePointAt(preview.take().fight().actors[1], start);
        // The fighters are moving, so the springs leave it a little off; the diagram's pair stands still.
        VERIFY_NEAR(distance(seenAt(m_editor->canvas().cameraPane()->camera, enemy), spot), 0, 0.02);
        VERIFY_NEAR(
            distance(seenAt(preview.posedPair().frame.camera.pose, framePointAt(preview.posedPair().target(), 0)),
                     spot),
            0, 1e-9);
        QTest::mouseRelease(&diagram, Qt::LeftButton, {}, to);
        QCOMPARE(m_editor->document.history().count(), 1);
    }

    void closingTheGapShowsWhatGave() {
        auto& diagram = m_editor->find<RingPicture>();
        auto& strip = m_editor->find<GapStrip>();
        QTest::mouseClick(&strip, Qt::LeftButton, {}, {static_cast<int>(strip.xOf(900)), 8});
        QCOMPARE(redPixelsIn(diagram), 0);
        type(m_editor->find<NumberField>("gap"), "60");
        QVERIFY(m_editor->preview.frame().deviations.amount(Cause::CloseRange) > 0);
        QVERIFY(redPixelsIn(diagram) > 20);
    }

    void theFinishersCameraIsFlownAndKeyed() {
        Editor& editor = *m_editor;
        editor.openAsset("finisher.shot.json");
        QTest::mouseClick(&editor.timeline(), Qt::LeftButton, {}, editor.timeline().pointAt(Lane::Ruler, 0.5));
        const Pose before = editor.preview.camera().pose;

        startDrag(editor.canvas(), {200, 200}, {250, 200}, Qt::RightButton);
        QTest::keyPress(&editor.canvas(), Qt::Key_E);
        QTRY_VERIFY(editor.preview.camera().pose.position.z > before.position.z + 20);
        QTest::keyRelease(&editor.canvas(), Qt::Key_E);
        QTest::mouseRelease(&editor.canvas(), Qt::RightButton, {}, {250, 200});
        QVERIFY(editor.preview.isPiloting());
        m_flown = editor.preview.camera().pose;
        VERIFY_NEAR(m_flown.rotation.yaw, before.rotation.yaw + 10, 1e-9);

        editor.press(Qt::Key_Return);
        QCOMPARE(editor.keyFrames(), (std::vector<long>{0, 15, 39, 60, 90}));
        VERIFY_NEAR(distance(editor.preview.camera().pose.position, m_flown.position), 0, 0.05);
    }

    void theKeyIsDraggedAndPlayed() {
        Editor& editor = *m_editor;
        drag(editor.timeline(), editor.timeline().pointAt(Lane::Camera, 0.5),
             editor.timeline().pointAt(Lane::Camera, 0.8));
        QCOMPARE(editor.keyFrames(), (std::vector<long>{0, 24, 39, 60, 90}));
        editor.press(Qt::Key_Home);
        editor.press(Qt::Key_Space);
        QTRY_VERIFY(editor.preview.time() > 0.2);
        editor.press(Qt::Key_Space);
        QVERIFY(!editor.preview.isPlaying());
        // The key is composed, so the pair are where they were on screen, though they have moved.
        const auto middleSeen = [&](const Pose& camera, double time) {
            const std::vector<Vec3> ends = extentsOf(editor.preview.take().fight(), 10 + time);
            return seenAt(camera, (ends[0] + ends[3]) / 2.0);
        };
        VERIFY_NEAR(distance(middleSeen(editor.preview.take().frameAt(0.8).camera.pose, 0.8), middleSeen(m_flown, 0.5)),
                    0, 1e-5);
    }

    void itIsUndoneAndRedone() {
        const Library edited = m_editor->document.library();
        for (int i = 0; i < 3; ++i) {
            m_editor->undo();
        }
        QCOMPARE(m_editor->document.unsavedPaths(), {});
        for (int i = 0; i < 3; ++i) {
            m_editor->redo();
        }
        QVERIFY(m_editor->document.library() == edited);
        QVERIFY(m_editor->window.isWindowModified());
    }

    void itIsSavedAndReopened() {
        m_editor->saveInto(m_folder.path());
        QVERIFY(!m_editor->window.isWindowModified());
        const Library saved = m_editor->document.library();

        m_editor = nullptr;
        m_editor = std::make_unique<Editor>();
        const Answers answers{m_folder.path()};
        m_editor->press(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(m_editor->document.project().folder(), m_folder.path());
        QCOMPARE(m_editor->document.library().size(), saved.size());
        QCOMPARE(m_editor->document.project().unsavedPaths(saved), {});
    }

    void theShotIsExportedAsTheCommandLineWould() {
        m_editor->openAsset("finisher.shot.json");
        m_editor->preview.setStage({});
        const Answers answers{exportingTo("glTF", m_folder.filePath("window"))};
        m_editor->press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(runTwoshot({"export", m_folder.filePath("finisher.shot.json"), "--to", "gltf", "-o",
                             m_folder.filePath("command.gltf")})
                     .exitCode,
                 0);
        QVERIFY(contentOf(m_folder.filePath("window.gltf")).contains("KHR_animation_pointer"));
        QCOMPARE(contentOf(m_folder.filePath("window.gltf")), contentOf(m_folder.filePath("command.gltf")));
    }

    void aCProgramGetsTheEditorsPoses() {
        m_editor->openAsset("duel.lockon.json");
        // That program's level is only a ground.
        Staging staging = m_editor->preview.take().staging();
        Fight open = *staging.fight;
        open.walls.clear();
        staging.fight = std::make_shared<Fight>(open);
        Take take(staging, 60, wideAspect);
        const Finished replay = runReplay({m_folder.filePath("duel.lockon.json"), m_folder.filePath("hero.rig.json"),
                                           m_folder.filePath("finisher.shot.json")},
                                          worldOf(take));
        const QList<QStringList> rows = replay.rows();
        QCOMPARE(replay.exitCode, 0);
        QCOMPARE(rows.size(), 15 * 60 + 1);
        for (qsizetype step = 0; step < rows.size(); ++step) {
            const auto& [position, rotation, lens] = take.frameAt(static_cast<double>(step) / 60).camera.pose;
            const QList<double> shown{position.x,   position.y,    position.z, rotation.pitch,
                                      rotation.yaw, rotation.roll, lens};
            for (qsizetype column = 0; column < shown.size(); ++column) {
                VERIFY_NEAR(rows[step][column].toDouble(), shown[column], 1e-6);
            }
        }
    }

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Editor> m_editor;
    Pose m_flown;
};

ADD_TO_SUITE(JobTest);

} // namespace twoshot::test

#include "job_test.moc"
