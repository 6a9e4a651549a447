#include "core/fight/figures/mixing.h"
#include "io/project/clip_following.h"
#include "io/project/play_check.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

void writeSequence(const Studio& studio) {
    studio.write("parts/a.shot.json", "shot",
                 "'keys': [{'position': [-500, 0, 150]}, {'time': 2, 'position': [-400, 0, 150]}], 'markers': "
                 "[{'name': '=roar', 'time': 1}]");
    studio.write("b.shot.json", "shot",
                 "'name': 'B', 'frameRate': 24, 'keys': [{'position': [-300, 0, 900]}, {'time': 3, 'position': [-300, "
                 "0, 900]}], 'blocks': [{'name': 'Wide'}, "
                 "{'name': 'Two\\nLines', 'time': 1.5, 'shot': 'parts/a.shot.json', 'from': 0.5}], "
                 "'letterboxKeys': [{'value': 1}], 'sounds': [{'path': 'gone.wav'}]");
}

/// One bone that sinks a metre, at 10 frames a second.
QByteArray sinkingOver(int frames) {
    QByteArray text = "HIERARCHY\nROOT Hips\n{\nOFFSET 0 100 0\nCHANNELS 6 Xposition Yposition Zposition Zrotation "
                      "Xrotation Yrotation\n"
                      "End Site\n{\nOFFSET 0 80 0\n}\n}\nMOTION\nFrames: " +
                      QByteArray::number(frames + 1) + "\nFrame Time: 0.1\n";
    for (int frame = 0; frame <= frames; ++frame) {
        text += "0 " + QByteArray::number(100 - 100.0 * frame / frames) + " 0 0 0 0\n";
    }
    return text;
}

void writeFightOfClips(const Studio& studio, const QByteArray& clip) {
    writeContent(studio.project("sink.bvh"), sinkingOver(10));
    studio.write(
        "a.fight.json", "fight",
        "'duration': 8, 'actors': [{'id': 'player', 'model': {'path': 'sink.bvh'}, 'clips': [{'clip': 'Motion', " +
            clip + "}]}], 'events': [{'time': 1, 'do': 'playShot', 'shot': 'a.shot.json'}]");
}

} // namespace

class SequenceFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void playPrintsMarkersAndWhatCoversTheScreen() {
        const Studio studio;
        writeSequence(studio);
        const auto rows = runTwoshot({"play", studio.project("b.shot.json"), "--fps", "2"}).rows();
        QCOMPARE(rows.at(0).last(3).join(','), "letterbox,screenFade,markers");
        QCOMPARE(rows.at(5).last(3).join(','), "0.128080,0.000000,'=roar");
        QCOMPARE(rows.at(5).at(1), "-450.000000");
        VERIFY_SAYS(runTwoshot({"check", studio.project()}), 0, "gone.wav: cannot be read");
        studio.edit("parts/a.shot.json", "\"keys\"", R"("blocks": [{"shot": "../b.shot.json"}], "keys")");
        VERIFY_SAYS(runTwoshot({"check", studio.project()}), 1,
                    "/blocks/1/shot: parts/a.shot.json leads back to this shot");
    }

    static void aSequenceExportsWithItsCutListAndWithoutItsSound() {
        const Studio studio;
        writeSequence(studio);
        const QByteArray list =
            "TITLE: B\nFCM: NON-DROP FRAME\n\n"
            "001  AX       V     C        00:00:00:00 00:00:01:12 00:00:00:00 00:00:01:12\n* FROM CLIP NAME: Wide\n\n"
            "002  AX       V     C        00:00:01:12 00:00:03:00 00:00:01:12 00:00:03:00\n* FROM CLIP NAME: Two "
            "Lines\n"
            "* LOC: 00:00:02:00 WHITE   =roar\n";
        VERIFY_SAYS(runTwoshot({"export", studio.project("b.shot.json"), "--to", "edl", "-o", studio.beside("b.edl")}),
                    0, "Wrote");
        QCOMPARE(contentOf(studio.beside("b.edl")), list);
        VERIFY_SAYS(studio.exportTo("unity", "b.shot.json"), 0, "letterbox and fade; sound");
        QCOMPARE(contentOf(studio.game("shots/b.edl")), list);
        const QByteArray asset = contentOf(studio.game("assets/b.shot.json"));
        QVERIFY(asset.contains(R"("shot": "a.shot.json")") && !asset.contains("gone.wav"));
        QVERIFY(QFile::exists(studio.game("assets/a.shot.json")));
    }

    static void cutsComeBackFromEveryFileThatCanBeRead() {
        const Studio studio;
        writeSequence(studio);
        for (const QString format : {"chan", "gltf", "fbx"}) {
            const QString baked = studio.beside("b." + format);
            const QString back = studio.beside(format + ".shot.json");
            VERIFY_SAYS(runTwoshot({"export", studio.project("b.shot.json"), "--to", format, "-o", baked}), 0,
                        "the names of the blocks");
            VERIFY_SAYS(runTwoshot({"import", baked, "-o", back, "--fps", "24"}), 0, "cuts found: 1");
            const auto rows = runTwoshot({"play", back, "--fps", "240"}).rows();
            VERIFY_NEAR(rows.at(1 + 359).at(3).toDouble(), 900, 0.2);
            VERIFY_NEAR(rows.at(1 + 360).at(3).toDouble(), 150, 0.2);
            QVERIFY(contentOf(back).contains(R"("name": "Angle 2", "time": 1.5)"));
        }
    }

    static void aMarkerFollowsALongerWindUp() {
        const Studio studio;
        writeFightOfClips(studio, "'time': 1.5");
        studio.write("a.shot.json", "shot",
                     "'keys': [{}, {'time': 3}], 'markers': [{'name': 'hit', 'time': 1.2, 'clip': 'Motion'}], "
                     "'timeScales': [{'time': 0.2, 'duration': 0.2}, {'time': 1.2, 'duration': 0.3, 'marker': 'hit'}]");
        const Project project = Project::inFolder(studio.project());
        const Library pinned = withMarkersAtTheirClips(project, project.assets(), readingModels()).library;
        // After the first hit-stop the fight is at 2 s, which is half a second before the clip ends.
        VERIFY_NEAR(assetAt<Shot>(pinned, "a.shot.json")->markers[0].clipTime.value_or(0), 0.5, 1e-5);
        QVERIFY(withMarkersAtTheirClips(project, pinned, readingModels()).library == pinned);

        writeContent(studio.project("sink.bvh"), sinkingOver(14));
        const auto longer =
            assetAt<Shot>(withMarkersAtTheirClips(project, pinned, readingModels()).library, "a.shot.json");
        QCOMPARE((std::array{longer->markers[0].time, longer->timeScales[0].time, longer->timeScales[1].time,
                             durationOf(*longer)}),
                 (std::array{1.6, 0.2, 1.6, 3.4}));
        studio.edit("a.shot.json", "\"Motion\"", "\"swim\"");
        VERIFY_SAYS(runTwoshot({"check", studio.project()}), 0, "which nobody plays in the fight");
    }

    static void aClipCanHoldItsLastPose() {
        for (const bool holds : {false, true}) {
            const Studio studio;
            writeFightOfClips(studio, holds ? "'holdsLastPose': true" : "'time': 0");
            studio.edit("a.fight.json", "\"clips\"", R"("usualClips": {"idle": "Motion"}, "clips")");
            const Project project = Project::inFolder(studio.project());
            const Staging staging = stagingWithModels(project, project.assets(), "a.fight.json", {}, readingModels());
            const FightActor& actor = staging.fight->actors[0];
            const auto heightAt = [&](double time) {
                return mixedPoseAt(actor, {actor, staging}, time).matrices.back()[3].z;
            };
            VERIFY_NEAR(heightAt(5.5) - heightAt(1), holds ? 0 : 50, 0.01);
        }
    }
};

ADD_TO_SUITE(SequenceFilesTest);

} // namespace twoshot::test

#include "sequence_files_test.moc"
