#include "tests/support/editor.h"
#include "tests/support/program.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace twoshot::test {
namespace {

QStringList filesUnder(const QString& folder) {
    QStringList files;
    for (QDirIterator entries(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entries.hasNext();) {
        files.append(QDir(folder).relativeFilePath(entries.next()));
    }
    files.sort();
    return files;
}

/// A project in a folder, with room beside it for an export.
struct Studio {
    Studio() { write("twoshot.project.json", "project", "'x': 0"); }

    void write(const QString& path, const char* kind, const char* settings) const {
        QDir().mkpath(QFileInfo(project(path)).path());
        writeContent(project(path),
                     json(QByteArray("{'format': 'twoshot.") + kind + "', 'version': 1, " + settings + '}'));
    }

    QString project(const QString& path = {}) const { return folder.filePath("project/" + path); }
    QString game(const QString& path = {}) const { return folder.filePath("game/" + path); }
    Finished exportTo(const QString& engine, const QString& path = {}) const {
        return runTwoshot({"export", project(path), "--to", engine, "-o", game()});
    }

    QTemporaryDir folder;
};

constexpr const char* twoKeys = "'keys': [{'time': 0}, {'time': 1}]";

} // namespace

class GameExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void eachEngineGetsItsPlugInAndOnlyWhatTheAssetUses() {
        const std::map<QString, QStringList> expected{
            {"unreal",
             {"Twoshot.uplugin", "Source/TwoshotCameras/Public/twoshot.h", "Libraries/libtwoshot.so", "shots/idle.py"}},
            {"unity",
             {"package.json", "Runtime/Binding/Native.cs", "Editor/TwoshotImporter.cs",
              "Runtime/Plugins/x86_64/libtwoshot_live.so", "shots/idle.fbx"}},
            {"godot",
             {"TwoshotCamera.cs", "binding/Native.cs", "libraries/libtwoshot.so", "shots/idle.tscn",
              "shots/godot3/idle.tscn"}}};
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
        const QStringList before = filesUnder(studio.folder.path());
        QVERIFY(studio.exportTo("godot").messages.contains("one/A.shot.json as one-A.shot.json"));
        QCOMPARE(filesUnder(studio.folder.path()).filter(QRegularExpression("^(?!game/)")), before);
        QCOMPARE(filesUnder(studio.game("assets")),
                 (QStringList{"_con.shot.json", "_x_y.shot.json", "a.shot.json", "library.twoshot", "one-A.shot.json",
                              "one-a-2.shot.json", "outside.shot.json", "r.rig.json"}));
        QVERIFY(contentOf(studio.game("assets/a.shot.json")).contains("../../escape"));
    }

    static void anExportReplacesOnlyItsOwnAndTellsOfLeftovers() {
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
        QVERIFY(studio.exportTo("godot").messages.contains("not in this one: a.lockon.json"));
        QCOMPARE(contentOf(studio.game("assets/library.twoshot")), "a.lockon.json\nb.lockon.json\n");
        QCOMPARE(QFileInfo(studio.game("README.md")).lastModified(), written);
        QVERIFY(studio.exportTo("unity").messages.contains("an export for another engine"));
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
        studio.write("a.lockon.json", "lockon", "'name': 'A'");
        {
            Editor editor;
            editor.window.open(studio.project());
            const Answers answers{exportingTo("Godot", studio.game())};
            editor.press(Qt::Key_E, Qt::ControlModifier);
            QVERIFY(contentOf(studio.game("TwoshotCamera.cs")).contains("Camera3D"));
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
