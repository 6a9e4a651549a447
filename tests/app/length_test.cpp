#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QFileInfo>

namespace twoshot::test {
namespace {

/// With that much address space and processor time.
Finished runWithin(int megabytes, int seconds, const QStringList& arguments) {
    const QString limits =
        QStringLiteral("ulimit -v %1; ulimit -t %2; exec \"$@\" >/dev/null").arg(megabytes * 1024).arg(seconds);
    return runProgram("/bin/sh", QStringList{"-c", limits, "sh", twoshotProgram()} + arguments);
}

QByteArray crowdFor(int seconds, int actors) {
    QByteArray text = "'duration': " + QByteArray::number(seconds) + ", 'actors': [{'id': 'player'}";
    for (int i = 1; i < actors; ++i) {
        text += QStringLiteral(
                    ", {'id': 'a%1', 'path': [{'position': [%1, 700, 0]}, {'time': %2, 'position': [900, %1, 0]}]}")
                    .arg(i)
                    .arg(seconds)
                    .toUtf8();
    }
    return text + ']';
}

} // namespace

class LengthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void whatIsTooLargeIsRefusedBeforeItIsPlayed() {
        const Studio studio;
        studio.write("a.fight.json", "fight", crowdFor(200, 250));
        VERIFY_SAYS(runWithin(500, 3, {"export", studio.project(), "--to", "unity", "--traces", "-o", studio.game()}),
                    1, "a.fight.json: /duration: its trace would be too large");
        QVERIFY(!QFileInfo::exists(studio.game()));
        studio.write("a.fight.json", "fight", crowdFor(3600, 1));
        VERIFY_SAYS(runWithin(500, 3,
                              {"export", studio.project("a.fight.json"), "--to", "usd", "--fps", "1000", "-o",
                               studio.beside("a.usda")}),
                    1, "3600001 frames");
    }

    static void playingHoldsNoFrames() {
        const Studio studio;
        studio.write("a.fight.json", "fight", crowdFor(600, 2));
        VERIFY_SAYS(runWithin(400, 120, {"play", studio.project("a.fight.json"), "--fps", "1000"}), 0, "");
    }
};

ADD_TO_SUITE(LengthTest);

} // namespace twoshot::test

#include "length_test.moc"
