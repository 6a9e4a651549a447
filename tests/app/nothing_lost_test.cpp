#include "tests/app/edited.h"
#include "tests/support/program.h"

#include <QDir>
#include <QStandardPaths>

#include <csignal>
#include <sys/resource.h>

namespace twoshot::test {
namespace {

/// While it lives, a write past 100 bytes of any file fails, as on a disk that is all but full.
class FullDisk {
public:
    FullDisk() : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit little{100, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &little);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_usual{};
};

QFileInfoList autosaves() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave")
        .entryInfoList({"*.autosave"});
}

/// Leaves what a killed editor would.
void abandon(const Document& document) {
    QVERIFY(!AutosaveFile().write(document.unsavedWork()));
}

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aFullDiskKeepsTheFileAndTheEdits() {
        Edited editor;
        const QByteArray before = contentOf(editor.file());
        QStringList said;
        {
            const FullDisk full;
            said = editor.save({QMessageBox::Ok});
        }
        QVERIFY(said.value(0).contains("a.lockon.json: cannot be written"));
        QCOMPARE(contentOf(editor.file()), before);
        QCOMPARE(QDir(editor.folder.path()).entryList(QDir::Files | QDir::Hidden), {presetName});
        editor.save({});
        QVERIFY(editor.isSaved());
    }

    static void aReadOnlyFileWaitsToBeCheckedOut() {
        Edited editor;
        QFile::setPermissions(editor.file(), QFile::ReadOwner);
        QVERIFY(editor.save({QMessageBox::Ok}).value(0).contains("a.lockon.json: it is read-only"));
        QVERIFY(!editor.isSaved() && editor.window.isWindowModified());
        QFile::setPermissions(editor.file(), QFile::ReadOwner | QFile::WriteOwner);
        QCOMPARE(editor.save({}), {});
        QVERIFY(editor.isSaved());
    }

    static void aVanishedFolderLeavesTheProjectOpen() {
        Edited editor;
        QVERIFY(QDir(editor.folder.path()).removeRecursively());
        QTRY_VERIFY(editor.status().contains("no longer there"));
        QCOMPARE(editor.preset().limits.comeRound, 45);
        const QTemporaryDir elsewhere;
        const Answers answers{elsewhere.path()};
        editor.trigger("saveInto");
        QVERIFY(contentOf(elsewhere.filePath(presetName)).contains("\"comeRound\": 45"));
    }

    static void anEmptiedFolderIsAutosavedAndSavedWhole() {
        Editor editor;
        const QTemporaryDir folder;
        QVERIFY(editor.document.saveInto(folder.path()).empty());
        const Library library = editor.document.library();
        QVERIFY(QDir(folder.path()).removeRecursively() && QDir().mkpath(folder.path()));
        QTRY_VERIFY(editor.window.isWindowModified());
        QCOMPARE(editor.document.unsavedWork().files.size(), library.size());
        QVERIFY(editor.document.save().empty());
        QCOMPARE(differingPaths(Project::around(folder.filePath("duel.lockon.json")).assets(), library), {});
    }

    static void editsOutliveTheirDeletedFile() {
        Edited editor;
        editor.save({});
        writeContent(editor.folder.filePath("b.lockon.json"), contentOf(editor.file()));
        QTRY_COMPARE(editor.document.library().size(), 2U);
        NumberField& field = editor.field("/limits/comeRound");
        QTest::mouseClick(&field, Qt::LeftButton);
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, "3");
        QFile::remove(editor.file());
        QTRY_VERIFY(!editor.document.project().assets().contains(presetName));
        QCOMPARE(editor.document.path(), presetName);
        QCOMPARE(editor.preset().limits.comeRound, 3);
        editor.undo();
        editor.save({QMessageBox::Yes});
        QVERIFY(editor.isSaved());
    }

    static void aFileBrokenOutsideKeepsItsLastGoodVersion() {
        Edited editor;
        editor.save({});
        editor.write(",,");
        QTRY_VERIFY(hasErrors(editor.document.problems()));
        QCOMPARE(editor.preset().limits.comeRound, 45);
        QVERIFY(!editor.window.isWindowModified());
        editor.write(json(", 'name': 'Mended'"));
        QTRY_COMPARE(editor.preset().name, "Mended");
        QVERIFY(editor.document.problems().empty());
    }

    static void whatIsKeptAgainstTheirsIsUnsavedEvenWhenUndone() {
        Edited editor;
        {
            const Answers answers{QMessageBox::No};
            editor.write(json(", 'name': 'Theirs'"));
            QTRY_COMPARE(answers.questions().size(), 1);
        }
        editor.undo();
        QCOMPARE(editor.document.unsavedPaths(), {presetName});
        QVERIFY(editor.save({QMessageBox::No}).value(0).contains("outside"));
    }

    static void anOutsideChangeIsReloadedAndNoUndoTakesItBack() {
        Edited editor;
        editor.save({});
        editor.write(json(", 'name': 'Theirs'"));
        writeContent(editor.folder.filePath("new/b.rig.json"), contentOf(starterFile("hero.rig.json")));
        QTRY_COMPARE(editor.preset().name, "Theirs");
        QTRY_VERIFY(editor.document.library().contains("new/b.rig.json"));
        editor.undo();
        QCOMPARE(editor.preset().name, "Theirs");
        QVERIFY(!editor.window.isWindowModified());
    }

    static void anOutsideChangeToAnEditedFileAsks() {
        for (const auto button : {QMessageBox::No, QMessageBox::Yes}) {
            const Edited editor;
            const Answers answers{button};
            editor.write(json(", 'limits': {'comeRound': 20}"));
            QTRY_COMPARE(answers.questions().size(), 1);
            QTRY_COMPARE(editor.preset().limits.comeRound, button == QMessageBox::Yes ? 20 : 45);
            QVERIFY(contentOf(editor.file()).contains("20"));
        }
    }

    static void twoEditorsKeepEachOthersWork() {
        Edited first;
        Editor second;
        second.window.open(first.folder.path());
        QVERIFY(first.window.autosaver().flush());
        QVERIFY(AutosaveFile::abandoned().empty());
        first.save({});
        QTRY_COMPARE(second.preset().limits.comeRound, 45);
        second.document.apply("Tilt", setSetting(*second.document.asset(), "/limits/maxPitch", 31.0));
        QVERIFY(second.document.save().empty());
        QTRY_COMPARE(first.preset().limits.maxPitch, 31);
        QVERIFY(first.isSaved());
    }

    static void anEditIsAutosavedUntilItIsSaved() {
        Edited editor;
        QTRY_COMPARE(autosaves().size(), 1);
        editor.save({});
        QCOMPARE(autosaves().size(), 0);
    }

    static void recoveredWorkIsOneUndoStep() {
        {
            const Editor killed;
            type(killed.field("/limits/comeRound"), "33");
            abandon(killed.document);
        }
        Editor editor;
        const Answers answers{QMessageBox::Cancel, QMessageBox::Open};
        editor.window.resume();
        QCOMPARE(autosaves().size(), 1);
        QVERIFY(!editor.window.isWindowModified());
        editor.window.resume();
        QCOMPARE(editor.preset().limits.comeRound, 33);
        editor.undo();
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(autosaves().size(), 0);
    }

    static void recoveredWorkDoesNotSilentlyReplaceALaterFile() {
        Edited editor;
        abandon(editor.document);
        editor.undo();
        editor.write(json(", 'name': 'Theirs'"));
        {
            const Answers answers{QMessageBox::Open};
            editor.window.resume();
            QVERIFY(answers.questions().value(0).contains("has changed since"));
        }
        QVERIFY(editor.save({QMessageBox::No}).value(0).contains("outside"));
        QVERIFY(contentOf(editor.file()).contains("Theirs"));
    }

    static void aCircularReferenceIsNamed() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("a.fight.json"), json("{'format': 'twoshot.fight', 'version': 1, "
                                                           "'actors': [{'id': 'player'}], 'rig': 'a.fight.json'}"));
        const Finished check = runTwoshot({"check", folder.path()});
        QCOMPARE(check.exitCode, 1);
        QVERIFY2(check.messages.contains("a.fight.json: /rig: ") && check.messages.contains("circ"),
                 qPrintable(check.messages));
    }
};

ADD_TO_SUITE(NothingLostTest);

} // namespace twoshot::test

#include "nothing_lost_test.moc"
