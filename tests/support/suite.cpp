#include "tests/support/suite.h"

#include <QDir>
#include <QFile>

namespace twoshot::test {
namespace {

std::vector<TestMaker>& makers() {
    static std::vector<TestMaker> all;
    return all;
}

} // namespace

bool addToSuite(TestMaker maker) {
    makers().push_back(maker);
    return true;
}

int runSuite(QStringList arguments) {
    const QString only = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
    int classesRun = 0;
    int failures = 0;
    for (const TestMaker make : makers()) {
        const std::unique_ptr<QObject> test = make();
        if (QString(test->metaObject()->className()).endsWith(only)) {
            failures += QTest::qExec(test.get(), arguments);
            ++classesRun;
        }
    }
    return classesRun > 0 && failures == 0 ? 0 : 1;
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeContent(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

} // namespace twoshot::test
