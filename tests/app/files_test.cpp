#include "tests/app/edited.h"
#include "widgets/problems/problem_list.h"

#include <QDir>
#include <QStringEncoder>
#include <QTabWidget>
#include <QTemporaryDir>

namespace twoshot::test {
class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void utf16IsReadAndFormattedAsUtf8() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.rig.json");
        const QString text = R"({"format": "twoshot.rig", "version": 1, "name": "é 𝄞"})";
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto flag : {QStringEncoder::Flag::WriteBom, QStringEncoder::Flag::Default}) {
                writeContent(file, QStringEncoder(encoding, flag).encode(text));
                QCOMPARE(runTwoshot({"format", file}).exitCode, 0);
                const QByteArray formatted = contentOf(file);
                QVERIFY(formatted.contains("\"name\": \"é 𝄞\""));
                writeContent(file, QStringEncoder(encoding, flag).encode(QString(formatted)));
                QCOMPARE(runTwoshot({"format", file}).exitCode, 0);
                QCOMPARE(contentOf(file), formatted);
            }
        }
    }

    static void closingAsksAboutUnsavedWork() {
        for (const auto button : {QMessageBox::Cancel, QMessageBox::Discard, QMessageBox::Save}) {
            Edited editor;
            const Answers answers{button};
            QCOMPARE(editor.window.close(), button != QMessageBox::Cancel);
            QVERIFY(answers.questions().value(0).contains(presetName));
            QCOMPARE(editor.isSaved(), button == QMessageBox::Save);
        }
    }

    static void lookingChangesNoByteInAnyLocale() {
        for (const QLocale& locale : {QLocale(QLocale::German), QLocale::c()}) {
            QLocale::setDefault(locale);
            const QTemporaryDir first;
            const QTemporaryDir second;
            Editor editor;
            editor.saveInto(first.path());
            editor.window.open(first.filePath("finisher.shot.json"));
            editor.trigger("stageView");
            editor.press(Qt::Key_End);
            drag(editor.timeline(), {300, 8}, {500, 8});
            drag(editor.canvas(), {100, 100}, {200, 140}, Qt::LeftButton, Qt::AltModifier);
            QVERIFY(editor.document.unsavedPaths().empty() && editor.document.saveInto(second.path()).empty());
            for (const auto& [path, asset] : editor.document.library()) {
                QCOMPARE(contentOf(second.filePath(path)), contentOf(":/starter/" + path));
            }
        }
    }

    static void aSaveTakesWhatIsStillBeingTyped() {
        Edited editor;
        QTest::mouseClick(&editor.field("/limits/maxPitch"), Qt::LeftButton);
        QTest::keyClicks(editor.window.focusWidget(), "31");
        QCOMPARE(editor.save({}), {});
        QVERIFY(contentOf(editor.file()).contains("\"maxPitch\": 31"));
    }

    static void aBadFileLeavesTheOpenProjectAlone() {
        Edited editor;
        const QTemporaryDir elsewhere;
        writeContent(elsewhere.filePath("b.rig.json"),
                     json("{'format': 'twoshot.rig', 'version': 1, 'fieldOfView': 171}"));
        const Answers answers{QMessageBox::Ok};
        editor.window.open(elsewhere.filePath("b.rig.json"));
        QCOMPARE(answers.questions().size(), 1);
        QVERIFY(answers.questions().front().contains(
            "b.rig.json: /fieldOfView: 171 is out of range; it must be from 5° to 170°"));
        QCOMPARE(editor.preset().limits.comeRound, 45);
        QVERIFY(editor.document.history().canUndo());
    }

    static void commentsAreDroppedOnlyWithConsent() {
        Edited editor("/* tuned for the boss */");
        QVERIFY(editor.save({QMessageBox::No}).value(0).contains("comments"));
        QVERIFY(contentOf(editor.file()).contains("boss"));
        editor.save({QMessageBox::Yes});
        QVERIFY(editor.isSaved());
    }

    static void anOutsideChangeIsReplacedOnlyWithConsent() {
        Edited editor;
        writeContent(editor.file(), json("{'format': 'twoshot.lockon', 'version': 1, 'name': 'Theirs'}"));
        QVERIFY(editor.save({QMessageBox::No}).value(0).contains("outside"));
        QVERIFY(contentOf(editor.file()).contains("Theirs"));
        QVERIFY(editor.window.isWindowModified());
    }

    static void aFailedSaveKeepsTheEditsAndTheWindow() {
        Edited editor;
        QVERIFY(QFile::remove(editor.file()) && QDir().mkdir(editor.file()));
        const Answers answers{QMessageBox::Save, QMessageBox::Yes, QMessageBox::Ok};
        QVERIFY(!editor.window.close());
        QVERIFY(answers.questions().back().contains("a.lockon.json: cannot be written"));
        QVERIFY(editor.window.isWindowModified());
    }

    static void theFirstSaveKeepsWhatTheFolderHolds() {
        const QTemporaryDir folder;
        const QByteArray theirs = json("{'format': 'twoshot.rig', 'version': 1}");
        writeContent(folder.filePath("theirs.rig.json"), theirs);
        Editor editor;
        const Answers answers{QMessageBox::SaveAll, folder.path(), QMessageBox::Yes};
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.document.library().contains("theirs.rig.json"));
        QCOMPARE(contentOf(folder.filePath("theirs.rig.json")), theirs);
        QCOMPARE(contentOf(folder.filePath("duel.fight.json")), contentOf(":/starter/duel.fight.json"));
    }

    static void workCanBeSavedElsewhere() {
        Edited editor;
        const QTemporaryDir elsewhere;
        const Answers answers{elsewhere.path()};
        editor.trigger("saveInto");
        QVERIFY(contentOf(elsewhere.filePath(presetName)).contains("45"));
        QVERIFY(!editor.isSaved() && !editor.window.isWindowModified());
    }

    static void aFightWithAMissingPartIsNotExportedUntilItIsMended() {
        const QTemporaryDir folder;
        writeContent(
            folder.filePath("a.fight.json"),
            json("{'format': 'twoshot.fight', 'version': 1, 'actors': [{'id': 'player'}], 'rig': 'a.rig.json'}"));
        Editor editor;
        editor.window.open(folder.path());
        QString complaint;
        const Answers answers{exportingTo("glTF", folder.filePath("a.glb"), &complaint)};
        editor.trigger("export");
        QVERIFY(complaint.contains("there is no file a.rig.json"));
        writeContent(folder.filePath("a.rig.json"), contentOf(":/starter/hero.rig.json"));
        editor.trigger("reload");
        editor.trigger("export");
        QVERIFY(contentOf(folder.filePath("a.glb")).startsWith("glTF"));
    }

    static void aProblemJumpsToItsSetting() {
        const QTemporaryDir folder;
        writeContent(folder.filePath(presetName), json("{'format': 'twoshot.lockon', 'version': 1}"));
        writeContent(
            folder.filePath("b.fight.json"),
            json("{'format': 'twoshot.fight', 'version': 1, "
                 "'actors': [{'id': 'player'}], 'events': [{}, {'do': 'playShot', 'shot': 'gone.shot.json'}]}"));
        Editor editor;
        editor.window.open(folder.path());
        const auto& list = editor.find<ProblemList>();
        QCOMPARE(list.topLevelItemCount(), 1);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(0)).center());
        QCOMPARE(editor.document.path(), "b.fight.json");
        QVERIFY(editor.find<QWidget>("/events/*/shot").isAncestorOf(editor.window.focusWidget()));
    }
};

ADD_TO_SUITE(FilesTest);

} // namespace twoshot::test

#include "files_test.moc"
