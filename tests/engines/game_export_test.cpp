#include "tests/support/editor.h"
#include "tests/support/studio.h"

#include <QDir>

namespace twoshot::test {
namespace {

constexpr const char* twoKeys = "'keys': [{'time': 0}, {'time': 1}]";

} // namespace

class GameExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void eachEngineGetsItsPlugInAndOnlyWhatTheAssetUses() {
        const std::map<QString, QStringList> expected{
            {"unreal",
             {"Twoshot.uplugin", "Source/ThirdParty/Twoshot/twoshot.cpp", "Libraries/libtwoshot.so", "shots/idle.py"}},
            {"unity",
             {"package.json", "Runtime/Binding/Native.cs", "Editor/TwoshotImporter.cs", "Source~/twoshot.cpp",
              "Runtime/Plugins/x86_64/libtwoshot_live.so", "shots/idle.fbx"}},
            {"godot",
             {"scripts/twoshot_camera.gd", "presets/a.tres", "source/twoshot.cpp", "libraries/libtwoshot_godot.so",
              "shots/idle.tscn", "shots/godot3/idle.tscn"}}};
        for (const auto& [engine, files] : expected) {
            const Studio studio;
            studio.write("presets/a.lockon.json", "lockon",
                         "'camera': {'rig': {'enabled': true, 'path': '../b.rig.json'}}");
            studio.write("b.rig.json", "rig",
                         "'idle': {'enabled': true, 'do': 'shot', 'shot': 'shots/idle.shot.json'}");
            studio.write("shots/idle.shot.json", "shot", twoKeys);
            studio.write("broken.rig.json", "rig", "'fieldOfView': 0");
            const Finished finished = studio.exportTo(engine, "presets/a.lockon.json");
            QVERIFY2(finished.exitCode == 0, qPrintable(finished.messages));
            for (const QString& file : files + QStringList{"README.md", "LICENSE"}) {
                QVERIFY2(!contentOf(studio.game(file)).isEmpty(), qPrintable(file));
            }
            QCOMPARE(contentOf(studio.game("assets/library.twoshot")), "a.lockon.json\nb.rig.json\nidle.shot.json\n");
            QCOMPARE(runTwoshot({"check", studio.game("assets")}).exitCode, 0);
        }
    }

    static void nothingIsWrittenUntilAllIsValid() {
        const Studio studio;
        studio.write("a.lockon.json", "lockon", "'name': 'A'");
        studio.write("deep/broken.rig.json", "rig", "'fieldOfView': 0");
        const Finished finished = studio.exportTo("unity");
        QVERIFY(finished.exitCode == 1 && finished.messages.contains("deep/broken.rig.json: /fieldOfView"));
        QVERIFY(!QFileInfo::exists(studio.game()));
    }

    static void namesLeadNowhereAndNeverCollide() {
        const Studio studio;
        studio.write("a.shot.json", "shot", "'name': '../../escape', 'keys': [{'time': 0}, {'time': 1}]");
        for (const char* path :
             {"one/A.shot.json", "two/one/a.shot.json", "con.shot.json", "-x:y.shot.json", "../outside.shot.json"}) {
            studio.write(path, "shot", twoKeys);
        }
        studio.write("r.rig.json", "rig", "'idle': {'enabled': true, 'do': 'shot', 'shot': '../outside.shot.json'}");
        const QStringList before = filesUnder(studio.beside());
        QVERIFY(studio.exportTo("godot").messages.contains("one/A.shot.json as one-A.shot.json"));
        QCOMPARE(filesUnder(studio.beside()).filter(QRegularExpression("^(?!game/)")), before);
        QCOMPARE(filesUnder(studio.game("assets")),
                 (QStringList{"_con.shot.json", "_x_y.shot.json", "a.shot.json", "library.twoshot", "one-A.shot.json",
                              "one-a-2.shot.json", "outside.shot.json", "r.rig.json"}));
        QVERIFY(contentOf(studio.game("assets/a.shot.json")).contains("../../escape"));
    }

    static void anExportReplacesAndRemovesOnlyItsOwn() {
        const Studio studio;
        studio.write("a.lockon.json", "lockon", "'name': 'A'");
        QDir().mkpath(studio.game());
        writeContent(studio.game("README.md"), "mine");
        QVERIFY(studio.exportTo("godot").messages.contains("README.md: this would be replaced"));
        QCOMPARE(filesUnder(studio.game()), QStringList{"README.md"});

        QFile::remove(studio.game("README.md"));
        QCOMPARE(studio.exportTo("godot").exitCode, 0);
        const QDateTime written = QFileInfo(studio.game("README.md")).lastModified();
        QFile::rename(studio.project("a.lockon.json"), studio.project("b.lockon.json"));
        writeContent(studio.game("assets/mine.txt"), "mine");
        VERIFY_SAYS(studio.exportTo("godot"), 0, "no longer makes them: assets/a.lockon.json, presets/a.tres.");
        QCOMPARE(contentOf(studio.game("assets/library.twoshot")), "b.lockon.json\n");
        QCOMPARE(filesUnder(studio.game("assets")), (QStringList{"b.lockon.json", "library.twoshot", "mine.txt"}));
        QCOMPARE(QFileInfo(studio.game("README.md")).lastModified(), written);
        QVERIFY(studio.exportTo("unity").messages.contains("an export for another engine"));
    }

    static void aNameKeepsItsMeaning() {
        const Studio studio;
        studio.write("presets/boss/boss.lockon.json", "lockon", "'name': 'Old'");
        QCOMPARE(studio.exportTo("unity").exitCode, 0);
        studio.write("boss.lockon.json", "lockon", "'name': 'Root'");
        studio.write("dlc/boss.lockon.json", "lockon", "'name': 'Old'");
        studio.edit("presets/boss/boss.lockon.json", "Old", "New");
        VERIFY_SAYS(studio.exportTo("unity"), 0, "dlc/boss.lockon.json as dlc-boss.lockon.json");
        QVERIFY(contentOf(studio.game("assets/boss.lockon.json")).contains("New"));

        // With the original gone, neither of the others steps into its name.
        QFile::remove(studio.project("presets/boss/boss.lockon.json"));
        QCOMPARE(studio.exportTo("unity").exitCode, 0);
        QCOMPARE(contentOf(studio.game("assets/library.twoshot")), "boss-2.lockon.json\ndlc-boss.lockon.json\n");
    }

    static void anExportWithNoRecordIsTakenOverOrAskedAbout() {
        const Studio studio;
        studio.write("one/boss.lockon.json", "lockon", "'name': 'One'");
        studio.write("gone.shot.json", "shot", twoKeys);
        QCOMPARE(studio.exportTo("unity").exitCode, 0);
        QFile::remove(studio.game("twoshot-export.json"));
        QFile::remove(studio.project("gone.shot.json"));
        studio.write("two/boss.lockon.json", "lockon", "'name': 'Two'");
        VERIFY_SAYS(studio.exportTo("unity"), 1, "any of one/boss.lockon.json, two/boss.lockon.json");
        VERIFY_SAYS(studio.exportTo("unity", "one/boss.lockon.json", {"--force"}), 0, "Assets: 1");
        VERIFY_SAYS(studio.exportTo("unity"), 0, "assets/gone.shot.json, shots/gone.fbx");
        QCOMPARE(contentOf(studio.game("assets/library.twoshot")), "boss.lockon.json\ntwo-boss.lockon.json\n");
        QVERIFY(contentOf(studio.game("assets/boss.lockon.json")).contains("One"));
    }

    static void twoProjectsShareAGameButNoName() {
        const Studio studio;
        const Studio other;
        studio.write("a.lockon.json", "lockon", "'name': 'Ours'");
        other.write("b.lockon.json", "lockon", "'name': 'Theirs'");
        const QStringList theirs{"export", other.project(), "--to", "unity", "-o", studio.game()};
        QVERIFY(studio.exportTo("unity").exitCode == 0 && runTwoshot(theirs).exitCode == 0);
        QCOMPARE(contentOf(studio.game("assets/library.twoshot")), "a.lockon.json\nb.lockon.json\n");
        other.write("a.lockon.json", "lockon", "'name': 'Theirs'");
        VERIFY_SAYS(runTwoshot(theirs), 1, "by this name");
        QVERIFY(contentOf(studio.game("assets/a.lockon.json")).contains("Ours"));
        VERIFY_SAYS(runTwoshot(theirs + QStringList{"--force"}), 0, "Assets: 2");
        QVERIFY(contentOf(studio.game("assets/a.lockon.json")).contains("Theirs"));
    }

    static void aProjectThatHasMovedKeepsItsNames() {
        const Studio studio(Studio::Start::Starter);
        QCOMPARE(studio.exportTo("unity").exitCode, 0);
        const QStringList before = filesUnder(studio.game());
        const QByteArray finisher = contentOf(studio.game("shots/finisher.fbx"));
        QVERIFY(QDir().rename(studio.project(), studio.beside("moved")));
        const auto exported = [&](const QString& path) {
            return runTwoshot({"export", studio.beside(path), "--to", "unity", "-o", studio.game()});
        };
        writeContent(studio.beside("dlc/duel.lockon.json"), contentOf(starterFile("presets/boss/boss.lockon.json")));
        writeContent(studio.beside("dlc/extra.rig.json"), contentOf(starterFile("hero.rig.json")));
        VERIFY_SAYS(exported("dlc/duel.lockon.json"), 1, "--force");
        VERIFY_SAYS(exported("dlc/extra.rig.json"), 0, "Assets: 1.");
        for (const char* path : {"moved/presets/boss", "moved/views", "moved"}) {
            VERIFY_SAYS(exported(path), 0, "Wrote");
            QStringList after = filesUnder(studio.game());
            QVERIFY(after.removeOne("assets/extra.rig.json"));
            QCOMPARE(after, before);
            QCOMPARE(contentOf(studio.game("shots/finisher.fbx")), finisher);
        }
    }

    static void aFolderThatIsOfflineKeepsItsAssets() {
        const Studio studio;
        studio.write("a.rig.json", "rig", "'name': 'A'");
        writeContent(studio.beside("shared/b.rig.json"), contentOf(starterFile("hero.rig.json")));
        QFile::link(studio.beside("shared"), studio.project("shared-1.0"));
        QCOMPARE(studio.exportTo("unity").exitCode, 0);
        QVERIFY(QDir().rename(studio.beside("shared"), studio.beside("away")));
        VERIFY_SAYS(studio.exportTo("unity"), 0, "this link leads nowhere");
        QVERIFY(QFileInfo::exists(studio.game("assets/b.rig.json")));
    }

    static void aMovedAssetKeepsItsNameAndAnotherDoesNotTakeIt() {
        const Studio studio;
        studio.write("a.rig.json", "rig", "'name': 'A'");
        QCOMPARE(studio.exportTo("unity").exitCode, 0);
        QFile::remove(studio.project("a.rig.json"));
        studio.write("dlc/a.rig.json", "rig", "'name': 'Another'");
        VERIFY_SAYS(studio.exportTo("unity"), 1, "the game knows a.rig.json by this name");
        studio.write("dlc/a.rig.json", "rig", "'name': 'A', 'fieldOfView': 61");
        VERIFY_SAYS(studio.exportTo("unity"), 0, "Wrote");
        QVERIFY(contentOf(studio.game("assets/a.rig.json")).contains("61"));
    }

    static void aBakedFightIsListedWhenItsShotChanges() {
        const Studio studio(Studio::Start::Starter);
        QCOMPARE(studio.exportTo("unity", "duel.fight.json").exitCode, 0);
        studio.edit("finisher.shot.json", "'name': 'Finisher'", "'name': 'Last Blow'");
        VERIFY_SAYS(studio.exportTo("unity", "finisher.shot.json"), 0, "not part of this export: duel.fight.json");
    }

    static void nothingInTheGameIsLeftOldInSilence() {
        const Studio studio;
        studio.write("a.lockon.json", "lockon", "'name': 'A'");
        studio.write("b.lockon.json", "lockon", "'name': 'B'");
        studio.write("c.fight.json", "fight", "'duration': 1, 'actors': [{'id': 'player'}]");
        QCOMPARE(studio.exportTo("unity", {}, {"--traces"}).exitCode, 0);
        studio.edit("b.lockon.json", "'B'", "'Later'");
        VERIFY_SAYS(studio.exportTo("unity", "a.lockon.json"), 0, "not part of this export: b.lockon.json.");
        writeContent(studio.game("README.md"), "my notes");
        VERIFY_SAYS(studio.exportTo("unity"), 0, "hidden beside them: README.md.");
        QVERIFY(filesUnder(studio.game("traces")).isEmpty());
    }

    static void theSampleReplaysALongTrace() {
        const Studio studio;
        studio.write("a.fight.json", "fight", "'duration': 1, 'actors': [{'id': 'player'}]");
        QCOMPARE(studio.exportTo("unity", {}, {"--traces"}).exitCode, 0);
        const QString trace = studio.game("traces/a.trace.json");
        writeContent(trace, QByteArray(20 << 20, ' ') + contentOf(trace));
        VERIFY_SAYS(runProgram(TWOSHOT_BUILD_DIR "/twoshot-sample", {trace}), 0, "61 steps");
    }

    static void anExportInsideTheProjectIsNoPartOfIt() {
        const Studio studio;
        studio.write("a.lockon.json", "lockon", "'name': 'A'");
        QCOMPARE(runTwoshot({"export", studio.project(), "--to", "unity", "-o", studio.project("out")}).exitCode, 0);
        QCOMPARE(Project::inFolder(studio.project()).assets().size(), 1U);
        studio.write("own/assets/b.lockon.json", "lockon", "'name': 'B'");
        for (const char* folder : {"", "own"}) {
            QVERIFY(runTwoshot({"export", studio.project(), "--to", "unity", "-o", studio.project(folder)})
                        .messages.contains("the project itself is here"));
        }
    }

    static void composedKeysBakeAgainstTheChosenFightAndLossesAreListed() {
        const QTemporaryDir folder;
        const auto bake = [&](const QString& format, const QString& file, const QStringList& more = {}) {
            return runTwoshot(QStringList{"export", starterFile("finisher.shot.json"), "--to", format, "-o",
                                          folder.filePath(file)} +
                              more)
                .messages;
        };
        const auto heightIn = [&](const QString& file) {
            return contentOf(folder.filePath(file)).split('\n').at(80).split('\t').at(2).toDouble();
        };
        QVERIFY(bake("chan", "human.chan").contains("Dropped: focus and aperture; the frame rate"));
        QVERIFY(bake("chan", "giant.chan", {"--fight", starterFile("fights/giant.fight.json")})
                    .contains("following the fighters"));
        QVERIFY(heightIn("giant.chan") > heightIn("human.chan") * 1.2);
        QVERIFY(bake("gltf", "a.glb").contains("the zoom, in a reader that"));
        QVERIFY(!bake("usd", "a.usda").contains("focus"));
    }

    static void theEditorRemembersAndExportsAgain() {
        const Studio studio;
        studio.write("twoshot.project.json", "project", "'x': 0");
        studio.write("a.lockon.json", "lockon", "'name': 'A'");
        {
            Editor editor;
            editor.window.open(studio.project());
            const Answers answers{exportingTo("Godot", studio.game())};
            editor.press(Qt::Key_E, Qt::ControlModifier);
            QVERIFY(contentOf(studio.game("scripts/twoshot_camera.gd")).contains("Camera3D"));
        }
        const QByteArray remembered = contentOf(studio.project("twoshot.project.json"));
        QVERIFY2(remembered.contains("\"destination\": \"../game\"") && remembered.contains("\"x\": 0"), remembered);
        Editor editor;
        editor.window.open(studio.project());
        type(editor.field("/twoShot/playerSpot"), "-0.321");
        editor.press(Qt::Key_E, Qt::ControlModifier | Qt::AltModifier);
        QVERIFY(contentOf(studio.game("assets/a.lockon.json")).contains("-0.321") &&
                editor.status().startsWith("Wrote"));
    }
};

ADD_TO_SUITE(GameExportTest);

} // namespace twoshot::test

#include "game_export_test.moc"
