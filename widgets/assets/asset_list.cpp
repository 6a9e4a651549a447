#include "widgets/assets/asset_list.h"

#include "io/project/family.h"
#include "widgets/assets/asset_actions.h"
#include "widgets/controls/labels.h"
#include "widgets/document/document.h"
#include "widgets/look/icons.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace twoshot {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int unsavedRole = Qt::UserRole + 1;
constexpr int depthRole = Qt::UserRole + 2;

/// Sets each child in from its parent, with a hook before it.
class FamilyDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int deepest = 5;
        QStyleOptionViewItem indented = option;
        const int depth = std::min(index.data(depthRole).toInt(), deepest);
        indented.rect.adjust(depth * 4 * theme::grid, 0, 0, 0);
        if (const QPoint corner(indented.rect.left() - 2, option.rect.center().y()); depth > 0) {
            painter->setPen(theme::disabledText);
            painter->drawPolyline(
                QPolygon({corner - QPoint(0, 2 * theme::grid), corner, corner + QPoint(theme::grid, 0)})
                    .translated(-theme::grid, 0));
        }
        QStyledItemDelegate::paint(painter, indented, index);
    }
};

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
    setSelectionMode(ExtendedSelection);
    setItemDelegate(new FamilyDelegate(this));
    setMinimumWidth(30 * theme::grid);

    connect(this, &QTreeWidget::itemSelectionChanged, this, &AssetList::choose);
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
    if (const QTreeWidgetItem* open = itemFor(m_document.path()); open && open->isSelected()) {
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
    const QStringList unsavedPaths = m_document.unsavedPaths();
    const QSet<QString> unsaved(unsavedPaths.begin(), unsavedPaths.end());
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (const AssetKind kind : assetKinds) {
        addHeading(this, translated(namesOf(kind).pluralLabel));
        for (const auto& [path, depth] : familyOrderOf(library, kind)) {
            QTreeWidgetItem* item = addFile(this, iconOf(kind), displayName(path, *library.at(path)), path);
            item->setData(0, depthRole, depth);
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
    setCurrentItem(itemFor(m_document.path()), 0, QItemSelectionModel::ClearAndSelect);
    for (const QString& path : m_document.companions()) {
        if (QTreeWidgetItem* item = itemFor(path)) {
            item->setSelected(true);
        }
    }
}

/// The open asset stays open for as long as it is among those selected.
void AssetList::choose() {
    QStringList paths;
    for (const QTreeWidgetItem* item : selectedItems()) {
        paths.append(item->data(0, pathRole).toString());
    }
    if (paths.size() == 1 && !m_document.library().contains(paths.front())) {
        Q_EMIT brokenFileChosen();
        return;
    }
    if (!paths.isEmpty() && !paths.contains(m_document.path())) {
        m_document.openAsset(paths.front());
    }
    m_document.setCompanions(paths);
    if (m_document.companions().size() + 1 != selectedItems().size()) {
        showOpenAsset();
    }
}

} // namespace twoshot
