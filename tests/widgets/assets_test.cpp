#include "tests/support/editor.h"
#include "widgets/assets/asset_actions.h"
#include "widgets/assets/asset_list.h"

#include <QLabel>
#include <QMenu>

namespace twoshot::test {

class AssetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void eachTemplateIsValidAndUndone() {
        Editor editor;
        const Library before = editor.document.library();
        for (QAction* action : editor.find<AssetList>().assetActions().newMenu()->actions()) {
            action->trigger();
            QVERIFY(!before.contains(editor.document.path()));
            QVERIFY(editor.find<AssetList>().itemFor(editor.document.path())->isSelected());
            QVERIFY(editor.document.problems().empty());
            editor.undo();
            QVERIFY(editor.document.library() == before);
        }
    }

    static void aDuplicateGetsItsOwnNameAndIsMirrored() {
        Editor editor;
        editor.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.document.path(), "duel-2.lockon.json");
        QCOMPARE(editor.preset().name, "Duel 2");
        editor.trigger("mirrorAsset");
        QCOMPARE(editor.preset().twoShot.playerSpot, Spot(0.15, -0.12));
    }

    static void referencesFollowARename() {
        Editor editor;
        editor.openAsset("finisher.shot.json");
        editor.press(Qt::Key_F2);
        type(*editor.window.focusWidget(), "<b>Last</b> Blow");
        QTRY_COMPARE(editor.document.path(), "b-last-b-blow.shot.json");
        QCOMPARE(editor.shot().name, "<b>Last</b> Blow");
        QCOMPARE(assetAt<Fight>(editor.document.library(), "duel.fight.json")->events[1].shot,
                 "b-last-b-blow.shot.json");
        editor.undo();
        QCOMPARE(editor.document.unsavedPaths(), {});
    }

    static void aRenameEndedByAClickElsewhereStaysWithItsAsset() {
        Editor editor;
        editor.openAsset("orbit.shot.json");
        editor.press(Qt::Key_F2);
        QTest::keyClicks(editor.window.focusWidget(), "Spin");
        editor.openAsset("hero.rig.json");
        QTRY_VERIFY(editor.document.library().contains("spin.shot.json"));
        QCOMPARE(editor.document.path(), "hero.rig.json");
    }

    static void aCopyIsShownOnTheSameStageAndARigWithNoLock() {
        Editor editor;
        editor.openAsset("presets/boss/boss.lockon.json");
        editor.trigger("duplicateAsset");
        QCOMPARE(editor.preview.stage(), "fights/giant.fight.json");
        editor.openAsset("hero.rig.json");
        type(editor.field("/fieldOfView"), "80");
        QCOMPARE(editor.preview.camera().pose.fieldOfView, 80);
    }

    static void deletingWhatAFightUsesIsAProblem() {
        Editor editor;
        editor.openAsset("hero.rig.json");
        editor.press(Qt::Key_Delete, Qt::ControlModifier);
        QVERIFY(editor.status().startsWith("Deleted Hero"));
        // The duel and the entrance.
        QCOMPARE(editor.document.problems().size(), 2U);
        editor.undo();
        QCOMPARE(editor.document.path(), "hero.rig.json");
        QVERIFY(editor.document.problems().empty());
    }

    static void anEmptyProjectSaysWhatToDo() {
        Editor editor;
        while (editor.document.asset()) {
            editor.trigger("deleteAsset");
        }
        editor.press(Qt::Key_Space);
        editor.window.grab();
        const QList<QLabel*> labels = editor.window.findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [](const QLabel* label) {
            return label->isVisible() && label->text().startsWith("Nothing is open");
        }));
    }

    static void undoGoesToTheAssetThatItChanges() {
        Editor editor;
        type(editor.field("/limits/comeRound"), "45");
        editor.openAsset("hero.rig.json");
        editor.undo();
        QCOMPARE(editor.document.path(), "duel.lockon.json");
        QCOMPARE(editor.field("/limits/comeRound").text(), "60°");
        QVERIFY(!editor.window.isWindowModified());
    }
};

ADD_TO_SUITE(AssetsTest);

} // namespace twoshot::test

#include "assets_test.moc"
