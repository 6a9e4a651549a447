#include "tests/support/editor.h"
#include "widgets/manual/manual_page.h"

#include <QDir>
#include <QListWidget>
#include <QRegularExpression>

namespace twoshot::test {

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void helpOpensOnTheFirstPresetAndListsEveryPage() {
        Editor editor;
        editor.press(Qt::Key_F1);
        const auto& page = editor.find<ManualPage>();
        QCOMPARE(page.source().fileName(), "first-preset.md");
        QCOMPARE(page.window()->findChild<QListWidget*>()->count(), QDir(":/docs").entryList({"*.md"}).size() - 1);
    }

    static void aSearchGoesToItsWords() {
        Editor editor;
        editor.press(Qt::Key_F1);
        const auto& page = editor.find<ManualPage>();
        QTest::keyClicks(page.window()->findChild<QLineEdit*>(), "byte-order mark");
        QCOMPARE(page.source().fileName(), "files.md");
        QCOMPARE(page.textCursor().selectedText(), "byte-order mark");
    }

    static void everyLinkAndPictureLeadsSomewhere() {
        for (const QFileInfo& file : QDir(":/docs").entryInfoList({"*.md"})) {
            for (const auto& link :
                 QRegularExpression(R"(\]\(([^)#]*)#?([^)]*)\))").globalMatch(contentOf(file.filePath()))) {
                const QString target = ":/docs/" + (link.captured(1).isEmpty() ? file.fileName() : link.captured(1));
                const QString heading = "\n#+ " + link.captured(2).replace('-', "\\W+") + '\n';
                const QRegularExpression wanted(link.captured(2).isEmpty() ? "." : heading,
                                                QRegularExpression::CaseInsensitiveOption);
                QVERIFY2(link.captured(1).startsWith("https:") ||
                             QString(contentOf(target)).remove('\'').contains(wanted),
                         qPrintable(file.fileName() + ": " + link.captured()));
            }
        }
    }
};

ADD_TO_SUITE(ManualTest);

} // namespace twoshot::test

#include "manual_test.moc"
