#include "widgets/panel/panel.h"

#include "widgets/controls/small_parts.h"
#include "widgets/document/preview.h"
#include "widgets/look/icons.h"
#include "widgets/panel/asset_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace twoshot {

Panel::Panel(Document& document, Preview& preview, QWidget* pinned, QWidget* parent)
    : QWidget(parent), m_document(document), m_title(new ElidedLabel("title")), m_kind(new ElidedLabel("quiet")),
      m_search(new QLineEdit), m_find(makeAction(this, "findSetting", tr("Find A Setting"), {QKeySequence::Find})),
      m_empty(emptyLabel(tr("Nothing is open. Make an asset with + in the Assets list."))), m_scroll(new QScrollArea) {
    constexpr int margin = 2 * theme::grid;
    setMinimumWidth(88 * theme::grid);

    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(m_find->text());
    m_search->addAction(icon("search", theme::quietText), QLineEdit::LeadingPosition);
    QAction* clear = m_search->addAction(icon("close", theme::quietText), QLineEdit::TrailingPosition);
    clear->setVisible(false);
    clear->setText(tr("Clear The Search"));
    m_search->setFixedWidth(36 * theme::grid);

    QBoxLayout* names = columnLayout(nullptr, 0);
    names->addWidget(m_title);
    names->addWidget(m_kind);
    QBoxLayout* header = rowLayout(nullptr, margin, {margin + 2, 0, margin, margin});
    header->addLayout(names, 1);
    header->addWidget(m_search);

    auto* pages = new QWidget;
    QBoxLayout* pageColumn = columnLayout(pages, 0);
    for (const AssetKind kind : assetKinds) {
        pageColumn->addWidget(m_pages[static_cast<std::size_t>(kind)] = new AssetPage(kind, document, preview));
    }
    pageColumn->addWidget(m_empty);
    m_scroll->setWidget(pages);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::ClickFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QBoxLayout* column = columnLayout(this, 0);
    column->addLayout(header);
    column->addWidget(pinned);
    column->addWidget(m_scroll, 1);

    abandonOnEscape(*m_search, [this] { m_search->clear(); });
    connect(clear, &QAction::triggered, m_search, &QLineEdit::clear);
    connect(m_find, &QAction::triggered, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    connect(m_search, &QLineEdit::textChanged, this, [this, clear](const QString& search) {
        clear->setVisible(!search.isEmpty());
        for (AssetPage* page : m_pages) {
            page->setSearch(search.trimmed());
        }
    });
    // The preview has followed the document by then, and inherited values come from its rig.
    connect(&preview, &Preview::takeChanged, this, &Panel::refresh);
    connect(&document, &Document::selectionChanged, this, &Panel::refresh);
    connect(&document, &Document::revealRequested, this, &Panel::reveal);
    refresh();
}

void Panel::illustrate(AssetKind kind, const std::string& pattern, QWidget* diagram) {
    m_pages[static_cast<std::size_t>(kind)]->illustrate(pattern, diagram);
}

AssetPage* Panel::openPage() const {
    return m_document.asset() ? m_pages[static_cast<std::size_t>(kindOf(*m_document.asset()))] : nullptr;
}

void Panel::refresh() {
    const Asset* asset = m_document.asset();
    m_title->setText(asset ? displayName(m_document.path(), *asset) : QString());
    m_kind->setText(asset ? translated(namesOf(kindOf(*asset)).label) : QString());
    m_search->setVisible(asset != nullptr);
    m_empty->setVisible(asset == nullptr);
    if (asset) {
        openPage()->refresh();
    }
    for (AssetPage* page : m_pages) {
        page->setVisible(page == openPage());
    }
}

void Panel::reveal(const std::string& pointer) {
    m_search->clear();
    if (QWidget* row = openPage()->reveal(pointer)) {
        row->setFocus();
        // Once the layout has made room for what was unfolded.
        QTimer::singleShot(0, row, [this, row] { m_scroll->ensureWidgetVisible(row); });
    }
}

} // namespace twoshot
