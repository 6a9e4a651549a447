#include "core/assets/asset_text.h"
#include "io/project/output_guard.h"
#include "io/project/staging.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace twoshot::test {
namespace {

/// A project whose fight names a rig and a level as someone on Windows might type them.
struct TypedOnWindows {
    QTemporaryDir temporary;
    QDir folder{temporary.filePath("Ogre 鬼 Größe")};

    TypedOnWindows() {
        write("twoshot.project.json", "{'format': 'twoshot.project', 'version': 1}");
        write("rigs/Héros.rig.json", "{'format': 'twoshot.rig', 'version': 1, 'fieldOfView': 70}");
        write("Art/Yard.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        write("fights/a.fight.json",
              "{'format': 'twoshot.fight', 'version': 1, 'actors': [{'id': 'player'}], "
              "'rig': '..\\\\RIGS\\\\hÉros.rig.json', 'level': {'path': '..\\\\art\\\\YARD.OBJ'}}");
    }

    void write(const QString& path, const char* text) const { writeContent(folder.filePath(path), json(text)); }
    Project open() const { return Project::inFolder(folder.path()); }
    QStringList rigFiles() const { return QDir(folder.filePath("rigs")).entryList({"*.json"}, QDir::Files); }
    bool ignoresCase() const { return folder.exists("RIGS"); }
};

} // namespace

/// Each of these holds on every system, so that a team can mix them.
class MixedTeamTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aReferenceIsFoundInAnyCaseAndSavedAsTheDiskHasIt() {
        const TypedOnWindows team;
        const Project project = team.open();
        QCOMPARE(project.assets().size(), 2U);
        QVERIFY(project.problemsOf(project.assets()).empty() && project.unsavedPaths(project.assets()).empty());
        QCOMPARE(stagingOf(project.assets(), "fights/a.fight.json").rig.asset->fieldOfView, 70);
        const std::string saved = assetText(*project.assets().at("fights/a.fight.json"));
        QVERIFY(saved.find("\"../rigs/Héros.rig.json\"") != std::string::npos);
        QVERIFY(saved.find("\"../Art/Yard.obj\"") != std::string::npos);
    }

    static void soAreAModelsOwnFiles() {
        const TypedOnWindows team;
        team.write("Art/Red.mtl", "newmtl red\nKd 1 0 0\n");
        team.write("a.obj", "mtllib ART/red.MTL\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        const ReadModel read = readModel(team.folder.filePath("a.obj"));
        QVERIFY(read.model && QString::fromStdString(read.model->model.sideFiles.back()).endsWith("Art/Red.mtl"));
    }

    static void soIsAParent() {
        const TypedOnWindows team;
        team.write("child.rig.json", "{'format': 'twoshot.rig', 'version': 1, 'basedOn': 'Rigs\\\\héros.RIG.json'}");
        const Project project = team.open();
        QVERIFY(project.problemsOf(project.assets()).empty());
        QCOMPARE(assetAt<Rig>(project.assets(), "child.rig.json")->fieldOfView, 70);
    }

    static void aNameThatFitsTwoFilesIsNotGuessed() {
        const TypedOnWindows team;
        if (team.ignoresCase()) {
            QSKIP("This disk cannot hold both.");
        }
        team.write("rigs/héros.rig.json", "{'format': 'twoshot.rig', 'version': 1}");
        const Project project = team.open();
        const Problems problems = project.problemsOf(project.assets());
        QVERIFY(problems.size() == 1 && problems[0].line().contains("there is no file rigs/hÉros.rig.json"));
    }

    static void aFileOpenedInAnotherCaseIsTheSameFile() {
        const TypedOnWindows team;
        if (!team.ignoresCase()) {
            QSKIP("On this disk that is another file.");
        }
        const QString typed =
            QDir::toNativeSeparators(team.folder.filePath("fights/a.fight.json").toUpper().replace("SS", "ß"));
        const Project project = Project::around(typed);
        QCOMPARE(project.assets().size(), 2U);
        QCOMPARE(project.pathOf(typed), "fights/a.fight.json");
        OutputGuard guard({team.folder.filePath("fights/a.fight.json")}, true);
        QVERIFY(guard.refusalOf(typed) && guard.refusalOf(team.folder.filePath("art/yard.obj")));
    }

    static void aNewFileNeverDiffersFromAnotherOnlyInCase() {
        const TypedOnWindows team;
        const Project project = team.open();
        QCOMPARE(project.freePath(project.assets(), "rigs", "héros", AssetKind::Rig), "rigs/héros-2.rig.json");
        QCOMPARE(project.freePath(project.assets(), "rigs", "héros", AssetKind::Rig, "rigs/Héros.rig.json"),
                 "rigs/Héros.rig.json");
    }

    static void noNewFileHasTheNameOfADevice() {
        QCOMPARE(Project().freePath({}, ".", "Aux", AssetKind::Rig), "_aux.rig.json");
    }

    static void aPathMayBePastedInItsQuotes() {
        QCOMPARE(typedPath(" \"C:/My Art/a.glb\" "), "C:/My Art/a.glb");
        QCOMPARE(typedPath("a \"b\""), "a \"b\"");
    }

    static void aSaveThatChangesOnlyTheCaseOfANameKeepsTheFile() {
        const TypedOnWindows team;
        Project project = team.open();
        QVERIFY(project.save(withAssetMoved(project.assets(), "rigs/Héros.rig.json", "rigs/héros.rig.json")).empty());
        QCOMPARE(team.rigFiles().join(' ').toLower(), "héros.rig.json");
    }

    static void aFileThatIsRenamedToAnotherCaseOutsideIsOneAsset() {
        const TypedOnWindows team;
        Project project = team.open();
        // Wine passes over a rename that changes only the case.
        QDir rigs(team.folder.filePath("rigs"));
        QVERIFY(rigs.rename("Héros.rig.json", "between") && rigs.rename("between", "héros.rig.json"));
        for (const QString& path : project.changesOnDisk()) {
            project.reload(path);
        }
        QCOMPARE(pathsOf(project.assets(), AssetKind::Rig), std::vector<QString>{"rigs/héros.rig.json"});
        QVERIFY(project.problemsOf(project.assets()).empty());
    }

    static void whatOneSystemHidesIsNoAssetOnAny() {
        const TypedOnWindows team;
        team.write("rigs/._Héros.rig.json", "what macOS leaves on a shared drive");
        team.write(".history/old.rig.json", "{'format': 'twoshot.rig', 'version': 1}");
        const Project project = team.open();
        QVERIFY(project.assets().size() == 2 && project.problemsOf(project.assets()).empty());
    }

    static void aReadOnlyFileIsLeft() {
        const TypedOnWindows team;
        const QString file = team.folder.filePath("rigs/Héros.rig.json");
        const QByteArray before = contentOf(file);
        QVERIFY(QFile::setPermissions(file, QFile::ReadOwner | QFile::ReadUser));
        const std::optional<Issue> error = writeFile(file, "new");
        QVERIFY(error && (Problem{file, *error}).line().contains("read-only"));
        QCOMPARE(contentOf(file), before);
    }

    static void aFileThatAnotherProgramHoldsIsLeftAndSavedLater() {
#ifndef Q_OS_WIN
        QSKIP("Only Windows lets a program hold a file.");
#endif
        const TypedOnWindows team;
        Project project = team.open();
        Library edited = project.assets();
        edited["rigs/Héros.rig.json"] = std::make_shared<Asset>(Rig{});
        QFile holder(team.folder.filePath("rigs/Héros.rig.json"));
        QVERIFY(holder.open(QIODevice::ReadOnly));
        const Problems failures = project.save(edited);
        QVERIFY(failures.size() == 1 && failures[0].line().contains("another program has it open"));
        QVERIFY(holder.readAll().contains("70") && project.unsavedPaths(edited).size() == 1);
        QCOMPARE(QDir(team.folder.filePath("rigs")).entryList(QDir::Files | QDir::Hidden), {"Héros.rig.json"});
        holder.close();
        QVERIFY(project.save(edited).empty() && project.unsavedPaths(edited).empty());
    }
};

ADD_TO_SUITE(MixedTeamTest);

} // namespace twoshot::test

#include "mixed_team_test.moc"
