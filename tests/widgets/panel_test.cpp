#include "core/settings/access.h"
#include "tests/support/editor.h"
#include "tests/support/presets.h"
#include "tests/support/rigs.h"
#include "tests/support/shots.h"
#include "widgets/diagram/ring_picture.h"
#include "widgets/panel/asset_page.h"
#include "widgets/panel/feature_box.h"
#include "widgets/panel/setting_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace twoshot::test {
namespace {

constexpr std::array assetOfEachKind{"duel.lockon.json", "finisher.shot.json", "views/side-view.shot.json",
                                     "hero.rig.json",    "duel.fight.json",    "a.character.json"};

void addACharacter(Document& document) {
    Library library = document.library();
    library[assetOfEachKind.back()] = std::make_shared<Asset>(characterWithEverything());
    document.apply("Add", std::move(library), document.path());
}

/// Every row that shows in this asset, in the first row of its outermost list where it does, trying the second first.
void workEveryRow(Editor& editor, const Asset& asset, QStringList& worked) {
    editor.document.apply("Replace", {asset});
    for (SettingRow* row : editor.find<AssetPage>().findChildren<SettingRow*>()) {
        for (int turn = 0; turn <= static_cast<int>(EventKind::Teleport); ++turn) {
            const int place = turn < 2 ? 1 - turn : turn;
            QString pattern = row->objectName();
            const qsizetype star = pattern.indexOf('*');
            const std::string pointer =
                (star < 0 ? pattern : pattern.replace(star, 1, QString::number(place))).replace('*', '0').toStdString();
            if (worked.contains(row->objectName()) || !appliesAt(settingsOf(asset), pointer)) {
                continue;
            }
            // A focused row that is hidden would pass the focus on, as Tab does, and start the next one typing.
            editor.canvas().setFocus();
            editor.document.reveal(editor.document.path(), pointer);
            if (!row->isVisible()) {
                continue;
            }
            worked.append(row->objectName());
            if (!work(*row)) {
                QCOMPARE(row->setting().options.size(), 1U);
                continue;
            }
            QVERIFY2(valueAt(settingsOf(*editor.document.asset()), pointer) != valueAt(settingsOf(asset), pointer),
                     pointer.c_str());
            editor.trigger("undo");
            QVERIFY2(*editor.document.asset() == asset, pointer.c_str());
        }
    }
}

} // namespace

class PanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everySettingHasExactlyOneRow() {
        Editor editor;
        addACharacter(editor.document);
        for (const char* path : assetOfEachKind) {
            editor.openAsset(path);
            QStringList rows;
            for (const SettingRow* row : editor.find<AssetPage>().findChildren<SettingRow*>()) {
                QVERIFY(!row->toolTip().isEmpty());
                rows.append(row->objectName());
            }
            QStringList settings;
            for (const OutlineEntry& entry : outlineOf(tableOf(kindOf(*editor.document.asset())))) {
                settings.append(QString::fromStdString(entry.pattern));
            }
            rows.sort();
            settings.sort();
            QCOMPARE(rows, settings);
        }
    }

    static void everyRowEditsItsSettingInOneUndoStep() {
        Editor editor;
        addACharacter(editor.document);
        for (const char* path : assetOfEachKind) {
            editor.openAsset(path);
            const AssetKind kind = kindOf(*editor.document.asset());
            std::vector<Asset> assets{kind == AssetKind::Fight ? fightWithEverything() : *editor.document.asset()};
            for (const LockOnPreset& preset :
                 kind == AssetKind::LockOn ? presetsOfEveryKind() : std::vector<LockOnPreset>{}) {
                assets.emplace_back(preset);
            }
            for (const Shot& shot : kind == AssetKind::Shot ? shotsOfEveryKind() : std::vector<Shot>{}) {
                assets.emplace_back(shot);
            }
            for (const Rig& rig : kind == AssetKind::Rig ? rigsOfEveryKind() : std::vector<Rig>{}) {
                assets.emplace_back(rig);
            }
            QStringList worked;
            for (const Asset& asset : assets) {
                workEveryRow(editor, asset, worked);
            }
            QCOMPARE(static_cast<std::size_t>(worked.size()), outlineOf(tableOf(kind)).size());
        }
    }

    static void anEventsTargetIsChosenFromTheActors() {
        Editor editor;
        editor.openAsset("fights/giant.fight.json");
        QTest::mouseClick(editor.row("/actors").findChild<QToolButton*>("add"), Qt::LeftButton);
        QVERIFY(work(editor.row("/events/*/target")));
        QCOMPARE(editor.document.assetAs<Fight>()->events[0].target, "enemy2");
        QVERIFY(!editor.row("/events/*/shot").isVisible());
    }

    static void aNumberIsTypedMarkedAndReset() {
        Editor editor;
        auto* reset = editor.row("/limits/maxArmLength").findChild<QToolButton*>("reset");
        QVERIFY(!reset->isVisible());
        type(editor.field("/limits/maxArmLength"), "7,5 m + 20");
        QCOMPARE(editor.preset().limits.maxArmLength, 770);
        QCOMPARE(editor.field("/limits/maxArmLength").text(), "770 cm");
        QCOMPARE(editor.summaryOver("/limits/comeRound"), "Round 60°, tilt -35° to 25°, back to 7.7 m");
        QCOMPARE(editor.document.history().undoText(), "Change Stand Back No More Than");
        QTest::mouseClick(reset, Qt::LeftButton);
        QCOMPARE(editor.preset().limits.maxArmLength, 900);
    }

    static void aBadValueIsRefusedWithItsReason() {
        Editor editor;
        type(editor.field("/limits/comeRound"), "99");
        QVERIFY(editor.status().contains("from 0° to 85°"));
        type(editor.field("/limits/minPitch"), "40");
        QVERIFY(editor.status().contains("above the highest"));
        type(editor.field("/limits/minPitch"), "steep");
        QCOMPARE(editor.field("/limits/minPitch").text(), "-35°");
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void escapeCancelsADrag() {
        Editor editor;
        NumberField& field = editor.field("/limits/comeRound");
        startDrag(field, {60, 10}, {20, 10});
        QCOMPARE(editor.preset().limits.comeRound, 56);
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&field, Qt::LeftButton);
        QCOMPARE(editor.preset().limits.comeRound, 60);
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void theWheelStepsOnlyAFocusedFieldAndItsStepsJoin() {
        Editor editor;
        NumberField& field = editor.field("/limits/comeRound");
        turnWheel(field, {10, 10}, 1);
        QCOMPARE(editor.preset().limits.comeRound, 60);
        QTest::mouseClick(&field, Qt::LeftButton);
        turnWheel(field, {10, 10}, 1);
        editor.press(Qt::Key_Up);
        QCOMPARE(editor.preset().limits.comeRound, 62);
        QCOMPARE(editor.document.history().count(), 1);
        turnWheel(field, {10, 10}, -2);
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void aDistanceDragsFinestWhenNear() {
        Editor editor;
        editor.openAsset("parry.shot.json");
        NumberField& field = editor.field("/keys/*/composed/placement/distance");
        // The range is 1,000 pixels long and cubic, so the 100th pixel is at a thousandth of it.
        type(field, "-3");
        QCOMPARE(field.value(), 1);
        drag(field, {10, 10}, {110, 10});
        QCOMPARE(field.value(), 11);
        drag(field, {10, 10}, {110, 10});
        QCOMPARE(field.value(), 81);
    }

    static void anyRoleCanBeTyped() {
        Editor editor;
        editor.openAsset("parry.shot.json");
        type(*editor.row("/keys/*/composed/aim/anchor/role").findChild<QComboBox*>(), "second victim");
        QCOMPARE(editor.shot().keys[0].composed.aim.anchor.role, "second victim");
        QCOMPARE(editor.preview.frame().shot.fault, ShotFault::MissingRole);
    }

    static void aFeatureThatIsOffIsOneLine() {
        const Editor editor;
        work(editor.row("/twoShot/enabled"));
        QCOMPARE(editor.summaryOver("/twoShot/enabled"), "Off");
        QVERIFY(!editor.row("/twoShot/playerSpot").isVisible());
        QVERIFY(!editor.row("/limits/comeRound").isVisible());
    }

    static void searchLooksInsideFolds() {
        Editor editor;
        QVERIFY(!editor.row("/limits/softness").isVisible());
        editor.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(editor.window.focusWidget(), "softness");
        QVERIFY(editor.row("/limits/softness").isVisible());
        QVERIFY(!editor.row("/limits/comeRound").isVisible());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.row("/limits/comeRound").isVisible());
    }

    static void shotPreviewIsNoEdit() {
        Editor editor;
        QTest::mouseClick(&editor.find<QToolButton>("more"), Qt::LeftButton);
        type(editor.find<NumberField>("targetHeight"), "5 m");
        QCOMPARE(editor.preview.posedPair().target().height, 500);
        QCOMPARE(editor.document.history().count(), 0);
        editor.canvas().setFocus();
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.preview.isPosed());
    }

    static void escapeTakesBackADragOfTheGap() {
        Editor editor;
        type(editor.find<NumberField>("gap"), "300");
        startDrag(editor.find<NumberField>("gap"), {60, 10}, {20, 10});
        QCOMPARE(editor.preview.shotPreview().gap, 260);
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.find<NumberField>("gap"), Qt::LeftButton);
        QCOMPARE(editor.preview.shotPreview().gap, 300);
    }

    static void theRingsWorkFromTheKeyboard() {
        Editor editor;
        editor.find<RingPicture>().setFocus();
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_Down);
        QCOMPARE(editor.preset().twoShot.targetSpot, Spot(0.105, 0.04));
        QCOMPARE(editor.preset().twoShot.playerSpot, Spot(-0.15, -0.125));
    }

    static void everyControlHasAnAccessibleName() {
        const Editor editor;
        for (const char* path : assetOfEachKind) {
            editor.openAsset(path);
            for (const QWidget* control : editor.window.findChildren<QWidget*>()) {
                const bool isOurs =
                    control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0 && !control->focusProxy();
                QVERIFY2(!isOurs || !control->accessibleName().isEmpty(), control->metaObject()->className());
            }
        }
    }

    static void noTwoActionsShareAShortcut() {
        const Editor editor;
        QSet<QKeySequence> taken;
        for (const QAction* action : editor.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys :
                 action->shortcutContext() == Qt::WindowShortcut ? action->shortcuts() : QList<QKeySequence>{}) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken.insert(keys);
            }
        }
    }

    static void theWindowFitsASmallScreen() {
        const Editor editor;
        for (const char* path : assetOfEachKind) {
            editor.openAsset(path);
            QVERIFY(QSize(1280, 680).expandedTo(editor.window.minimumSizeHint()) == QSize(1280, 680));
            QVERIFY(editor.find<AssetPage>().width() <=
                    editor.find<AssetPage>().parentWidget()->parentWidget()->width());
        }
    }
};

ADD_TO_SUITE(PanelTest);

} // namespace twoshot::test

#include "panel_test.moc"
