#include "tests/support/shot_editor.h"
#include "tests/support/studio.h"

#include <QCheckBox>
#include <QComboBox>
#include <QProcess>
#include <QProgressDialog>
#include <QScopeGuard>

namespace twoshot::test {
namespace {

QStringList filesIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

QString streamOf(const QString& video) {
    return outputOf("ffprobe", {"-v", "error", "-show_entries", "stream=width,height,r_frame_rate,nb_frames", "-of",
                                "csv=p=0", "file:" + video})
        .trimmed();
}

Finished render(const QString& output, const QStringList& more = {}) {
    return runTwoshot(
        QStringList{"render", starterFile("parry.shot.json"), "--size", "160x90", "--fps", "5", "-o", output} + more,
        {}, true);
}

/// Until it is destroyed, programs are looked for only in `folder`.
auto withPath(const QString& folder) {
    const QByteArray defaults = qgetenv("PATH");
    qputenv("PATH", folder.toLocal8Bit());
    return qScopeGuard([defaults] { qputenv("PATH", defaults); });
}

double meanDifference(const QImage& first, const QImage& second) {
    double sum = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            sum += std::abs(qGreen(first.pixel(x, y)) - qGreen(second.pixel(x, y)));
        }
    }
    return sum / (first.width() * first.height());
}

/// How sharp the sharpest step is along a row of pixels.
int steepestEdgeIn(const QImage& image, int y) {
    int steepest = 0;
    for (int x = 1; x < image.width(); ++x) {
        steepest = std::max(steepest, std::abs(qGreen(image.pixel(x, y)) - qGreen(image.pixel(x - 1, y))));
    }
    return steepest;
}

} // namespace

class VideoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void anMp4HoldsTheFramesThatThePngsDo() {
        const QTemporaryDir folder;
        const QString video = folder.filePath("-a: 100%d é.mp4");
        const Finished run = render(video);
        QVERIFY2(run.exitCode == 0 && run.messages.contains("Frame 8 of 8"), qPrintable(run.messages));
        QCOMPARE(streamOf(video), "160,90,5/1,8");
        QCOMPARE(outputOf("ffprobe", {"-v", "error", "-show_entries",
                                      "stream=codec_name,color_space,color_transfer,color_primaries", "-of", "csv=p=0",
                                      "file:" + video})
                     .trimmed(),
                 "h264,bt709,bt709,bt709");
        QCOMPARE(render(folder.filePath("f#.png")).exitCode, 0);
        QCOMPARE(filesIn(folder).size(), 1 + 8);

        const QImage third = QImage::fromData(outputOf(
            "ffmpeg", {"-i", "file:" + video, "-vf", "select=eq(n\\,2)", "-frames:v", "1", "-f", "apng", "-"}));
        QVERIFY(meanDifference(third, QImage(folder.filePath("f2.png"))) < 3);
        QVERIFY(meanDifference(third, QImage(folder.filePath("f0.png"))) > 6);
    }

    static void withoutFfmpegItWritesNumberedPngs() {
        const QTemporaryDir folder;
        const auto restore = withPath(folder.path());
        const Finished run = render(folder.filePath("a.mp4"), {"--time", "0.4", "--until", "0.8"});
        QVERIFY(run.exitCode == 0 && run.messages.contains("ffmpeg was not found"));
        QCOMPARE(filesIn(folder), (QStringList{"a_0000.png", "a_0001.png", "a_0002.png"}));
    }

    static void aBurnInTouchesOnlyTheFoot() {
        const QTemporaryDir folder;
        render(folder.filePath("plain#.png"), {"--until", "0"});
        render(folder.filePath("burnt#.png"), {"--until", "0", "--burn-in"});
        const QImage plain(folder.filePath("plain0.png"));
        const QImage burnt(folder.filePath("burnt0.png"));
        QVERIFY(!plain.isNull() && plain != burnt && plain.copy(0, 0, 160, 70) == burnt.copy(0, 0, 160, 70));
    }

    static void aFailureLeavesTheOldVideo() {
        const QTemporaryDir tools;
        writeContent(tools.filePath("ffmpeg"), "#!/bin/sh\necho no encoder >&2\nexit 1\n");
        QFile::setPermissions(tools.filePath("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        const QTemporaryDir folder;
        writeContent(folder.filePath("a.mp4"), "old");
        QVERIFY(render(folder.filePath("gone/a.mp4")).messages.contains("a.mp4: cannot be written"));

        const auto restore = withPath(tools.path());
        const Finished run = render(folder.filePath("a.mp4"));
        QVERIFY2(run.exitCode == 1 && run.messages.contains("a.mp4: ffmpeg failed: no encoder"),
                 qPrintable(run.messages));
        QCOMPARE(filesIn(folder), {"a.mp4"});
        QCOMPARE(contentOf(folder.filePath("a.mp4")), "old");
    }

    static void theEditorExportsTheLoopRangeAndCanBeCancelled() {
        ShotEditor editor;
        const QTemporaryDir folder;
        editor.preview.playhead().setRange(Interval{1, 1.2});
        bool cancels = true;
        const auto choose = [](QDialog& dialog) {
            dialog.findChild<QComboBox*>("size")->setCurrentIndex(0);
            dialog.accept();
        };
        const auto watch = [&](QDialog& dialog) {
            if (auto& progress = dynamic_cast<QProgressDialog&>(dialog); cancels && progress.value() > 1) {
                QTest::keyClick(&progress, Qt::Key_Escape);
            }
        };
        for (const QStringList& left : {QStringList{}, QStringList{"a.mp4"}}) {
            const Answers answers{choose, folder.filePath("a"), watch};
            editor.trigger("exportVideo");
            QCOMPARE(filesIn(folder), left);
            QVERIFY(editor.status().startsWith(std::exchange(cancels, false) ? "Cancelled" : "Wrote 7 frames"));
        }
        QCOMPARE(streamOf(folder.filePath("a.mp4")), "640,360,30/1,7");
    }

    static void aShotIsDrawnInItsOwnFightAtItsOwnRateAndShape() {
        const Studio studio(Studio::Start::Starter);
        studio.edit("duel.fight.json", "1.7777777777777777", "0.5625");
        studio.edit("finisher.shot.json", "'frameRate': 30", "'frameRate': 24");
        const auto draw = [&](const QString& output, const QStringList& more) {
            return runTwoshot(QStringList{"render", studio.project("finisher.shot.json"), "-o", studio.beside(output)} +
                                  more,
                              {}, true);
        };
        VERIFY_SAYS(draw("own.png", {}), 0, "in duel.fight.json, at 24 fps and 9:16");
        VERIFY_SAYS(draw("named.png", {"--fight", studio.project("duel.fight.json")}), 0, "duel.fight.json");
        VERIFY_SAYS(draw("none.png", {"--fight", "none"}), 0, "on the default stage");
        QCOMPARE(QImage(studio.beside("own.png")).size(), QSize(720, 1280));
        QCOMPARE(QImage(studio.beside("own.png")), QImage(studio.beside("named.png")));

        QFile::link(studio.project("parry.shot.json"), studio.beside("frame_1.png"));
        VERIFY_SAYS(draw("frame_#.png", {}), 1, "frame_1.png: this is an asset");
        QVERIFY(!QFileInfo::exists(studio.beside("frame_0.png")));
    }

    static void aWideApertureBlursAllButTheFocus() {
        const Studio studio;
        const auto render = [&](int focus, const QStringList& more = {}) {
            const QByteArray key = "'position': [300, 250, 130], 'rotation': {'yaw': -90}, 'fieldOfView': 30, "
                                   "'aperture': 0.7, 'focusDistance': " +
                                   QByteArray::number(focus);
            studio.write("a.shot.json", "shot",
                         "'keys': [{" + key + "}, {'time': 1, " + key + "}], 'letterboxKeys': [{'value': 1}]");
            runTwoshot(QStringList{"render", studio.project("a.shot.json"), "--size", "480x270", "--time", "6f", "-o",
                                   studio.beside("a.png")} +
                           more,
                       {}, true);
            return QImage(studio.beside("a.png"));
        };
        const QImage sharp = render(100, {"--sharp"});
        const int edge = steepestEdgeIn(sharp, 135);
        QVERIFY(edge > 25);
        // That edge is the blade, which is 260 cm away.
        QVERIFY(steepestEdgeIn(render(260), 135) > 0.8 * edge);
        QVERIFY(steepestEdgeIn(render(100), 135) < 0.4 * edge);
        QVERIFY(steepestEdgeIn(render(100000), 135) < 0.5 * edge);
        // The bars of 2.39:1 are 34.6 pixels high.
        QVERIFY(sharp.pixel(5, 33) == qRgb(0, 0, 0) && sharp.pixel(5, 36) != qRgb(0, 0, 0));

        QImage hud(16, 9, QImage::Format_ARGB32);
        hud.fill(Qt::red);
        hud.save(studio.beside("hud.png"));
        QCOMPARE(render(100, {"--hud", studio.beside("hud.png")}).pixel(240, 135), qRgb(255, 0, 0));
    }
};

ADD_TO_SUITE(VideoTest);

} // namespace twoshot::test

#include "video_test.moc"
