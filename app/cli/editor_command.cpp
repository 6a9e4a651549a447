#include "app/cli/commands.h"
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
    MainWindow window;
    window.show();
    if (!path.isEmpty()) {
        window.open(path);
    }
    return QApplication::exec() == 0 ? Exit::Fine : Exit::Failed;
}

} // namespace twoshot
