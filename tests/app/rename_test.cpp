#include "tests/support/editor.h"
#include "tests/support/studio.h"

#include <QDir>

namespace twoshot::test {
namespace {

void renameTo(Editor& editor, const QString& path, const QString& name) {
    editor.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&editor.window));
    editor.openAsset(path);
    editor.press(Qt::Key_F2);
    type(*editor.window.focusWidget(), name);
    QTRY_VERIFY(!editor.document.library().contains(path));
}

void widenTheLens(Editor& editor, const QString& rig) {
    editor.document.openAsset(rig);
    Rig edited = *editor.document.assetAs<Rig>();
    edited.fieldOfView = 111;
    QVERIFY(editor.document.apply("Lens", {edited}));
}

} // namespace

class RenameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aRenamedLinkStaysALink() {
        const Studio studio;
        studio.write("../shared/a.rig.json", "rig", "'name': 'A'");
        QFile::link("../shared/a.rig.json", studio.project("a.rig.json"));
        Editor editor;
        editor.window.open(studio.project());
        renameTo(editor, "a.rig.json", "B");
        QVERIFY(editor.document.save().empty());
        QCOMPARE(QFileInfo(studio.project("b.rig.json")).symLinkTarget(), studio.beside("shared/a.rig.json"));
        QVERIFY(contentOf(studio.beside("shared/a.rig.json")).contains(json("'name': 'B'")));
        QVERIFY(!QFileInfo(studio.project("a.rig.json")).isSymLink());
    }

    static void undoingASavedRenameCarriesOutsideChangesBack() {
        const Studio studio(Studio::Start::Starter);
        Editor editor;
        editor.window.open(studio.project());
        renameTo(editor, "hero.rig.json", "Knight");
        QVERIFY(editor.document.save().empty());
        studio.edit("duel.fight.json", "'name': 'Duel'", "'name': 'Theirs'");
        studio.edit("knight.rig.json", "'nearPlane': 10", "'nearPlane': 12");
        QTRY_COMPARE(assetAt<Rig>(editor.document.library(), "knight.rig.json")->nearPlane, 12);
        QTRY_COMPARE(assetAt<Fight>(editor.document.library(), "duel.fight.json")->name, "Theirs");
        editor.document.undo();
        QVERIFY(editor.document.save().empty());
        VERIFY_SAYS(runTwoshot({"check", studio.project()}), 0, "");
        QVERIFY(contentOf(studio.project("duel.fight.json")).contains("Theirs"));
        QVERIFY(contentOf(studio.project("hero.rig.json")).contains(json("'nearPlane': 12")));
        QVERIFY(!QFileInfo::exists(studio.project("knight.rig.json")));
    }

    static void editsFollowARenameInAnotherEditor() {
        const Studio studio(Studio::Start::Starter);
        Editor second;
        second.window.open(studio.project());
        widenTheLens(second, "hero.rig.json");
        Editor first;
        first.window.open(studio.project());
        renameTo(first, "hero.rig.json", "Knight");
        QVERIFY(first.document.save().empty());

        QTRY_COMPARE(second.document.path(), "knight.rig.json");
        QCOMPARE(second.document.unsavedPaths(), {"knight.rig.json"});
        QVERIFY(second.document.save().empty());
        QVERIFY(!QFileInfo::exists(studio.project("hero.rig.json")));
        const QByteArray saved = contentOf(studio.project("knight.rig.json"));
        QVERIFY(saved.contains(json("'fieldOfView': 111")) && saved.contains("Knight"));
    }

    static void savingAnAssetThatHasGoneAsksFirst() {
        const Studio studio(Studio::Start::Starter);
        Editor editor;
        editor.window.open(studio.project());
        widenTheLens(editor, "hero.rig.json");
        QFile::remove(studio.project("hero.rig.json"));
        for (const auto button : {QMessageBox::No, QMessageBox::Yes}) {
            const Answers answers{button};
            editor.trigger("save");
            QVERIFY(answers.questions().value(0).contains("deleted or renamed"));
            QCOMPARE(QFileInfo::exists(studio.project("hero.rig.json")), button == QMessageBox::Yes);
        }
    }
};

ADD_TO_SUITE(RenameTest);

} // namespace twoshot::test

#include "rename_test.moc"
