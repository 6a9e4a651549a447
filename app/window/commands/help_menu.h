#pragma once

#include <QMenu>

namespace twoshot {

/// The manual, the list of shortcuts, read from the window's own menus, and the version.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QWidget* window);

private:
    void showManual();
    void showControls();
    void showAbout();

    QWidget* m_manual = nullptr;
};

} // namespace twoshot
