#include "core/settings/access.h"
#include "tests/support/editor.h"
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

constexpr std::array assetOfEachKind{"duel.lockon.json", "finisher.shot.json", "hero.rig.json", "duel.fight.json"};

SettingRow& rowFor(const Editor& editor, const QString& pattern) {
    return *editor.find<AssetPage>().findChild<SettingRow*>(pattern);
}

QString summaryOver(const Editor& editor, const QString& pattern) {
    const QWidget* box = &rowFor(editor, pattern);
    while (!qobject_cast<const FeatureBox*>(box)) {
        box = box->parentWidget();
    }
    return box->findChild<QLabel*>("summary")->text();
}

/// Changes a row's value as a user would, with whatever control it has. False when it has none.
bool work(SettingRow& row) {
    if (auto* box = row.findChild<QCheckBox*>()) {
        QTest::mouseClick(box, Qt::LeftButton);
    } else if (auto* field = row.findChild<NumberField*>()) {
        drag(*field, {10, 10}, {16, 10});
    } else if (auto* list = row.findChild<QComboBox*>()) {
        QTest::keyClick(list, list->currentIndex() == 0 ? Qt::Key_Down : Qt::Key_Up);
    } else if (auto* words = row.findChild<QLineEdit*>()) {
        type(*words, "ogre");
    } else if (auto* add = row.findChild<QToolButton*>("add")) {
        QTest::mouseClick(add, Qt::LeftButton);
    } else {
        return false;
    }
    return true;
}

} // namespace

class PanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everySettingHasExactlyOneRow() {
        const Editor editor;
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
        for (const char* path : assetOfEachKind) {
            editor.openAsset(path);
            const Asset before = *editor.document.asset();
            for (SettingRow* row : editor.find<AssetPage>().findChildren<SettingRow*>()) {
                // The first key's time and the player's id may not change, and only the second event plays a shot.
                std::string pointer = row->binding().entry().pattern;
                std::ranges::replace(pointer, '*', '1');
                if (row->setting().refersTo == Reference::Actor) {
                    continue;
                }
                editor.document.reveal(path, pointer);
                QVERIFY2(row->isVisible(), pointer.c_str());
                if (!work(*row)) {
                    QCOMPARE(row->setting().options.size(), 1U);
                    continue;
                }
                QVERIFY2(valueAt(settingsOf(*editor.document.asset()), pointer) != valueAt(settingsOf(before), pointer),
                         pointer.c_str());
                editor.trigger("undo");
                QVERIFY2(*editor.document.asset() == before, pointer.c_str());
            }
        }
    }

    static void anEventsTargetIsChosenFromTheActors() {
        Editor editor;
        editor.openAsset("giant.fight.json");
        QTest::mouseClick(rowFor(editor, "/actors").findChild<QToolButton*>("add"), Qt::LeftButton);
        QVERIFY(work(rowFor(editor, "/events/*/target")));
        QCOMPARE(editor.document.assetAs<Fight>()->events[0].target, "enemy2");
        QVERIFY(!rowFor(editor, "/events/*/shot").isVisible());
    }

    static void aNumberIsTypedMarkedAndReset() {
        Editor editor;
        auto* reset = rowFor(editor, "/limits/maxArmLength").findChild<QToolButton*>("reset");
        QVERIFY(!reset->isVisible());
        type(editor.field("/limits/maxArmLength"), "7,5 m + 20");
        QCOMPARE(editor.preset().limits.maxArmLength, 770);
        QCOMPARE(editor.field("/limits/maxArmLength").text(), "770 cm");
        QCOMPARE(summaryOver(editor, "/limits/comeRound"), "Round 60°, tilt -35° to 25°, back to 7.7 m");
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

    static void aFeatureThatIsOffIsOneLine() {
        const Editor editor;
        work(rowFor(editor, "/twoShot/enabled"));
        QCOMPARE(summaryOver(editor, "/twoShot/enabled"), "Off");
        QVERIFY(!rowFor(editor, "/twoShot/playerSpot").isVisible());
        QVERIFY(!rowFor(editor, "/limits/comeRound").isVisible());
    }

    static void anUntickedOverrideShowsTheRigsValue() {
        Editor editor;
        editor.document.reveal("duel.lockon.json", "/camera/armLength");
        work(rowFor(editor, "/camera/armLength"));
        QVERIFY(!editor.preset().camera.armLength);
        QCOMPARE(editor.field("/camera/armLength").text(), "350 cm");
        QVERIFY(!editor.field("/camera/armLength").isEnabled());
    }

    static void searchLooksInsideFolds() {
        Editor editor;
        QVERIFY(!rowFor(editor, "/limits/softness").isVisible());
        editor.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(editor.window.focusWidget(), "softness");
        QVERIFY(rowFor(editor, "/limits/softness").isVisible());
        QVERIFY(!rowFor(editor, "/limits/comeRound").isVisible());
        editor.press(Qt::Key_Escape);
        QVERIFY(rowFor(editor, "/limits/comeRound").isVisible());
    }

    static void shotPreviewIsNoEdit() {
        Editor editor;
        type(editor.find<NumberField>("targetHeight"), "5 m");
        QCOMPARE(editor.preview.posedPair().target.height, 500);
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

const bool added = addToSuite<PanelTest>();

} // namespace twoshot::test

#include "panel_test.moc"
