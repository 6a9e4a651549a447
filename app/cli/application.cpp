#include "app/cli/application.h"

#include "app/cli/console.h"
#include "app/window/commands/languages.h"

#include <QApplication>

#include <csignal>
#include <cstdlib>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace twoshot {
namespace {

void introduce() {
    QCoreApplication::setOrganizationName("Twoshot");
    QCoreApplication::setApplicationName("Twoshot");
    QCoreApplication::setApplicationVersion(TWOSHOT_VERSION);
    // Scripts read what the commands say, so that does not change with the machine's language.
    useLanguage(qEnvironmentVariable("TWOSHOT_LANGUAGE", "en"));
}

/// What is printed is UTF-8 with bare line feeds on every system.
void setUpConsole() {
#ifdef _WIN32
    for (FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    // The console is the shell's, and outlasts this program.
    static const UINT shells = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(shells); });
#endif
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
    introduce();
    setUpConsole();
#ifdef SIGXFSZ
    // A write past the limit on a file's size then fails with its reason, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

Application::~Application() = default;

void Application::openDisplay() {
    m_qt.reset();
    // Other systems always have a display, so there Qt's own words say better what went wrong.
    const QtMessageHandler defaults =
        qInstallMessageHandler(QSysInfo::kernelType() == "linux" ? explainMissingDisplay : nullptr);
    m_qt = std::make_unique<QApplication>(m_argc, m_argv);
    qInstallMessageHandler(defaults);
    introduce();
}

} // namespace twoshot
