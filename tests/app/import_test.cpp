#include "core/assets/asset_text.h"
#include "tests/support/editor.h"
#include "tests/support/models.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "widgets/panel/feature_box.h"

#include <QComboBox>
#include <QLabel>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeWidget>

namespace twoshot::test {
namespace {

/// Imports a file as the dialog proposes, and gives what the dialog said of it.
QString importAsProposed(Editor& editor, const QString& file) {
    QString outcome;
    const Answers answers{file, [&](QDialog& dialog) {
                              if (const auto* label = dialog.findChild<QLabel*>("outcome")) {
                                  outcome = label->text();
                                  dialog.accept();
                              }
                          }};
    editor.trigger("import");
    return outcome;
}

double wallOf(const Editor& editor) {
    return -1000 * editor.preview.take().level().sweep({0, 0, 100}, {-1000, 0, 100}, 0).value_or(Hit{}).fraction;
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aLevelIsImportedFollowedOnDiskAndMissedGracefully() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("room.obj");
        writeContent(file, roomWithAWall(8));
        Editor editor;
        const double courtyardWall = wallOf(editor);
        QVERIFY(importAsProposed(editor, file).startsWith("600 cm tall, 20 by 20 m."));
        QTRY_COMPARE(qRound(wallOf(editor)), -800);
        writeContent(file, roomWithAWall(6) + '\n');
        QTRY_COMPARE(qRound(wallOf(editor)), -600);

        QDir(folder.path()).mkdir("project");
        editor.saveInto(folder.filePath("project"));
        QCOMPARE(editor.document.assetAs<Fight>()->level.path, "models/room/room.obj");
        QTRY_COMPARE(qRound(wallOf(editor)), -600);
        QFile::remove(folder.filePath("project/models/room/room.obj"));
        QTRY_COMPARE(editor.document.problems().size(), 1U);
        QCOMPARE(editor.document.problems().front().line(),
                 "duel.fight.json: /level/path: models/room/room.obj: there is no such file");
        QVERIFY(wallOf(editor) == courtyardWall && editor.document.unsavedPaths().isEmpty());
    }

    static void aLevelReplacesTheFightsWallsOnlyIfAsked() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("room.obj");
        writeContent(file, roomWithAWall(8));
        Editor editor;
        importAsProposed(editor, file);
        QVERIFY(!editor.document.assetAs<Fight>()->walls.empty());

        const Answers answers{file, [&](QDialog& dialog) {
                                  if (auto* walls = dialog.findChild<QComboBox*>("walls")) {
                                      walls->setCurrentIndex(1);
                                      dialog.accept();
                                  }
                              }};
        editor.trigger("import");
        QVERIFY(editor.document.assetAs<Fight>()->walls.empty());
    }

    static void aMannequinsClipFileHasABoneMap() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("walk.bvh"), walker());
        Editor editor;
        Library library = editor.document.library();
        library["one.character.json"] =
            std::make_shared<Asset>(Character{.clipFiles = {{.path = folder.filePath("walk.bvh").toStdString()}}});
        editor.document.apply("Add", library, "one.character.json");
        for (const FeatureBox* box : editor.window.findChildren<FeatureBox*>()) {
            if (box->name() == "Bone Map") {
                box->findChild<QToolButton*>("fold")->click();
            }
        }
        const auto* skeleton = editor.window.findChild<QComboBox*>("skeleton");
        QTRY_VERIFY(skeleton->isVisible());
        QCOMPARE(skeleton->currentText(), "walk.bvh");
    }

    static void aMotionDrivesAFigureAndItsClipIsOnTheTimeline() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("walk.bvh"), walker());
        Editor editor;
        QVERIFY(importAsProposed(editor, folder.filePath("walk.bvh")).startsWith("180 cm tall"));
        QTRY_COMPARE(editor.preview.scenery().figures.front().limbs.size(), 2U);
        Timeline& timeline = editor.timeline();
        VERIFY_FINE(editor.dragEscapeAndUndo(timeline, timeline.pointAt(0U, 0.5), timeline.pointAt(0U, 2.5)));
        VERIFY_FINE(editor.dragEscapeAndUndo(timeline, timeline.pointAt(0U, 3), timeline.pointAt(0U, 5)));
        const PlayedClip clip = editor.document.assetAs<Fight>()->actors[0].clips.at(0);
        VERIFY_NEAR(clip.time, 2, 0.04);
        VERIFY_NEAR(clip.duration.value_or(0), 3, 0.08);
    }

    static void aCharacterIsImportedWithItsClipsAndItsPartsAreTicked() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        Editor editor;
        importAsProposed(editor, TWOSHOT_SAMPLES "Knight.glb");
        QCOMPARE(editor.document.path(), "knight.character.json");
        QTRY_VERIFY(editor.preview.scenery().figures.front().model);
        const auto& parts = editor.find<QTreeWidget>("characterParts");
        QTRY_VERIFY(parts.topLevelItemCount() > 0);
        const std::size_t before = editor.preview.scenery().figures.front().triangles.size();
        VERIFY_FINE(editor.doAndUndo(
            [&] { parts.findItems("Knight_Helmet", Qt::MatchExactly).at(0)->setCheckState(1, Qt::Unchecked); }));
        QVERIFY(editor.preview.scenery().figures.front().triangles.size() < before);

        QVERIFY(importAsProposed(editor, TWOSHOT_SAMPLES "cmu_02_07_swordplay.bvh").contains("retargeted"));
        QCOMPARE(editor.document.assetAs<Character>()->clipFiles.size(), 1U);
        QVERIFY(editor.document.problems().empty());
    }

    static void theOptionsOfAChanAreCheckedAndAreForItAlone() {
        const QTemporaryDir folder;
        const QString chan = folder.filePath("a.chan");
        const QString shot = folder.filePath("a.shot.json");
        writeContent(chan, "1 0 1 0 0 0 0 40\n25 2 1 0 0 0 0 40\n");
        for (const auto& [option, value] : {std::pair("--order", "XXZ"), {"--sensor", "36"}, {"--unit", "league"}}) {
            const Finished refused = runTwoshot({"import", chan, "-o", shot, option, value});
            QVERIFY2(refused.exitCode == 2 && refused.messages.contains(value), option);
        }
        QVERIFY(runTwoshot({"import", "a.fbx", "-o", shot, "--order", "XYZ"}).messages.contains("only for a .chan"));
        QVERIFY(runTwoshot(
                    {"import", chan, "-o", shot, "--order", "xyz", "--sensor", "36x24", "--unit", "ft", "--fps", "24"})
                    .messages.contains("24 fps, the order XYZ, a sensor of 36 by 24 mm and a unit of 30.48 cm"));
    }

    static void aCameraBecomesTheSameShotInTheEditorAndOnTheCommandLine() {
        const QTemporaryDir folder;
        const QString chan = folder.filePath("crane.chan");
        writeContent(chan, "1 0 1 0 0 0 0 40\n16 1 1 0 0 0 0 40\n31 2 1 0 0 0 0 40\n");
        Editor editor;
        QVERIFY(importAsProposed(editor, chan).startsWith("2 keys over 1 s"));
        QCOMPARE(runTwoshot({"import", chan, "-o", folder.filePath("a.shot.json")}).exitCode, 0);
        QCOMPARE(contentOf(folder.filePath("a.shot.json")).toStdString(), assetText(editor.shot()));
        QCOMPARE(runTwoshot({"import", folder.filePath("none.glb"), "-o", folder.filePath("b.shot.json")}).exitCode, 1);
        QCOMPARE(runTwoshot({"import", chan, "-o", chan}).exitCode, 2);
    }
};

ADD_TO_SUITE(ImportTest);

} // namespace twoshot::test

#include "import_test.moc"
