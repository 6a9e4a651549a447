#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace twoshot::test {
namespace {

QByteArray assetWith(const char* kind, const QByteArray& members) {
    return json("{'format': 'twoshot.") + kind + json("', 'version': 1, ") + members + '}';
}

QByteArray listOf(const char* key, int count, const char* row) {
    QByteArray rows;
    for (int index = 0; index < count; ++index) {
        rows += json(row).replace('#', QByteArray::number(index / 30.0, 'g', 10)) + ',';
    }
    return json(key) + ": [" + rows + ']';
}

/// The system ends it at 1 GB of memory, or at 2 s of its own work, which other programs do not add to.
Finished checkOnALeash(const QByteArray& content) {
    const QTemporaryDir folder;
    writeContent(folder.filePath("a.json"), content);
    return runProgram("prlimit", {"--as=1000000000", "--cpu=2", twoshotProgram(), "check", folder.filePath("a.json")});
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void inputPastALimitIsRefusedCheaply_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("limit");
        const char* key = "{'time': #, 'position': [-300, 120, 150], 'rotation': {'pitch': -5, 'yaw': -20, 'roll': 0}}";
        QTest::newRow("size") << assetWith("rig", QByteArray(129 << 20, ' ')) << "128 MB";
        QTest::newRow("nesting") << assetWith("rig", json("'a': ") + QByteArray(64, '[') + QByteArray(64, ']')) << "64";
        QTest::newRow("endless nesting") << QByteArray(10 << 20, '[') << "64";
        QTest::newRow("endless values") << QByteArray(100 << 20, '[') << "20000000";
        QTest::newRow("a long list") << assetWith("rig", json("'a': [") + QByteArray("0,").repeated(5'000'000) + ']')
                                     << "/a: this list holds more than the 1000000";
        QTest::newRow("keys") << assetWith("shot", listOf("'keys'", 100'001, key)) << "100000";
        QTest::newRow("many keys") << assetWith("shot", listOf("'keys'", 900'000, key)) << "100000";
        QTest::newRow("empty keys") << assetWith("shot",
                                                 json("'keys': [") + QByteArray("{},").repeated(30'000'000) + ']')
                                    << "20000000";
        QTest::newRow("actors") << assetWith("fight", listOf("'actors'", 257, "{'id': '#'}")) << "256";
        QTest::newRow("duration") << assetWith("fight", json("'actors': [{'id': 'player'}], 'duration': 3601"))
                                  << "3600";
        QTest::newRow("coordinate") << assetWith("shot", json("'keys': [{'position': [0, 100000001, 0]}]"))
                                    << "/keys/0/position/1";
    }

    static void inputPastALimitIsRefusedCheaply() {
        QFETCH(QByteArray, content);
        QFETCH(QString, limit);
        const Finished check = checkOnALeash(content);
        QCOMPARE(check.exitCode, 1);
        QVERIFY2(check.messages.contains("a.json: ") && check.messages.contains(limit), qPrintable(check.messages));
    }

    static void inputAtTheLimitsIsTaken() {
        const QTemporaryDir folder;
        const QByteArray deep = json(", 'a': ") + QByteArray(63, '[') + QByteArray(63, ']');
        const QByteArray actors = listOf("'actors'", 256, "{'id': '#'}").replace(json("'0'"), json("'player'"));
        writeContent(folder.filePath("a.fight.json"), assetWith("fight", actors + json(", 'duration': 3600") + deep));
        writeContent(folder.filePath("a.shot.json"),
                     assetWith("shot", listOf("'keys'", 100'000, "{'time': #, 'position': [1e8, 0, 0]}")));
        const Finished check = runTwoshot({"check", folder.path()});
        QVERIFY2(check.exitCode == 0, qPrintable(check.messages));
    }
};

ADD_TO_SUITE(LimitsTest);

} // namespace twoshot::test

#include "limits_test.moc"
