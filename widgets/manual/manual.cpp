#include "widgets/manual/manual.h"

#include "io/project/files.h"
#include "widgets/controls/layouts.h"
#include "widgets/look/theme.h"
#include "widgets/manual/manual_page.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>

namespace twoshot {
namespace {

QUrl pageOf(const QListWidgetItem& item) {
    return item.data(Qt::UserRole).toUrl();
}

} // namespace

Manual::Manual(QWidget* parent)
    : QWidget(parent, Qt::Window), m_search(new QLineEdit), m_contents(new QListWidget), m_page(new ManualPage) {
    setWindowTitle(tr("Twoshot Manual"));
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(1010, 700);
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_contents->setAccessibleName(tr("Contents"));

    auto* side = new QWidget;
    side->setFixedWidth(55 * theme::grid);
    QBoxLayout* column = columnLayout(side, 2 * theme::grid, QMargins() + 2 * theme::grid);
    column->addWidget(m_search);
    column->addWidget(m_contents);
    QBoxLayout* row = rowLayout(this, 0);
    row->addWidget(side);
    row->addWidget(m_page, 1);

    listContents();
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) {
            m_page->setSource(pageOf(*item));
            findNext();
        }
    });
    connect(m_page, &ManualPage::sourceChanged, this, &Manual::followPage);
    connect(m_search, &QLineEdit::textChanged, this, &Manual::search);
    connect(m_search, &QLineEdit::returnPressed, this, &Manual::findNext);
    new QShortcut(QKeySequence::Find, this, m_search, qOverload<>(&QWidget::setFocus));
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    m_contents->setCurrentRow(0);
}

void Manual::listContents() {
    m_page->setSource(QUrl("qrc:/docs/README.md"));
    for (const auto& [title, page] : m_page->links()) {
        (new QListWidgetItem(title, m_contents))->setData(Qt::UserRole, page);
    }
    m_page->clearHistory();
}

void Manual::followPage() {
    const QSignalBlocker quiet(m_contents);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (pageOf(*m_contents->item(row)).fileName() == m_page->source().fileName()) {
            m_contents->setCurrentRow(row);
        }
    }
}

/// Leaves the pages that have the words, and goes to one of them.
void Manual::search() {
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < m_contents->count(); ++row) {
        QListWidgetItem* item = m_contents->item(row);
        const QString text = QString::fromUtf8(readFile(':' + pageOf(*item).path()).bytes).simplified();
        item->setHidden(!text.contains(m_search->text(), Qt::CaseInsensitive));
        first = first || item->isHidden() ? first : item;
    }
    if (first && m_contents->currentItem()->isHidden()) {
        m_contents->setCurrentItem(first);
    } else if (!m_search->text().isEmpty()) {
        m_page->moveCursor(QTextCursor::Start);
        findNext();
    }
}

void Manual::findNext() {
    if (!m_search->text().isEmpty() && !m_page->find(m_search->text())) {
        m_page->moveCursor(QTextCursor::Start);
        m_page->find(m_search->text());
    }
}

} // namespace twoshot
