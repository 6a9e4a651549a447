#pragma once

#include <QMenu>

namespace twoshot {

/// The list of shortcuts, read from the window's own menus, and the version.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QWidget* window);

private:
    void showControls();
    void showAbout();
};

} // namespace twoshot
