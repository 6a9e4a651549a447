#include "widgets/assets/asset_list.h"

#include "widgets/assets/asset_actions.h"
#include "widgets/controls/labels.h"
#include "widgets/document/document.h"
#include "widgets/look/icons.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace twoshot {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int unsavedRole = Qt::UserRole + 1;

void addHeading(QTreeWidget* list, const QString& text) {
    auto* heading = new QTreeWidgetItem(list, {text.toUpper()});
    QFont font = theme::smallFont();
    font.setWeight(QFont::DemiBold);
    heading->setFont(0, font);
    heading->setForeground(0, theme::quietText);
    heading->setFlags(Qt::NoItemFlags);
    heading->setSizeHint(0, {0, theme::rowHeight + theme::grid});
    heading->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
}

QTreeWidgetItem* addFile(QTreeWidget* list, const QIcon& icon, const QString& name, const QString& path) {
    auto* item = new QTreeWidgetItem(list, {name});
    item->setIcon(0, icon);
    item->setToolTip(0, tooltipOf(path));
    item->setData(0, pathRole, path);
    return item;
}

} // namespace

AssetList::AssetList(Document& document, QWidget* parent)
    : QTreeWidget(parent), m_document(document), m_actions(new AssetActions(document, this)) {
    setAccessibleName(tr("Assets"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setEditTriggers(DoubleClicked);
    setMinimumWidth(30 * theme::grid);

    connect(this, &QTreeWidget::currentItemChanged, this, &AssetList::choose);
    // Queued, since renaming refills the list, and the item is still in use.
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        QMetaObject::invokeMethod(
            this,
            [this, path = item->data(0, pathRole).toString(), name = item->text(0).trimmed()] {
                m_actions->rename(path, name);
                refill();
            },
            Qt::QueuedConnection);
    });
    connect(m_actions->renameAction(), &QAction::triggered, this, [this] { editItem(itemFor(m_document.path())); });
    connect(&document, &Document::settled, this, &AssetList::refill);
    connect(&document, &Document::assetOpened, this, &AssetList::showOpenAsset);
}

QTreeWidgetItem* AssetList::itemFor(const QString& path) const {
    for (int i = 0; i < topLevelItemCount(); ++i) {
        if (topLevelItem(i)->data(0, pathRole) == path) {
            return topLevelItem(i);
        }
    }
    return nullptr;
}

void AssetList::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    menu.addMenu(m_actions->newMenu());
    if (currentItem() == itemFor(m_document.path())) {
        menu.addSeparator();
        m_actions->addActionsTo(menu);
    }
    menu.exec(event->globalPos());
}

void AssetList::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTreeWidget::drawRow(painter, option, index);
    if (index.data(unsavedRole).toBool()) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme::text);
        painter->drawEllipse(QPointF(option.rect.right() - 2 * theme::grid, QRectF(option.rect).center().y()), 2.5,
                             2.5);
    }
}

void AssetList::refill() {
    const QSignalBlocker quiet(this);
    const Library& library = m_document.library();
    const QStringList unsaved = m_document.unsavedPaths();
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (const AssetKind kind : assetKinds) {
        addHeading(this, translated(namesOf(kind).pluralLabel));
        const auto nameAt = [&](const QString& path) { return displayName(path, *library.at(path)); };
        std::vector<QString> paths = pathsOf(library, kind);
        std::ranges::stable_sort(paths, {}, [&](const QString& path) { return nameAt(path).toCaseFolded(); });
        for (const QString& path : paths) {
            QTreeWidgetItem* item = addFile(this, iconOf(kind), nameAt(path), path);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setData(0, unsavedRole, unsaved.contains(path));
            item->setData(0, Qt::AccessibleDescriptionRole, unsaved.contains(path) ? tr("Unsaved") : QString());
        }
    }
    if (const QStringList broken = m_document.project().brokenPaths(); !broken.isEmpty()) {
        addHeading(this, tr("Cannot Be Read"));
        for (const QString& path : broken) {
            addFile(this, iconOf(Severity::Error), path, path);
        }
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    showOpenAsset();
}

void AssetList::showOpenAsset() {
    const QSignalBlocker quiet(this);
    setCurrentItem(itemFor(m_document.path()));
}

void AssetList::choose(QTreeWidgetItem* item) {
    const QString path = item ? item->data(0, pathRole).toString() : QString();
    if (m_document.library().contains(path)) {
        m_document.openAsset(path);
    } else if (!path.isEmpty()) {
        Q_EMIT brokenFileChosen();
    }
}

} // namespace twoshot
