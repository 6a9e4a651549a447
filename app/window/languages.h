#pragma once

#include <QMenu>

namespace twoshot {

/// Puts a language in force for all that is made from now on. An empty code is the system's, and English stands in for
/// any that there is no catalogue of.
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
