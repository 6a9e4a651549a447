#include "tests/support/studio.h"
#include "tests/support/suite.h"

namespace twoshot::test {

class OwnSettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aFightPlaysAndBakesAtItsOwnShape() {
        const Studio studio;
        studio.write("a.lockon.json", "lockon", "'name': 'A'");
        studio.write("a.fight.json", "fight",
                     "'duration': 2, 'aspect': 0.5625, 'lockOn': 'a.lockon.json', 'events': [{'do': 'toggleLock'}], "
                     "'actors': [{'id': 'player'}, {'id': 'enemy', 'path': [{'position': [500, 0, 0]}]}]");
        const QString fight = studio.project("a.fight.json");
        const Finished played = runTwoshot({"play", fight});
        QVERIFY(played.messages.contains("9:16"));
        QCOMPARE(played.output, runTwoshot({"play", fight, "--aspect", "9:16"}).output);
        QVERIFY(played.output != runTwoshot({"play", fight, "--aspect", "16:9"}).output);
        VERIFY_SAYS(runTwoshot({"export", fight, "--to", "gltf", "-o", studio.beside("a.gltf")}), 0,
                    "at 30 fps and 9:16");
        VERIFY_SAYS(studio.exportTo("unity", {}, {"--traces"}), 0, "Traces: 1");
        QVERIFY(contentOf(studio.game("traces/a.trace.json")).left(120).contains("0.5625"));
    }

    static void aShotBakesAtItsOwnRate() {
        const Studio studio;
        studio.write("a.shot.json", "shot", "'frameRate': 24, 'keys': [{'time': 0}, {'time': 1}]");
        const QStringList bake{"export", studio.project("a.shot.json"), "--to", "chan", "-o", studio.beside("a.chan")};
        VERIFY_SAYS(runTwoshot(bake), 0, "on the default stage, at 24 fps and 16:9");
        QCOMPARE(contentOf(studio.beside("a.chan")).count('\n'), 25);
        VERIFY_SAYS(runTwoshot(bake + QStringList{"--fps", "10"}), 0, "at 10 fps");
        QCOMPARE(contentOf(studio.beside("a.chan")).count('\n'), 11);
    }

    static void aFightAmongWallsBakesAsTheEditorShowsItAtAnyRate() {
        const Studio studio;
        const QString fight = starterFile("fights/roaming-colonnade.fight.json");
        const auto shown = runTwoshot({"play", fight, "--fps", "60"}).rows();
        VERIFY_SAYS(runTwoshot({"export", fight, "--to", "chan", "--fps", "10", "-o", studio.beside("a.chan")}), 0,
                    "10 fps");
        const QByteArrayList baked = contentOf(studio.beside("a.chan")).trimmed().split('\n');
        QCOMPARE(baked.size(), (shown.size() - 2) / 6 + 1);
        for (qsizetype frame = 0; frame < baked.size(); ++frame) {
            // A .chan file is in metres, with Y up.
            const QByteArrayList numbers = baked[frame].split('\t');
            VERIFY_NEAR(100 * numbers[1].toDouble(), shown.at(1 + 6 * frame).at(1).toDouble(), 0.01);
            VERIFY_NEAR(100 * numbers[3].toDouble(), shown.at(1 + 6 * frame).at(2).toDouble(), 0.01);
        }
    }

    static void solveTakesTheRigBesideThePreset() {
        const Studio studio;
        studio.write("a.lockon.json", "lockon", "'name': 'A'");
        studio.write("b.rig.json", "rig", "'fieldOfView': 55");
        const auto solve = [&](const QStringList& more) {
            return runTwoshot(QStringList{"solve", studio.project("a.lockon.json")} + more, "0,0,130,600,0,130");
        };
        VERIFY_SAYS(solve({}), 0, "b.rig.json");
        QCOMPARE(solve({}).rows().at(1).at(6), "55.000000");
        QCOMPARE(solve({"--rig", "none"}).rows().at(1).at(6), "90.000000");
        studio.edit("b.rig.json", "55", "0");
        VERIFY_SAYS(solve({}), 1, "/fieldOfView");
    }

    static void aProjectsShotsAreBakedInTheirOwnFights() {
        const Studio studio(Studio::Start::Starter);
        const auto finisherWith = [&](const QStringList& more) {
            studio.exportTo("godot", {}, more);
            return contentOf(studio.game("shots/finisher.tscn"));
        };
        VERIFY_SAYS(studio.exportTo("godot"), 0, "Baked in duel.fight.json, at 30 fps and 16:9: finisher.");
        const QByteArray own = finisherWith({});
        QCOMPARE(own, finisherWith({"--fight", studio.project("duel.fight.json")}));
        QVERIFY(own != finisherWith({"--fight", "none"}));
    }
};

ADD_TO_SUITE(OwnSettingsTest);

} // namespace twoshot::test

#include "own_settings_test.moc"
