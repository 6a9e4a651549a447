#include "app/cli/commands.h"
#include "app/window/commands/languages.h"
#include "app/window/main_window.h"
#include "io/project/files.h"
#include "widgets/look/theme.h"

#include <QApplication>
#include <QFileInfo>

namespace twoshot {

Exit runEditor(const QString& path, Application& application) {
    if (!path.isEmpty() && !QFileInfo::exists(path)) {
        return report({{path, readFile(path).error.value_or(Issue{})}});
    }
    application.openDisplay();
    theme::apply();
    QGuiApplication::setDesktopFileName("twoshot");
    // A window is made in one language, so another takes a new one.
    std::optional<QString> wanted = path;
    useLanguage(qEnvironmentVariable("TWOSHOT_LANGUAGE", chosenLanguage()));
    while (wanted) {
        MainWindow window;
        window.show();
        wanted->isEmpty() ? window.resume() : window.open(*wanted);
        if (QApplication::exec() != 0) {
            return Exit::Failed;
        }
        wanted = window.pathToReopen();
        useLanguage(chosenLanguage());
    }
    return Exit::Fine;
}

} // namespace twoshot
