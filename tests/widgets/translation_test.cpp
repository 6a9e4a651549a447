#include "core/settings/outline.h"
#include "tests/support/editor.h"

#include <QAction>
#include <QLabel>
#include <QTranslator>
#include <QXmlStreamReader>

namespace twoshot::test {
namespace {

/// Puts a mark before every text that the committed catalogue lists.
class MarkingTranslator final : public QTranslator {
public:
    MarkingTranslator() {
        QXmlStreamReader catalogue(contentOf(TWOSHOT_SOURCE_DIR "/translations/twoshot_en.ts"));
        QString context;
        while (!catalogue.atEnd()) {
            if (catalogue.readNext() == QXmlStreamReader::StartElement && catalogue.name() == u"name") {
                context = catalogue.readElementText();
            } else if (catalogue.isStartElement() && catalogue.name() == u"source") {
                m_listed.insert({context, catalogue.readElementText()});
            }
        }
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*n*/) const override {
        return m_listed.contains(std::pair<QString, QString>(context, source)) ? "¤" + QString(source) : QString();
    }

private:
    QSet<std::pair<QString, QString>> m_listed;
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
                                  entry.feature->band->label};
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
                texts.append(action->text());
            }
            for (const QWidget* widget : editor.window.findChildren<QWidget*>()) {
                texts.append(widget->isVisible() ? widget->accessibleName() : QString());
            }
            for (const QString& text : texts) {
                QVERIFY2(text.isEmpty() || text.startsWith("¤"), qPrintable(text));
            }
        }
    }

private:
    MarkingTranslator m_translator;
};

const bool added = addToSuite<TranslationTest>();

} // namespace twoshot::test

#include "translation_test.moc"
