#include "core/assets/asset_text.h"
#include "core/assets/inheritance.h"
#include "core/editing/settings/setting_edits.h"
#include "core/settings/access.h"
#include "core/settings/outline.h"
#include "tests/support/presets.h"
#include "tests/support/reference.h"
#include "tests/support/rigs.h"
#include "tests/support/schemas.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

#include <set>

namespace twoshot::test {
namespace {

/// An asset of the kind with a row in every list.
Asset filledAsset(AssetKind kind) {
    if (kind == AssetKind::LockOn) {
        return presetsOfEveryKind().front();
    }
    if (kind == AssetKind::Shot) {
        return shotsOfEveryKind().front();
    }
    if (kind == AssetKind::Rig) {
        return rigsOfEveryKind().front();
    }
    if (kind == AssetKind::Character) {
        return characterWithEverything();
    }
    return kind == AssetKind::Fight ? fightWithEverything() : templateOf(kind);
}

std::string firstRowOf(std::string pattern) {
    std::ranges::replace(pattern, '*', '0');
    return pattern;
}

/// A value of the setting's type, within its range, that differs from `value`.
Json another(const OutlineEntry& entry, const Json& value) {
    const Range& range = entry.setting->range;
    const double number = range.min + (range.max - range.min) * 0.37;
    switch (entry.kind) {
    case FieldKind::Flag:
        return !*value.flag();
    case FieldKind::Words:
        return "Coup de \"grâce\"\n必殺";
    case FieldKind::Vector:
        return Json::Array(value.array()->size(), number);
    case FieldKind::Choice: {
        const std::span options = entry.setting->options;
        return std::string(options.back().key == *value.text() ? options.front().key : options.back().key);
    }
    default:
        return number;
    }
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyRowIsWholeAndItsOwn() {
        for (const AssetKind kind : assetKinds) {
            std::set<std::string> patterns;
            for (const OutlineEntry& entry : outlineOf(tableOf(kind))) {
                QVERIFY2(patterns.insert(entry.pattern).second, entry.pattern.c_str());
                QVERIFY2(entry.feature && entry.feature->heading && entry.feature->summary, entry.pattern.c_str());
                QVERIFY2(*entry.setting->label.source && *entry.setting->tip.source, entry.pattern.c_str());
                if (const double* number = entry.defaultValue.number()) {
                    QVERIFY2(entry.setting->range.contains(*number), entry.pattern.c_str());
                }
            }
        }
    }

    // Two rows bound to one member would change together.
    static void writingOneSettingChangesNoOther() {
        for (const AssetKind kind : assetKinds) {
            const Asset before = filledAsset(kind);
            std::vector<OutlineEntry> entries = outlineOf(tableOf(kind));
            std::erase_if(entries, [](const OutlineEntry& entry) { return entry.kind == FieldKind::List; });
            for (const OutlineEntry& written : entries) {
                Asset after = before;
                const std::string target = firstRowOf(written.pattern);
                const Json value = another(written, *valueAt(settingsOf(before), target));
                QVERIFY(writeValueAt(settingsOf(after), target, value).empty());
                for (const OutlineEntry& read : entries) {
                    const std::string pointer = firstRowOf(read.pattern);
                    const Json expected = pointer == target ? value : *valueAt(settingsOf(before), pointer);
                    QVERIFY2(valueAt(settingsOf(after), pointer) == expected, (target + " and " + pointer).c_str());
                }
            }
        }
    }

    static void everyValidChangeSurvivesASave() {
        int saved = 0;
        for (const AssetKind kind : assetKinds) {
            for (const OutlineEntry& entry : outlineOf(tableOf(kind))) {
                Asset asset = filledAsset(kind);
                const std::string pointer = firstRowOf(entry.pattern);
                if (entry.kind != FieldKind::List &&
                    !setValue(asset, pointer, another(entry, *valueAt(settingsOf(asset), pointer)))) {
                    restate(asset, filledAsset(kind), nullptr);
                    QVERIFY2(parseAsset(assetText(asset)).asset == asset, pointer.c_str());
                    ++saved;
                }
            }
        }
        QVERIFY(saved > 160);
    }

    static void everyRangeIsEnforced() {
        for (const AssetKind kind : assetKinds) {
            const Asset before = filledAsset(kind);
            for (const OutlineEntry& entry : outlineOf(tableOf(kind))) {
                if (entry.kind != FieldKind::Number && entry.kind != FieldKind::Override &&
                    entry.kind != FieldKind::Vector) {
                    continue;
                }
                const std::string pointer = firstRowOf(entry.pattern) + (entry.kind == FieldKind::Vector ? "/1" : "");
                for (const double outside :
                     {entry.setting->range.min - 0.001, entry.setting->range.max + 0.001, double{NAN}}) {
                    Asset asset = before;
                    if (entry.setting->clamps && !std::isnan(outside)) {
                        QVERIFY(!setValue(asset, pointer, outside) &&
                                entry.setting->range.contains(*valueAt(settingsOf(asset), pointer)->number()));
                        continue;
                    }
                    // A file holds only the values of a bare list's rows, so an error leaves out their key.
                    QString inTheFile = QString::fromStdString(pointer);
                    inTheFile.replace("zoomLevels/0/distance", "zoomLevels/0").replace("points/0/position", "points/0");
                    QCOMPARE(setValue(asset, pointer, outside).value_or(Issue{}).pointer.c_str(), inTheFile);
                    QVERIFY(asset == before);
                }
            }
        }
    }

    // A default, once released, stays: an omitted key would otherwise change its meaning.
    static void defaultsAreTheFileFormats() {
        const ParsedAsset preset = parseAsset(
            json("{ 'format': 'twoshot.lockon', 'version': 1, "
                 "'twoShot': { 'enabled': true, 'playerSpot': [-0.15, -0.12], 'targetSpot': [0.1, 0.04] }, "
                 "'timing': { 'framingBlendTime': 0.4, 'timeFollowsTheTurn': true, 'turningAt': 90, 'noLongerThan': "
                 "1.4, 'blendTime': 0.5 }, 'follow': { 'enabled': true }, 'dynamics': { 'enabled': true, "
                 "'maxTurnRate': 200 }, "
                 "'limits': { 'comeRound': 60, 'minPitch': -35, 'maxPitch': 25, 'softness': 5, 'closeRange': 150, "
                 "'maxArmLength': 900 } }")
                .toStdString());
        QVERIFY(preset.asset == Asset(LockOnPreset{}));
        const ParsedAsset rig = parseAsset(
            json("{ 'format': 'twoshot.rig', 'version': 1, 'view': 'thirdPerson', "
                 "'fieldOfView': 90, 'aspectPolicy': 'keepHorizontal', "
                 "'thirdPerson': { 'armLength': 350, 'socketOffset': [0, 40, 60], 'positionLagSpeed': 10 } }")
                .toStdString());
        QVERIFY(rig.asset == Asset(Rig{}));
    }

    static void theSchemasAreUpToDate() {
        for (const auto& [name, text] : schemaFiles()) {
            const QString path = TWOSHOT_SOURCE_DIR "/resources/schemas/" + QString::fromStdString(name);
            QVERIFY2(contentOf(path).toStdString() == text, "Run ./dev docs");
        }
    }

    static void theReferenceIsUpToDate() {
        QVERIFY2(contentOf(TWOSHOT_SOURCE_DIR "/docs/settings.md").toStdString() == settingsReference(),
                 "Run ./dev docs");
    }
};

ADD_TO_SUITE(SettingsTest);

} // namespace twoshot::test

#include "settings_test.moc"
