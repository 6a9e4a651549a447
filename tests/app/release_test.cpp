// The two promises: what a release saved still opens, and what was written against it still builds and runs.

#include "core/assets/asset.h"
#include "core/base/json_writer.h"
#include "core/settings/outline.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QLibrary>
#include <QRegularExpression>

namespace twoshot::test {
namespace {

QDir released() {
    return {TWOSHOT_SOURCE_DIR "/tests/data/version-1"};
}

/// Each constant, type and function of a C header, and each member with its place in its struct.
QStringList declarationsIn(QString header) {
    header.remove(
        QRegularExpression(R"(/\*.*?\*/|^#(?!define TWOSHOT_UNSET).*?$|extern "C" \{)",
                           QRegularExpression::DotMatchesEverythingOption | QRegularExpression::MultilineOption));
    header = header.simplified();
    QStringList found;
    for (const auto& one : QRegularExpression(R"(TWOSHOT_\w+ (= [^,}]*[^,} ]|\(.*?\))|(TWOSHOT_API|typedef)[^;{]*;)")
                               .globalMatch(header)) {
        found.append(one.captured());
    }
    for (const auto& one : QRegularExpression(R"(struct (\w+) \{(.*?); \})").globalMatch(header)) {
        int place = 0;
        for (const QString& member : one.captured(2).split(';')) {
            found.append(one.captured(1) + ' ' + QString::number(place++) + member);
        }
    }
    return found;
}

} // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void itsFilesOpenWhole() {
        const Finished check = runTwoshot({"check", released().path()});
        QCOMPARE(check.exitCode, 0);
        QVERIFY2(!check.messages.contains("warning"), qPrintable(check.messages));
    }

    static void itsFilesPlayToTheSamePoses() {
        const QFileInfoList takes = released().entryInfoList({"*.csv"});
        QVERIFY(takes.size() >= 3);
        for (const QFileInfo& take : takes) {
            const QString asset = released().filePath(take.completeBaseName() + ".json");
            const QList<QStringList> then = Finished{0, contentOf(take.filePath()), {}}.rows();
            const QList<QStringList> now = runTwoshot({"play", asset, "--fps", "5"}).rows();
            QCOMPARE(now.size(), then.size());
            for (qsizetype row = 0; row < then.size(); ++row) {
                for (qsizetype column = 0; column < then[row].size(); ++column) {
                    bool isANumber = false;
                    const double wanted = then[row][column].toDouble(&isANumber);
                    const QString cell = now[row].value(column);
                    QVERIFY2(isANumber ? std::abs(cell.toDouble() - wanted) <= 1e-3 : cell == then[row][column],
                             qPrintable(take.fileName() + ": " + now[row].join(',')));
                }
            }
        }
    }

    static void itsSettingsKeepTheirDefaultsAndAllowWhatTheyDid() {
        QMap<QString, OutlineEntry> today;
        for (const AssetKind kind : assetKinds) {
            for (const OutlineEntry& entry : outlineOf(tableOf(kind))) {
                today[QString::fromStdString(std::string(namesOf(kind).format) + entry.pattern)] = entry;
            }
        }
        const QStringList rows = QString(contentOf(released().filePath("settings.tsv"))).split('\n').mid(1);
        QVERIFY(rows.size() > 500);
        for (const QString& row : rows.first(rows.size() - 1)) {
            const QStringList cells = row.split('\t');
            QVERIFY2(today.contains(cells[0]), qPrintable(row));
            const OutlineEntry& entry = today[cells[0]];
            const auto parsed = [](const QByteArray& value) { return QJsonDocument::fromJson('[' + value + ']'); };
            // An event that gives no blend has its shot's, and a shot of that release has the default one.
            const bool isShotsBlend = cells[0].startsWith("twoshot.fight/events/*/blend") &&
                                      entry.kind == FieldKind::Override && cells[1] != "null";
            const ShotPlaying playing = playingOf({}, {});
            const Json inForce =
                isShotsBlend ? Json(cells[0].endsWith("In") ? playing.blendIn : playing.blendOut) : entry.defaultValue;
            QVERIFY2(parsed(toLine(inForce).c_str()) == parsed(cells[1].toUtf8()), qPrintable(row));
            for (const QString& allowed : cells[2].split(' ', Qt::SkipEmptyParts)) {
                QVERIFY2(entry.kind == FieldKind::Choice
                             ? std::ranges::count(entry.setting->options, allowed.toStdString(), &Option::key) == 1
                             : entry.setting->range.contains(allowed.toDouble()),
                         qPrintable(row));
            }
        }
    }

    static void itsCInterfaceIsAllStillThere() {
        const QStringList today = declarationsIn(contentOf(TWOSHOT_SOURCE_DIR "/core/capi/twoshot.h") +
                                                 contentOf(TWOSHOT_SOURCE_DIR "/io/live/twoshot_live.h"));
        const QStringList then = declarationsIn(contentOf(released().filePath("interface.txt")));
        QVERIFY(then.size() > 450);
        QLibrary runtime(TWOSHOT_RUNTIME_LIBRARY);
        QLibrary live(TWOSHOT_LIVE_LIBRARY);
        for (const QString& declaration : then) {
            QVERIFY2(today.contains(declaration), qPrintable(declaration));
            const QByteArray name = QRegularExpression(R"(twoshot_\w+)").match(declaration).captured().toUtf8();
            QVERIFY2(name.isEmpty() || runtime.resolve(name) || live.resolve(name), name);
        }
    }

    static void aMemberThatMovesIsNoticed() {
        const QStringList before = declarationsIn("typedef struct A { int a; double b[3]; } A;");
        QCOMPARE(before.size(), 2);
        QCOMPARE(declarationsIn("typedef struct A { int a; /* b; */ double b[3]; int c; } A;").first(2), before);
        QVERIFY(!declarationsIn("typedef struct A { int a; int c; double b[3]; } A;").contains(before.back()));
    }
};

ADD_TO_SUITE(ReleaseTest);

} // namespace twoshot::test

#include "release_test.moc"
