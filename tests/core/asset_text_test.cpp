#include "core/assets/asset_text.h"
#include "core/assets/project_settings.h"
#include "core/editing/settings/setting_edits.h"
#include "core/editing/shot/retiming.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace twoshot::test {
namespace {

QByteArray fileOf(const char* kind, const QByteArray& body) {
    return json("{'format': 'twoshot.") + QByteArray(kind) + json("', 'version': 1,") + body + "}";
}

ParsedAsset parsed(const QByteArray& bytes) {
    return parseAsset(bytes.toStdString());
}

QString firstLineOf(const ParsedAsset& result) {
    return result.issues.empty()
               ? ""
               : issueLine("a", result.issues.front(), inEnglish(result.issues.front().message)).c_str();
}

} // namespace

class AssetTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void readsFilesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = fileOf("rig", json("'name': 'é 𝄞 // /* ,}', 'aspectPolicy': 'keepVertical'"));
        QTest::newRow("clean") << clean;
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + clean;
        QTest::newRow("comments and CRLF") << "// \"one\r\n/* two\r\n*/" + clean + "// three";
        QTest::newRow("trailing comma") << clean.chopped(1) + ", /* */ }";
        QTest::newRow("letter case") << QByteArray(clean).replace("keepVertical", "KEEPVERTICAL");
        QTest::newRow("1.0 for 1") << QByteArray(clean).replace(": 1,", ": 1.0,");
    }

    static void readsFilesAsPeopleSaveThem() {
        QFETCH(const QByteArray, bytes);
        const ParsedAsset result = parsed(bytes);
        QCOMPARE(firstLineOf(result), "");
        QCOMPARE(nameOf(*result.asset), "é 𝄞 // /* ,}");
        QCOMPARE(std::get<Rig>(*result.asset).aspectPolicy, AspectPolicy::KeepVertical);
        QCOMPARE(result.hadComments, bytes.startsWith("//") || bytes.endsWith("*/ }"));
    }

    static void namesThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("start");
        const auto row = [](const QByteArray& bytes, const char* start) { QTest::newRow(start) << bytes << start; };
        row("", "a: line 1, column 1: the file is empty");
        row("{\n  \"é\": 1 x", "a: line 2, column 10: not valid JSON");
        row("{\"a\": [1,", "a: line 1, column 10: the file ends");
        row("{\n<<<<<<< HEAD\n}", "a: line 2, column 1: a merge conflict");
        row("{\"a\": 1e999}", "a: line 1, column 7: the number 1e999 is too large");
        row("{\"a\": \"\xE9t\xE9\"}", "a: line 1, column 9: this text is not Unicode");
        row("{\"a\": [,]}", "a: line 1, column 8: not valid JSON");
        row("{\"a\": True}", "a: line 1, column 7: not valid JSON at True;");
        row(QByteArray(100, '['), "a: /0/0/0/0");
        row(QByteArray("{\0}\0", 4), "a: line 1, column 2: a zero byte; this is not UTF-8");
        row("{} /* open", "a: line 1, column 4: not valid JSON");
        row("[]", "a: the file must hold one group");
        row(json("{'version': 1}"), "a: /format: the format is missing");
        row(json("{'format': 'twoshot.rig', 'version': 2}"), "a: /version: version 2 is from a newer Twoshot");
        row(fileOf("rig", json("'thirdPerson': {'armLength': 1, 'armLength': 2}")),
            "a: /thirdPerson/armLength: this key is given twice");
        row(fileOf("rig", json("'fieldOfView': 'wide'")),
            "a: /fieldOfView: \"wide\" is not a number; give one from 5° to 170°");
        row(fileOf("rig", json("'view': 'fps'")), "a: /view: \"fps\" is not one of: thirdPerson");
        row(fileOf("lockon", json("'twoShot': {'playerSpot': [0, 0.6]}")),
            "a: /twoShot/playerSpot/1: 0.6 is out of range; it must be from -0.5 to 0.5");
        row(fileOf("lockon", json("'limits': {'minPitch': 30}")),
            "a: /limits/minPitch: the lowest tilt, 30°, is above the highest, 25°");
        row(fileOf("shot", json("'keys': [{}]")), "a: /keys: the list of keys holds 1; it must hold from 2 to 100000");
        row(fileOf("shot", json("'keys': [{'time': 1}, {'time': 2}]")), "a: /keys/0/time: the first key is at 1 s");
        row(fileOf("shot", json("'keys': [{}, {'time': 2}, {'time': 2}]")), "a: /keys/2/time: 2 s is not later");
        row(fileOf("shot", json("'keys': [{}, {'time': 1, 'marker': 'hit'}]")),
            "a: /keys/1/marker: the shot has no marker");
        row(fileOf("shot", json("'keys': [{'composed': {'placement': {'distance': 0}}}, {'time': 1}]")),
            "a: /keys/0/composed/placement/distance: 0 is out of range");
        row(fileOf("shot", json("'keys': [{'composed': {'aim': {'anchor': {'kind': 'centre'}}}}, {'time': 1}]")),
            "a: /keys/0/composed/aim/anchor/roles: this kind of anchor needs");
        row(fileOf("fight", json("'actors': [{'id': 'hero'}]")), "a: /actors: a fight needs an actor");
        row(fileOf("fight", json("'actors': [{'id': 'player'}, {'id': 'player'}]")), "a: /actors/1/id: another actor");
        row(fileOf("fight", json("'actors': [{'id': 'player'}], 'events': [{'do': 'lockOn', 'target': 'x'}]")),
            "a: /events/0/target: \"x\" cannot be locked");
    }

    static void namesThePlaceAndTheCause() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, start);
        const ParsedAsset result = parsed(bytes);
        QVERIFY(!result.asset);
        QCOMPARE(firstLineOf(result).left(start.size()), start);
    }

    static void anUnknownKeyWarnsAndSurvives() {
        const ParsedAsset result =
            parsed(fileOf("lockon", json("'limits': {'comeRuond': 3}, 'id': 12345678901234567891")));
        QCOMPARE(result.issues.size(), 2U);
        QCOMPARE(result.issues.back().pointer, "/limits/comeRuond");
        QCOMPARE(result.issues.back().message.arguments.front(), "comeRound");
        const std::string saved = assetText(*result.asset);
        QVERIFY(saved.find("\"lowTargetPitch\": -20,\n    \"comeRuond\": 3\n") != std::string::npos);
        QVERIFY(saved.ends_with("\"id\": 12345678901234567891\n}\n"));
    }

    static void anUnknownKeyMovesWithItsRow() {
        const ParsedAsset result =
            parsed(fileOf("shot", json("'keys': [{}, {'time': 1, 'rotation': {'note': 'x'}}, {'time': 2}]")));
        const Shot moved = movePicks(std::get<Shot>(*result.asset), {{1}}, 2).shot;
        QCOMPARE(parseAsset(assetText(moved)).issues.front().pointer, "/keys/2/rotation/note");
    }

    static void oneEditChangesOneLine() {
        Asset shot = templateOf(AssetKind::Shot);
        const QStringList before = QString::fromStdString(assetText(shot)).split('\n');
        QVERIFY(!setValue(shot, "/keys/1/position/0", 0.1 + 0.2));
        QStringList changed = QString::fromStdString(assetText(shot)).split('\n');
        QCOMPARE(changed.size(), before.size());
        changed.removeIf([&](const QString& line) { return before.contains(line); });
        QCOMPARE(changed.size(), 1);
        QVERIFY(changed.front().contains("[0.30000000000000004, 480, 140]"));
    }

    static void theStarterFilesAreAsASaveWritesThem() {
        QDirIterator files(TWOSHOT_SOURCE_DIR "/resources/starter", QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            const QByteArray bytes = contentOf(files.next());
            if (files.fileName() == "twoshot.project.json") {
                QCOMPARE(projectText(parseProject(bytes.toStdString()).settings.value()), bytes.toStdString());
                continue;
            }
            QCOMPARE(firstLineOf(parsed(bytes)), "");
            QCOMPARE(assetText(*parsed(bytes).asset), bytes.toStdString());
        }
    }

    static void aDamagedFileIsReadWhollyOrRefused() {
        const QByteArray whole = contentOf(TWOSHOT_SOURCE_DIR "/resources/starter/fights/giant.fight.json");
        const QByteArray letters("\"\\/*,:[]{}-e9\0\xFF", 15);
        Dice dice(1);
        for (int round = 0; round < 1500; ++round) {
            QByteArray damaged = whole;
            damaged[static_cast<int>(dice.between(0, static_cast<double>(whole.size())))] =
                letters[round % letters.size()];
            const ParsedAsset result = parsed(damaged);
            QCOMPARE(result.asset.has_value(), firstError(result.issues) == nullptr);
            QVERIFY(!result.asset || parseAsset(assetText(*result.asset)).asset == result.asset);
        }
    }
};

ADD_TO_SUITE(AssetTextTest);

} // namespace twoshot::test

#include "asset_text_test.moc"
