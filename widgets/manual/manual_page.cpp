#include "widgets/manual/manual_page.h"

#include "widgets/look/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace twoshot {
namespace {

constexpr int widestPicture = 700;

/// As the sites that show Markdown name a heading for links.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

void dressBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat spacing = block.blockFormat();
    const bool isCode = spacing.hasProperty(QTextFormat::BlockCodeFence);
    if (spacing.headingLevel() > 0) {
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
        spacing.setTopMargin(block.blockNumber() == 0 ? 0 : 6 * theme::grid);
        spacing.setBottomMargin(2 * theme::grid);
    } else if (isCode) {
        spacing.setBackground(theme::window);
        spacing.setNonBreakableLines(false);
    } else if (!cursor.currentTable()) {
        spacing.setBottomMargin((block.textList() ? 1 : 3) * theme::grid);
    }
    // A fixed distance, since proportional spacing would open a gap under each picture.
    spacing.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    cursor.setBlockFormat(spacing);
}

void dressTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(theme::outline);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(1.5 * theme::grid);
    format.setBottomMargin(3 * theme::grid);
    table.setFormat(format);
}

} // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent) {
    QFont reading = font();
    reading.setPixelSize(14);
    setFont(reading);
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    setAccessibleName(tr("Page"));
}

QList<std::pair<QString, QUrl>> ManualPage::links() const {
    QList<std::pair<QString, QUrl>> found;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            if (const QString target = part.fragment().charFormat().anchorHref(); !target.isEmpty()) {
                found.append({part.fragment().text(), source().resolved(target)});
            }
        }
    }
    return found;
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(name, type);
    dress();
    if (name.hasFragment()) {
        scrollToAnchor(name.fragment());
    }
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    QVariant loaded = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return loaded;
    }
    QImage picture = QImage::fromData(loaded.toByteArray());
    const double width = std::min(picture.width(), widestPicture);
    picture = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void ManualPage::dress() {
    QTextCursor edit(document());
    edit.beginEditBlock();
    document()->setDocumentMargin(6 * theme::grid);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        dressBlock(block);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            dressTable(*table);
        }
    }
    edit.endEditBlock();
}

} // namespace twoshot
