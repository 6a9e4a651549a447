#include "widgets/panel/panel.h"

#include "io/project/family.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/document/preview.h"
#include "widgets/look/icons.h"
#include "widgets/panel/asset_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace twoshot {

Panel::Panel(Document& document, Preview& preview, QWidget* pinned, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_title(new ElidedLabel("title")),
      m_kind(new ElidedLabel("quiet")), m_search(new QLineEdit),
      m_find(makeAction(this, "findSetting", tr("Find A Setting"), {QKeySequence::Find})),
      m_empty(emptyLabel(tr("Nothing is open. Make an asset with + in the Assets list."))), m_scroll(new QScrollArea),
      m_shelf(new QWidget(this)) {
    constexpr int margin = 2 * theme::grid;
    setMinimumWidth(88 * theme::grid);
    m_shelf->hide();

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
    columnLayout(pages, 0)->addWidget(m_empty);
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
        for (const auto& [kind, page] : m_pages) {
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
    diagram->setParent(m_shelf);
    m_illustrations.push_back({kind, pattern, diagram});
}

/// A page is hundreds of widgets, so none is made before it is needed.
AssetPage& Panel::pageFor(AssetKind kind) {
    if (!m_pages.contains(kind)) {
        auto* page = new AssetPage(kind, m_document, m_preview);
        m_pages[kind] = page;
        for (const Illustration& illustration : m_illustrations) {
            if (illustration.kind == kind) {
                page->illustrate(illustration.pattern, illustration.diagram);
            }
        }
        m_scroll->widget()->layout()->addWidget(page);
        page->setSearch(m_search->text().trimmed());
    }
    return *m_pages[kind];
}

QString Panel::subtitleOf(const Asset& asset) const {
    const Library& library = m_document.library();
    if (const qsizetype others = m_document.companions().size(); others > 0) {
        return tr("Edits also go to %1 more").arg(others);
    }
    const QString parent = parentOf(library, m_document.path());
    return parent.isEmpty() ? translated(namesOf(kindOf(asset)).label)
                            : tr("Based on %1").arg(displayName(parent, *library.at(parent)));
}

void Panel::refresh() {
    const Asset* asset = m_document.asset();
    m_title->setText(asset ? displayName(m_document.path(), *asset) : QString());
    m_kind->setText(asset ? subtitleOf(*asset) : QString());
    m_search->setVisible(asset != nullptr);
    m_empty->setVisible(asset == nullptr);
    if (asset) {
        pageFor(kindOf(*asset)).refresh();
    }
    for (const auto& [kind, page] : m_pages) {
        const bool isOpen = asset && kind == kindOf(*asset);
        if (!isOpen && !page->isHidden()) {
            m_scroll->verticalScrollBar()->setValue(0);
        }
        page->setVisible(isOpen);
    }
}

void Panel::reveal(const std::string& pointer) {
    m_search->clear();
    if (QWidget* row = pageFor(kindOf(*m_document.asset())).reveal(pointer)) {
        row->setFocus();
        // Once the layout has made room for what was unfolded.
        QTimer::singleShot(0, row, [this, row] { m_scroll->ensureWidgetVisible(row); });
    }
}

} // namespace twoshot
