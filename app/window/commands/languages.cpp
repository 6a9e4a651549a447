#include "app/window/commands/languages.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace twoshot {
namespace {

constexpr const char* languageKey = "language";

struct Language {
    const char* code;
    /// In that language, so that it can be found from any other.
    const char* name;
};

constexpr std::array languages{Language{"en", "English"}, Language{"de", "Deutsch (von einem KI-Modell übersetzt)"},
                               Language{"ja", "日本語（AI モデルによる翻訳）"}};

/// The first of the user's languages that there is a catalogue of.
QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const Language& language : languages) {
            if (wanted.section('-', 0, 0) == language.code) {
                return language.code;
            }
        }
    }
    return languages.front().code;
}

QString languageFor(const QString& code) {
    return code.isEmpty() ? systemLanguage() : code;
}

} // namespace

void useLanguage(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString language = languageFor(code);
    application->setProperty(languageKey, language);
    for (const QString& catalogue :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/i18n/twoshot_")}) {
        if (auto* translator = new QTranslator(application); translator->load(catalogue + language)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

QString chosenLanguage() {
    return QSettings().value(languageKey).toString();
}

LanguageMenu::LanguageMenu(QWidget* window) : QMenu(tr("Language"), window) {
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& code, const QString& name) {
        QAction* action = group->addAction(addAction(name));
        action->setObjectName("language_" + code);
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
        connect(action, &QAction::triggered, this, [this, code] {
            QSettings().setValue(languageKey, code);
            if (QCoreApplication::instance()->property(languageKey) != languageFor(code)) {
                Q_EMIT languageChosen();
            }
        });
    };
    add({}, tr("As The System"));
    addSeparator();
    for (const Language& language : languages) {
        add(language.code, language.name);
    }
}

} // namespace twoshot
