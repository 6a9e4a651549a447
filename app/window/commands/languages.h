#pragma once

#include <QMenu>

namespace twoshot {

/// Sets the language for all widgets made from now on. An empty code means the system's. English is used if there is no
/// catalogue.
void useLanguage(const QString& code);

/// What the menu was last set to.
QString chosenLanguage();

class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* window);

Q_SIGNALS:
    void languageChosen();
};

} // namespace twoshot
