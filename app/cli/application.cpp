#include "app/cli/application.h"

#include "app/cli/console.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <cstdlib>

namespace twoshot {
namespace {

void installTranslation(QCoreApplication& application, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(&application);
    if (translator->load(QLocale(), name, "_", folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

void introduce(QCoreApplication& application) {
    QCoreApplication::setOrganizationName("Twoshot");
    QCoreApplication::setApplicationName("Twoshot");
    QCoreApplication::setApplicationVersion(TWOSHOT_VERSION);
    installTranslation(application, "twoshot", ":/i18n");
}

/// Qt reports a missing display with several warnings and an abort.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/) {
    if (type == QtFatalMsg) {
        printMessage(QCoreApplication::translate(
            "CommandLine", "twoshot: the editor and `render` need a display, and none could be opened. "
                           "On a machine without one, run it under `xvfb-run`."));
        std::_Exit(static_cast<int>(Exit::Failed));
    }
}

} // namespace

Application::Application(int& argc, char** argv)
    : m_argc(argc), m_argv(argv), m_qt(std::make_unique<QCoreApplication>(argc, argv)) {
    m_arguments = QCoreApplication::arguments().mid(1);
    introduce(*m_qt);
}

Application::~Application() = default;

void Application::openDisplay() {
    m_qt.reset();
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    m_qt = std::make_unique<QApplication>(m_argc, m_argv);
    qInstallMessageHandler(usual);
    introduce(*m_qt);
    installTranslation(*m_qt, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace twoshot
