#include "core/assets/asset_text.h"
#include "core/editing/settings/setting_edits.h"
#include "io/project/project.h"
#include "io/project/staging.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace twoshot::test {
namespace {

const QByteArray rigText = json("{'format': 'twoshot.rig', 'version': 1, 'fieldOfView': 70}");

QByteArray fightUsing(const QByteArray& rig) {
    return json("{'format': 'twoshot.fight', 'version': 1, 'actors': [{'id': 'player'}], 'rig': '") + rig + "\"}";
}

QStringList linesOf(const Problems& problems) {
    QStringList lines;
    std::ranges::transform(problems, std::back_inserter(lines), &Problem::line);
    return lines;
}

Library renamed(const Project& project, const QString& path) {
    Library library = project.assets();
    library[path] = std::make_shared<Asset>(setSetting(*library[path], "/name", "Edited").asset);
    return library;
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aDeletedLinkComesBackAsALinkOnlyForTheSameAsset() {
#ifdef Q_OS_WIN
        QSKIP("Windows lets few users make a link.");
#endif
        const QTemporaryDir folder;
        const QByteArray shared = contentOf(TWOSHOT_SOURCE_DIR "/resources/starter/hero.rig.json");
        const QString link = folder.filePath("project/a.rig.json");
        writeContent(folder.filePath("shared.rig.json"), shared);
        writeContent(folder.filePath("project/b.rig.json"), shared);
        QFile::link("../shared.rig.json", link);
        Project project = Project::inFolder(folder.filePath("project"));
        const Library both = project.assets();
        Library edited = both;
        edited.erase("a.rig.json");
        QVERIFY(project.save(edited).empty() && project.save(both).empty());
        QVERIFY(QFileInfo(link).isSymLink());

        QVERIFY(project.save(edited).empty());
        edited["a.rig.json"] = std::make_shared<Asset>(Rig{});
        QVERIFY(project.save(edited).empty() && !QFileInfo(link).isSymLink());
        QCOMPARE(contentOf(folder.filePath("shared.rig.json")), shared);
    }

    static void referencesAreRelativeToTheirFile() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("rigs/héros.rig.json"), rigText);
        writeContent(folder.filePath("fights/a.fight.json"), fightUsing("..\\\\rigs\\\\héros.rig.json"));
        const Project project = Project::around(folder.filePath("fights/a.fight.json"));
        QCOMPARE(linesOf(project.problemsOf(project.assets())), {});
        QCOMPARE(stagingOf(project.assets(), "a.fight.json").rig.asset->fieldOfView, 70);
    }

    static void aProjectFileMarksTheRoot() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("twoshot.project.json"), json("{'format': 'twoshot.project', 'version': 1}"));
        writeContent(folder.filePath("a/b/one.rig.json"), rigText);
        writeContent(folder.filePath("c/two.rig.json"), rigText);
        const Project project = Project::around(folder.filePath("a/b/one.rig.json"));
        QCOMPARE(pathsOf(project.assets(), AssetKind::Rig),
                 (std::vector<QString>{"a/b/one.rig.json", "c/two.rig.json"}));
        QCOMPARE(linesOf(project.problemsOf(project.assets())), {});
    }

    static void aBadFileStopsNoOther() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("bad.rig.json"), "{");
        writeContent(folder.filePath("misnamed.shot.json"), rigText);
        writeContent(folder.filePath("a.fight.json"), fightUsing("bad.rig.json"));
        writeContent(folder.filePath("b.fight.json"), fightUsing("gone.rig.json"));
        writeContent(folder.filePath("c.fight.json"), fightUsing("a.fight.json"));
        writeContent(folder.filePath("d.fight.json"), fightUsing("d.fight.json"));
        const Project project = Project::inFolder(folder.path());
        QCOMPARE(project.assets().size(), 4U);
        QCOMPARE(linesOf(project.problemsOf(project.assets())),
                 (QStringList{"bad.rig.json: line 1, column 2: the file ends before its JSON does",
                              ("misnamed.shot.json: /format: \"twoshot.rig\" does not go with the file's name; it must "
                               "be \"twoshot.shot\""),
                              "a.fight.json: /rig: bad.rig.json has errors of its own",
                              "b.fight.json: /rig: there is no file gone.rig.json; give a path relative to this file",
                              "c.fight.json: /rig: a.fight.json is the wrong kind of asset; give a *.rig.json file",
                              ("d.fight.json: /rig: d.fight.json leads back to this file, in a circle; give a "
                               "*.rig.json file")}));
    }

    static void aSaveTouchesOnlyWhatChanged() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("a.rig.json"), rigText);
        writeContent(folder.filePath("b.rig.json"), rigText);
        Project project = Project::inFolder(folder.path());
        const Library library = renamed(project, "a.rig.json");
        QCOMPARE(project.unsavedPaths(library), {"a.rig.json"});
        QCOMPARE(linesOf(project.save(library)), {});
        QCOMPARE(project.unsavedPaths(library), {});
        QVERIFY(contentOf(folder.filePath("a.rig.json")).contains("Edited"));
        QCOMPARE(contentOf(folder.filePath("b.rig.json")), rigText);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    static void aRenameIsFollowedAndSaved() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("rigs/a.rig.json"), rigText);
        writeContent(folder.filePath("fights/f.fight.json"), fightUsing("../rigs/a.rig.json"));
        Project project = Project::inFolder(folder.path());
        const QString path = project.freePath(project.assets(), "rigs", "../Big: Héros?", AssetKind::Rig);
        QCOMPARE(path, "rigs/big-héros.rig.json");
        QCOMPARE(linesOf(project.save(withAssetMoved(project.assets(), "rigs/a.rig.json", path))), {});
        QCOMPARE(QDir(folder.filePath("rigs")).entryList(QDir::Files), {"big-héros.rig.json"});
        QCOMPARE(assetAt<Fight>(Project::inFolder(folder.path()).assets(), "fights/f.fight.json")->rig,
                 "../rigs/big-héros.rig.json");
    }

    static void aFailedWriteLosesNothing() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("a.rig.json"), rigText);
        Project project = Project::inFolder(folder.path());
        const Library library = withAssetMoved(project.assets(), "a.rig.json", "b.rig.json");
        QVERIFY(QDir(folder.path()).mkdir("b.rig.json"));
        QVERIFY(linesOf(project.save(library)).value(0).contains("b.rig.json: cannot be written"));
        QCOMPARE(contentOf(folder.filePath("a.rig.json")), rigText);
        QCOMPARE(project.unsavedPaths(library).size(), 2);
    }

    static void aNewerFileIsNeverOverwritten() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("a.rig.json"), rigText);
        Project project = Project::inFolder(folder.path());
        const QByteArray newer = QByteArray(rigText).replace(": 1,", ": 2,");
        writeContent(folder.filePath("a.rig.json"), newer);
        QVERIFY(project.changedOutside("a.rig.json"));
        QVERIFY(linesOf(project.save(renamed(project, "a.rig.json"))).value(0).contains("/version"));
        QCOMPARE(contentOf(folder.filePath("a.rig.json")), newer);
        QCOMPARE(Project::inFolder(folder.path()).freePath({}, ".", "A", AssetKind::Rig), "a-2.rig.json");
    }

    static void aShotIsStagedWhereItsFightPlaysIt() {
        const Library library = Project::starter().assets();
        QCOMPARE(bestStageFor(library, "presets/boss/boss.lockon.json"), "fights/giant.fight.json");
        QCOMPARE(bestStageFor(library, "orbit.shot.json"), "");
        QCOMPARE(stagingOf(library, "finisher.shot.json", bestStageFor(library, "finisher.shot.json")).cue.time, 10);
    }
};

ADD_TO_SUITE(ProjectTest);

} // namespace twoshot::test

#include "project_test.moc"
