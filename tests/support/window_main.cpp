#include "tests/support/suite.h"
#include "widgets/look/theme.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Settings and the trash are then the test's own.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toUtf8());
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Twoshot");
    QApplication::setApplicationName("Twoshot");
    QLocale::setDefault(QLocale::c());
    twoshot::theme::apply();
    return twoshot::test::runSuite(QApplication::arguments());
}
