#include "io/sound/soundtrack.h"
#include "tests/support/shot_editor.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QScopeGuard>

namespace twoshot::test {
namespace {

QByteArray ffmpegOutput(const QStringList& arguments) {
    QProcess process;
    process.start("ffmpeg", QStringList{"-v", "error", "-y"} + arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

/// Two seconds, silent but for a tone at half strength from 1 to 1.2.
void writeBeep(const QString& file) {
    ffmpegOutput({"-f", "lavfi", "-i", "aevalsrc='0.5*sin(2765*t)*between(t,1,1.2)':s=44100:d=2", "file:" + file});
}

/// When raw stereo at the mixing rate is first and last loud.
Interval loudPartOf(const QByteArray& raw) {
    const std::span levels(reinterpret_cast<const std::int16_t*>(raw.constData()),
                           static_cast<std::size_t>(raw.size()) / 2);
    const auto isLoud = [](std::int16_t level) { return std::abs(level) > 3000; };
    const auto first = std::ranges::find_if(levels, isLoud) - levels.begin();
    const auto last = levels.rend() - std::find_if(levels.rbegin(), levels.rend(), isLoud);
    return {static_cast<double>(first) / (2 * mixingRate), static_cast<double>(last) / (2 * mixingRate)};
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void threeFormatsDecodeInStep() {
        const Studio studio;
        for (const char* name : {"é.wav", "a.ogg", "a.MP3"}) {
            writeBeep(studio.beside(name));
            const std::shared_ptr<const Sound> sound = SoundFiles().find(studio.beside(name));
            QVERIFY2(sound, name);
            VERIFY_NEAR(sound->duration(), 2, 0.03);
            VERIFY_NEAR(sound->peakWithin(1.005, 1.015), 0.5, 0.08);
            VERIFY_NEAR(sound->peakWithin(0, 0.97) + sound->peakWithin(1.23, 9), 0, 0.03);
        }
    }

    static void aBadOrOverlongFileIsNamed() {
        const Studio studio;
        writeContent(studio.project("a.wav"), "not a sound");
        ffmpegOutput(
            {"-f", "lavfi", "-i", "anullsrc=r=8000:cl=mono", "-t", "601", "-c:a", "pcm_u8", studio.project("b.wav")});
        studio.write("a.shot.json", "shot",
                     "'keys': [{}, {'time': 1}], 'sounds': [{'path': 'a.wav'}, {'path': 'b.wav'}]");
        VERIFY_SAYS(runTwoshot({"check", studio.project()}), 0, "/sounds/0/path: warning: a.wav: it is not a WAV");
        VERIFY_SAYS(runTwoshot({"check", studio.project()}), 0,
                    "/sounds/1/path: warning: b.wav: it lasts longer than ten minutes");
    }

    static void aVideoHasTheSoundOfABlocksShotInItsPlace() {
        const Studio studio;
        studio.write("parts/a.shot.json", "shot",
                     "'keys': [{}, {'time': 3}], 'sounds': [{'path': 'beep.ogg', 'time': 0.5, 'from': 0.3, 'duration': "
                     "0.8, 'volume': 1.5}]");
        writeBeep(studio.project("parts/beep.ogg"));
        studio.write(
            "b.shot.json", "shot",
            "'keys': [{}, {'time': 3}], 'blocks': [{}, {'time': 1, 'shot': 'parts/a.shot.json', 'from': 0.4}]");
        const QString video = studio.beside("b.mp4");
        VERIFY_SAYS(runTwoshot({"render", studio.project("b.shot.json"), "--size", "64x36", "--fps", "5", "--time",
                                "0.2", "-o", video},
                               {}, true),
                    0, "Wrote");
        const Interval loud = loudPartOf(ffmpegOutput({"-i", video, "-f", "s16le", "-ac", "2", "-ar", "48000", "-"}));
        // The tone is at 0.5 + 1 - 0.3 in its shot, and 0.6 later in the sequence. The row ends 0.1 s into it.
        VERIFY_NEAR(loud.from, 1.8 - 0.2, 0.01);
        VERIFY_NEAR(loud.to, 1.9 - 0.2, 0.01);
    }

    static void itIsHeardWhileScrubbingAndPlaying() {
        const Studio studio;
        writeBeep(studio.beside("beep.wav"));
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", studio.beside("heard.raw").toLocal8Bit());
        const auto restore = qScopeGuard([] { qunsetenv("SDL_AUDIODRIVER"); });
        const auto heardFor = [&] {
            const Interval loud = loudPartOf(contentOf(studio.beside("heard.raw")));
            return loud.to - loud.from;
        };
        ShotEditor editor;
        {
            const Answers answers{studio.beside("beep.wav")};
            editor.trigger("addSound");
        }
        QCOMPARE(editor.shot().sounds.at(0).duration, 2);
        editor.preview.seek(1.1);
        QTRY_VERIFY(std::abs(heardFor() - 0.07) < 0.005);
        editor.trigger("mute");
        editor.preview.seek(0.9);
        editor.trigger("mute");
        editor.preview.setPlaying(true);
        QTRY_VERIFY(heardFor() > 0.15);
    }

    static void withNoDeviceAllElseWorks() {
        const Studio studio;
        writeBeep(studio.beside("beep.wav"));
        qputenv("SDL_AUDIODRIVER", "none");
        const auto restore = qScopeGuard([] { qunsetenv("SDL_AUDIODRIVER"); });
        Shot shot = placedShot();
        shot.sounds = {{studio.beside("beep.wav").toStdString()}};
        ShotEditor editor(shot);
        editor.preview.setPlaying(true);
        QVERIFY(editor.status().contains("no sound device"));
        QTRY_VERIFY(editor.preview.time() > 0.1);
        editor.preview.setPlaying(false);
        VERIFY_FINE(
            editor.dragEscapeAndUndo(editor.timeline(), editor.at(30, Lane::Sounds), editor.at(40, Lane::Sounds)));
        QCOMPARE(frameAt(shot, editor.shot().sounds[0].time), 10);
    }
};

ADD_TO_SUITE(SoundTest);

} // namespace twoshot::test

#include "sound_test.moc"
