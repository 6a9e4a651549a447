#include "tests/support/geometry.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace twoshot::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyCommandHasHelp() {
        for (const char* command : {"check", "format", "solve", "play", "export", "render"}) {
            const Finished help = runTwoshot({command, "--help"});
            QCOMPARE(help.exitCode, 0);
            QVERIFY(help.output.startsWith(QString("Usage: twoshot ") + command));
            QVERIFY(runTwoshot({"--help"}).output.contains(command));
        }
        QVERIFY(runTwoshot({"--version"}).output.startsWith("twoshot 0."));
    }

    static void aPatternThatTheShellLeftNamesItsFiles() {
        const QTemporaryDir folder;
        for (const char* name : {"a.rig.json", "b.rig.json", "c.shot.json"}) {
            writeContent(folder.filePath(name), "{");
        }
        const Finished run = runTwoshot({"check", folder.filePath("*.rig.json")});
        QVERIFY(run.messages.contains("a.rig.json") && run.messages.contains("b.rig.json") &&
                !run.messages.contains("c.shot"));
        QVERIFY(
            runTwoshot({"check", folder.filePath("*.lockon.json")}).messages.contains("*.lockon.json: cannot be read"));
    }

    static void failuresAreToldApart_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("exitCode");
        const auto row = [](const char* message, int exitCode, const QStringList& arguments) {
            QTest::newRow(message) << arguments << exitCode;
        };
        const QString shot = starterFile("orbit.shot.json");
        row("\"frobnicate\" is not understood", 2, {"frobnicate"});
        row("No file was given", 2, {"play"});
        row("Unknown option", 2, {"play", shot, "--speed", "2"});
        row("--fps must be", 2, {"play", shot, "--fps", "0"});
        row("--aspect must be", 2, {"play", shot, "--aspect", "16:0"});
        row("--to must be one of: gltf", 2, {"export", shot, "--to", "dxf", "-o", "a.gltf"});
        row("--output is needed", 2, {"export", shot, "--to", "gltf"});
        row("--size must be", 2, {"render", shot, "-o", "a.png", "--size", "big"});
        row("--time must be", 2, {"render", shot, "-o", "a.png", "--time", "99"});
        row("gone.shot.json: cannot be read", 1, {"play", "gone.shot.json"});
        row("gone.rig.json: cannot be read", 1, {"gone.rig.json"});
        row("/format: this is the wrong kind of file", 1, {"solve", shot});
        row("a.gltf: cannot be written", 1, {"export", shot, "--to", "gltf", "-o", shot + "/a.gltf"});
        row("need a display", 1, {"render", shot, "-o", "a.png"});
        row("the editor and", 1, {});
    }

    static void failuresAreToldApart() {
        QFETCH(const QStringList, arguments);
        const Finished run = runTwoshot(arguments);
        QTEST(run.exitCode, "exitCode");
        QVERIFY2(run.messages.contains(QTest::currentDataTag()), qPrintable(run.messages));
        QCOMPARE(run.output, "");
    }

    static void checkPassesOnWarningsAlone() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("in/a.rig.json"), json("{'format': 'twoshot.rig', 'version': 1, 'fov': 1}"));
        const Finished warned = runTwoshot({"check", folder.path(), starterFile("")});
        QCOMPARE(warned.exitCode, 0);
        QVERIFY(warned.messages.startsWith(folder.filePath("in/a.rig.json") + ": /fov: warning: unknown key"));
        writeContent(folder.filePath("b.rig.json"), "");
        QCOMPARE(runTwoshot({"check", folder.path()}).exitCode, 1);
    }

    static void formatDropsCommentsOnlyWhenTold() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.rig.json");
        const QByteArray commented = "// mine\n" + contentOf(starterFile("hero.rig.json"));
        writeContent(file, commented);
        QCOMPARE(runTwoshot({"format", file}).exitCode, 1);
        QCOMPARE(contentOf(file), commented);
        QCOMPARE(runTwoshot({"format", "--drop-comments", file}).exitCode, 0);
        QCOMPARE(contentOf(file), contentOf(starterFile("hero.rig.json")));
    }

    static void solvePrintsARowForEachPair() {
        const QByteArray input = "\xEF\xBB\xBFpx,py,pz,tx,ty,tz\r\n0, 0, 130, 6e2, +100, 130\r\n\r\n0,0,130,0,0,130";
        const QList<QStringList> rows =
            runTwoshot({"solve", starterFile("duel.lockon.json"), "--aspect", "4:3"}, input).rows();
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0].join(','), "x,y,z,pitch,yaw,roll,fov,arm,gave");
        const auto cell = [&](int column) { return rows[1][column].toDouble(); };
        const Pose pose{{cell(0), cell(1), cell(2)}, {cell(3), cell(4), cell(5)}, cell(6)};
        VERIFY_NEAR(distance(seenAt(pose, {600, 100, 130}, 4.0 / 3), Spot(0.1, 0.04)), 0, 1e-6);
        QCOMPARE(rows[1].back(), "");
        QVERIFY(rows[2].back().startsWith("closeRange"));

        const QList<QStringList> alike =
            runTwoshot({"solve", starterFile("duel.lockon.json")},
                       "0,0,130,600.5,0,130,\r0;0;130;600,5;0;130\n0\t0\t130\t600,5\t0\t130\n")
                .rows();
        QCOMPARE(alike.mid(1), QList<QStringList>(3, alike[1]));

        const Finished bad = runTwoshot({"solve", starterFile("duel.lockon.json")}, "0,0,0,1,1,1\n0,0,0,nan,0,0\n");
        QCOMPARE(bad.exitCode, 1);
        QVERIFY(bad.messages.contains("\nstandard input: line 2: tx is \"nan\""));
    }

    static void playTakesAnotherPreset() {
        const QList<QStringList> rows = runTwoshot({"play", starterFile("duel.fight.json"), "--fps", "10", "--lock-on",
                                                    starterFile("presets/boss/boss.lockon.json")})
                                            .rows();
        QCOMPARE(rows.size(), 1 + 151);
        QCOMPARE(rows[0].join(','),
                 "time,x,y,z,pitch,yaw,roll,fov,focus,arm,target,preset,gave,fade,letterbox,screenFade,markers");
        const QString manual = contentOf(TWOSHOT_SOURCE_DIR "/docs/command-line.md");
        QStringList documented;
        for (const QString& line : manual.section("| Column | Holds |", 1).section("\n\n", 0, 0).split("\n| ").mid(1)) {
            documented += line.section(" |", 0, 0).remove('`').split(", ");
        }
        QCOMPARE(documented, rows[0]);
        QCOMPARE(rows[1].mid(9), (QStringList{"350.000000", "", "", "", "0.000000", "0.000000", "0.000000", ""}));
        QCOMPARE(rows[21].mid(9, 3), (QStringList{"580.000000", "enemy", "Boss"}));
        QCOMPARE(rows.back().front(), "15.000000");
    }
};

ADD_TO_SUITE(CommandLineTest);

} // namespace twoshot::test

#include "command_line_test.moc"
