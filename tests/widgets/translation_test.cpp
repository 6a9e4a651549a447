#include "app/window/commands/languages.h"
#include "core/settings/outline.h"
#include "tests/support/editor.h"
#include "tests/support/program.h"

#include <QAccessible>
#include <QAction>
#include <QLabel>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

namespace twoshot::test {
namespace {

using Source = std::pair<QString, QString>;

/// The translations in a committed catalogue, by context and source. An unfinished one is empty.
QMap<Source, QString> catalogueOf(const QString& language) {
    QXmlStreamReader file(contentOf(TWOSHOT_SOURCE_DIR "/translations/twoshot_" + language + ".ts"));
    QMap<Source, QString> catalogue;
    Source source;
    while (!file.atEnd()) {
        if (file.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (file.name() == u"name") {
            source.first = file.readElementText();
        } else if (file.name() == u"source") {
            source.second = file.readElementText();
        } else if (file.name() == u"translation") {
            catalogue[source] = file.attributes().isEmpty() ? file.readElementText() : QString();
        }
    }
    return catalogue;
}

QSet<QString> slotsIn(const QString& text) {
    QSet<QString> found;
    for (const auto& slot : QRegularExpression("%\\d").globalMatch(text)) {
        found.insert(slot.captured());
    }
    return found;
}

/// Puts a mark before every text that the committed catalogue lists.
class MarkingTranslator final : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*n*/) const override {
        return m_listed.contains({context, source}) ? "¤" + QString(source) : QString();
    }

private:
    QMap<Source, QString> m_listed = catalogueOf("en");
};

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QCoreApplication::installTranslator(&m_translator); }
    void cleanupTestCase() { QCoreApplication::removeTranslator(&m_translator); }

    static void everyRowReachesTheCatalogue() {
        for (const AssetKind kind : assetKinds) {
            for (const OutlineEntry& entry : outlineOf(tableOf(kind))) {
                std::vector texts{entry.setting->label, entry.setting->tip, entry.feature->label,
                                  entry.feature->heading->label};
                std::ranges::transform(entry.setting->options, std::back_inserter(texts), &Option::label);
                for (const Text& text : texts) {
                    QVERIFY2(translated(text).startsWith("¤"), text.source);
                }
            }
        }
    }

    static void everyLabelAndActionIsTranslated() {
        const Editor editor;
        for (const auto& [path, asset] : Library(editor.document.library())) {
            editor.openAsset(path);
            QStringList texts;
            for (const QLabel* label : editor.window.findChildren<QLabel*>()) {
                texts.append(label->property("role") == "title" ? QString() : label->text());
            }
            for (const QAction* action : editor.window.findChildren<QAction*>()) {
                // A language is named in itself.
                texts.append(action->objectName().startsWith("language_") ? QString() : action->text());
            }
            for (const QWidget* widget : editor.window.findChildren<QWidget*>()) {
                texts.append(widget->isVisible() ? widget->accessibleName() : QString());
            }
            for (const QString& text : texts) {
                QVERIFY2(text.isEmpty() || text.startsWith("¤"), qPrintable(text));
            }
        }
    }

    static void everyControlHasAnAccessibleName() {
        const Editor editor;
        for (const char* path : {"duel.lockon.json", "finisher.shot.json", "hero.rig.json", "duel.fight.json"}) {
            editor.openAsset(path);
            for (QWidget* widget : editor.window.findChildren<QWidget*>()) {
                const bool isAStop =
                    widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
                QVERIFY2(!isAStop || !widget->accessibleName().isEmpty() ||
                             !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         qPrintable(widget->metaObject()->className() + (' ' + widget->objectName())));
            }
        }
    }

    static void eachLanguageHasEveryTextWithItsSlots() {
        const QList<Source> sources = catalogueOf("en").keys();
        QVERIFY(sources.size() > 2000);
        for (const char* language : {"de", "ja"}) {
            const QMap<Source, QString> catalogue = catalogueOf(language);
            for (const Source& source : sources) {
                QVERIFY2(!catalogue[source].isEmpty() && slotsIn(catalogue[source]) == slotsIn(source.second),
                         qPrintable(language + (": " + source.second)));
            }
        }
    }

    static void theMenuClosesTheWindowToReopenItInTheChosenLanguage() {
        {
            const Editor editor;
            editor.trigger("language_de");
            QTRY_VERIFY(editor.window.pathToReopen());
        }
        useLanguage(chosenLanguage());
        const QString title = Editor().window.windowTitle();
        useLanguage("en");
        QVERIFY2(title.startsWith("Startprojekt"), qPrintable(title));
    }

    static void theCommandLineIsTranslatedOnlyOnRequest() {
        QVERIFY(runProgram("env", {"LANGUAGE=ja", "LANG=ja_JP.UTF-8", twoshotProgram(), "--help"})
                    .output.startsWith("Usage"));
        QVERIFY(runProgram("env", {"TWOSHOT_LANGUAGE=ja", twoshotProgram(), "--help"}).output.startsWith("使い方"));
    }

private:
    MarkingTranslator m_translator;
};

ADD_TO_SUITE(TranslationTest);

} // namespace twoshot::test

#include "translation_test.moc"
