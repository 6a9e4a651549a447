#include "tests/support/suite.h"

#include <QTemporaryDir>

int main(int argc, char** argv) {
    // The trash that deleted assets go to is then the test's own.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    // On Windows the report would go to a debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    const QCoreApplication application(argc, argv);
    return twoshot::test::runSuite(QCoreApplication::arguments());
}
