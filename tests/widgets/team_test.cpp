#include "core/fight/replay/paths.h"
#include "io/project/family.h"
#include "tests/support/editor.h"
#include "widgets/assets/asset_actions.h"
#include "widgets/assets/asset_list.h"
#include "widgets/assets/preset_table.h"
#include "widgets/audit/level_map_view.h"
#include "widgets/audit/map_dialog.h"
#include "widgets/panel/feature_box.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QTemporaryDir>
#include <QTimer>
#include <QToolButton>

namespace twoshot::test {
namespace {

/// The starter's Duel with a child, which is open.
struct WithChild : Editor {
    WithChild() { trigger("newChild"); }

    void setArm(double length) { document.apply("Arm", setSetting(*document.asset(), "/camera/armLength", length)); }
    std::optional<double> armAt(const QString& path) const {
        return assetAt<LockOnPreset>(document.library(), path)->camera.armLength;
    }

    FeatureBox& cameraBox() const {
        QWidget* box = &row("/camera/armLength");
        while (!qobject_cast<FeatureBox*>(box)) {
            box = box->parentWidget();
        }
        return *qobject_cast<FeatureBox*>(box);
    }

    void chooseForCamera(const char* action) const {
        QTimer::singleShot(0, [action] {
            QWidget* menu = QApplication::activePopupWidget();
            menu->findChild<QAction*>(action)->trigger();
            menu->close();
        });
        Q_EMIT cameraBox().customContextMenuRequested({});
    }

    QString parent = "duel.lockon.json";
    QString child = "duel-child.lockon.json";
};

} // namespace

class TeamTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void thePanelSaysWhatIsInheritedAndRevertsIt() {
        WithChild editor;
        QCOMPARE(editor.document.path(), editor.child);
        QVERIFY(editor.row("/camera/armLength").toolTip().contains("Inherited from Duel."));
        const auto& list = editor.find<AssetList>();
        QCOMPARE(list.itemAbove(list.itemFor(editor.child)), list.itemFor(editor.parent));
        editor.setArm(777);
        QVERIFY(editor.row("/camera/armLength").toolTip().contains("Set here."));
        Q_EMIT editor.row("/camera/armLength").resetRequested();
        QVERIFY(editor.preset().basedOn.own.empty() && editor.armAt(editor.child) == editor.armAt(editor.parent));
        editor.undo();
        auto* revert = editor.cameraBox().findChild<QToolButton*>("revertFeature");
        QVERIFY(revert->isVisible());
        revert->click();
        QVERIFY(editor.preset().basedOn.own.empty() && !revert->isVisible());
    }

    static void aFeatureIsCopiedAndSeveralPresetsAreEditedInOneStep() {
        WithChild editor;
        const QString boss = "presets/boss/boss.lockon.json";
        editor.setArm(777);
        editor.chooseForCamera("copyFeature");
        editor.openAsset(boss);
        editor.chooseForCamera("pasteFeature");
        QVERIFY(editor.armAt(boss) == 777);

        auto& list = editor.find<AssetList>();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          list.visualItemRect(list.itemFor(editor.parent)).center());
        QCOMPARE(editor.document.companions(), {editor.parent});
        QVERIFY(editor.row("/camera/armLength").toolTip().contains("different in Duel."));
        editor.setArm(555);
        QVERIFY(editor.armAt(boss) == 555 && editor.armAt(editor.parent) == 555 && editor.armAt(editor.child) == 777);
        editor.undo();
        QVERIFY(editor.armAt(boss) == 777 && editor.armAt(editor.parent) == 410);
    }

    static void theTableHasEveryPreset() {
        WithChild editor;
        editor.trigger("comparePresets");
        editor.setArm(777);
        const auto& table = *editor.find<PresetTable>().findChild<QTreeWidget*>();
        const QList<QTreeWidgetItem*> rows = table.findItems("", Qt::MatchContains | Qt::MatchRecursive);
        QCOMPARE(rows.size(), std::ssize(pathsOf(editor.document.library(), AssetKind::LockOn)));
        QCOMPARE(table.findItems("777 cm", Qt::MatchRecursive, 3).value(0)->parent()->text(0), "Duel");
    }

    static void theWorstPlaceIsPlayedAndGetsAVolume() {
        Editor editor;
        editor.openAsset("fights/corridor.fight.json");
        Fight withNoPreset = *editor.document.assetAs<Fight>();
        withNoPreset.lockOn.clear();
        editor.document.apply("Set", Edit{withNoPreset});
        editor.openAsset("duel.lockon.json");
        editor.preview.setStage("fights/corridor.fight.json");
        editor.trigger("showAudit");
        editor.find<QAbstractButton>("tryEverywhere").click();
        const auto& dialog = editor.find<MapDialog>();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.isFinished(), 60'000);
        const std::shared_ptr<const LevelMap> map = dialog.map();
        const Tile worst = map->worstTiles().at(0);
        auto& view = editor.find<LevelMapView>();
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.pointOf(worst).toPoint());
        QVERIFY(editor.preview.isPlaying());
        const double time = map->tiles.at(worst).worst.value_or(Lapse{}).times.to;
        QCOMPARE(map->tileAt(groundPoseAt(editor.preview.take().fight().actors[0], time).position), worst);

        QTRY_VERIFY(editor.find<QAbstractButton>("dropVolume").isEnabled());
        editor.find<QAbstractButton>("dropVolume").click();
        QCOMPARE(parentOf(editor.document.library(), editor.document.path()), "duel.lockon.json");
        QCOMPARE(editor.preview.take().frameAt(time).preset.asset.get(), &editor.preset());
        QTRY_VERIFY_WITH_TIMEOUT(dialog.isFinished() && dialog.map() != map, 60'000);
        // The child is still the same as its parent.
        VERIFY_NEAR(dialog.map()->whole.shownShare(), map->whole.shownShare(), 0.005);
    }

    static void aPathPointIsRetimedOnTheTimelineAndStopsAtItsNeighbour() {
        Editor editor;
        Fight fight = defaultStage();
        fight.actors[0].facesOpponent = true;
        fight.actors[0].path = {{0, {0, 0, 0}}, {2, {0, 100, 0}}, {4, {0, 200, 0}}};
        editor.openAsset("duel.fight.json");
        editor.document.apply("Set", Edit{fight});
        const auto dragged = [&](double from, double to) {
            const QPoint up(0, -4);
            drag(editor.timeline(), editor.timeline().pointAt(Lane::Paths, from) + up,
                 editor.timeline().pointAt(Lane::Paths, to) + up);
            return editor.document.assetAs<Fight>()->actors[0].path[1].time;
        };
        VERIFY_NEAR(dragged(2, 3), 3, 0.04);
        QCOMPARE(dragged(3, 6), 3.99);
    }

    static void aNewFightHasTheProjectsCastAndLevel() {
        Editor editor;
        editor.openAsset("fights/giant.fight.json");
        const Fight giant = *editor.document.assetAs<Fight>();
        editor.find<AssetList>().assetActions().newMenu()->actions().at(static_cast<int>(AssetKind::Fight))->trigger();
        const Fight& fight = *editor.document.assetAs<Fight>();
        QVERIFY(fight.actors[1].height == giant.actors[1].height && fight.actors[1].facesOpponent);
        QVERIFY(fight.lockOn == giant.lockOn && fight.actors[1].path.size() == 1 && editor.document.problems().empty());
    }

    static void savingOnePresetOfTheStarterWritesThatOne() {
        WithChild editor;
        const QTemporaryDir folder;
        {
            const Answers answers{QMessageBox::Save, folder.path()};
            editor.trigger("save");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{editor.child, editor.parent, projectFileName}));
        MainWindow next;
        next.resume();
        QCOMPARE(next.document().project().fileOf(next.document().path()), folder.filePath(editor.child));
    }

    static void aNewProjectIsEmptyOrTheStarterAndReplacesNothing() {
        Editor editor;
        const QTemporaryDir empty;
        const QTemporaryDir full;
        const Answers answers{empty.path(), full.path(), full.path(), QMessageBox::Ok};
        editor.trigger("newEmptyProject");
        QVERIFY(editor.document.library().empty() && QFileInfo::exists(empty.filePath(projectFileName)));
        editor.trigger("newStarterProject");
        QCOMPARE(differingPaths(Project::inFolder(full.path()).assets(), Project::starter().assets()), {});
        editor.trigger("newEmptyProject");
        QVERIFY(answers.questions().back().contains("holds a project already"));
    }

    static void aLetterTypedWithAltGrIsNoShortcut() {
        const Editor editor;
        QKeyEvent euro(QEvent::ShortcutOverride, Qt::Key_E, Qt::ControlModifier | Qt::AltModifier, "€");
        euro.ignore();
        QCoreApplication::sendEvent(&editor.find<QLineEdit>("search"), &euro);
        QVERIFY(euro.isAccepted());
    }

    static void functionKeysWorkInAField() {
        Editor editor;
        editor.find<QLineEdit>("search").setFocus();
        editor.press(Qt::Key_F9);
        QVERIFY(editor.preview.isLive());
    }
};

ADD_TO_SUITE(TeamTest);

} // namespace twoshot::test

#include "team_test.moc"
