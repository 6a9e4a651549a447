#include "widgets/diagram/part_list.h"

#include "core/editing/fight/model_edits.h"
#include "widgets/controls/layouts.h"
#include "widgets/document/document.h"
#include "widgets/look/theme.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace twoshot {
namespace {

enum PartColumn : std::uint8_t { NameColumn, DrawnColumn, SolidColumn };

std::size_t partOf(const QTreeWidgetItem& item) {
    return item.data(NameColumn, Qt::UserRole).toULongLong();
}

} // namespace

PartList::PartList(Document& document, AssetKind kind, QWidget* parent)
    : QWidget(parent), m_document(document), m_kind(kind), m_filter(new QLineEdit), m_parts(new QTreeWidget) {
    m_filter->setPlaceholderText(tr("Find a part"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_parts->setObjectName(kind == AssetKind::Fight ? "levelParts" : "characterParts");
    m_parts->setAccessibleName(tr("Parts"));
    m_parts->setHeaderLabels(
        QStringList{tr("Part"), tr("Drawn"), tr("Obstacle")}.first(kind == AssetKind::Fight ? 3 : 2));
    m_parts->setRootIsDecorated(false);
    m_parts->setUniformRowHeights(true);
    m_parts->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_parts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_parts->setFixedHeight(56 * theme::grid);
    m_parts->header()->setStretchLastSection(false);
    m_parts->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_parts->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    QBoxLayout* column = columnLayout(this, theme::grid);
    column->addWidget(m_filter);
    column->addWidget(m_parts);
    connect(m_filter, &QLineEdit::textChanged, this, &PartList::filter);
    connect(m_parts, &QTreeWidget::itemChanged, this,
            [this](const QTreeWidgetItem* item, int changed) { tick(*item, changed); });
    connect(&document, &Document::settled, this, &PartList::refresh);
    connect(&document, &Document::assetOpened, this, &PartList::refresh);
}

void PartList::refresh() {
    if (!isVisible() || !m_document.asset() || kindOf(*m_document.asset()) != m_kind) {
        return;
    }
    const Fight* fight = m_document.assetAs<Fight>();
    const Character* character = m_document.assetAs<Character>();
    const std::string& reference = fight ? fight->level.path : character->model.path;
    const ReadModel* read = m_document.models().find(modelFileOf(m_document.project(), m_document.path(), reference));
    const QSignalBlocker quiet(m_parts);
    if (const auto model = read ? read->model : nullptr; std::exchange(m_model, model) != model) {
        list();
    }
    if (!m_model) {
        return;
    }
    const PartUses uses =
        fight ? m_model->parts.with(fight->levelParts) : m_model->parts.without(character->hiddenParts);
    for (int row = 0; row < m_parts->topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *m_parts->topLevelItem(row);
        const PartUse& use = uses[partOf(item)];
        item.setCheckState(DrawnColumn, use.isDrawn ? Qt::Checked : Qt::Unchecked);
        if (fight) {
            item.setCheckState(SolidColumn, use.isSolid ? Qt::Checked : Qt::Unchecked);
        }
    }
}

void PartList::list() {
    m_parts->clear();
    QList<QTreeWidgetItem*> items;
    for (std::size_t part = 0; m_model && part < m_model->model.parts.size(); ++part) {
        // A character's collision meshes are of no use here.
        if (m_kind == AssetKind::Fight || m_model->parts.byConvention()[part].isDrawn) {
            items.append(new QTreeWidgetItem({QString::fromStdString(m_model->model.parts[part].name)}));
            items.back()->setData(NameColumn, Qt::UserRole, qulonglong{part});
        }
    }
    m_parts->addTopLevelItems(items);
    m_parts->sortItems(NameColumn, Qt::AscendingOrder);
    filter();
}

void PartList::filter() {
    for (int row = 0; row < m_parts->topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *m_parts->topLevelItem(row);
        item.setHidden(!item.text(NameColumn).contains(m_filter->text(), Qt::CaseInsensitive));
    }
}

void PartList::tick(const QTreeWidgetItem& item, int column) {
    std::vector parts{partOf(item)};
    for (const QTreeWidgetItem* other : item.isSelected() ? m_parts->selectedItems() : QList<QTreeWidgetItem*>()) {
        parts.insert(parts.end(), other == &item || other->isHidden() ? 0 : 1, partOf(*other));
    }
    const bool isOn = item.checkState(column) == Qt::Checked;
    const QString name = column == DrawnColumn ? tr("Show Or Hide Parts") : tr("Change What Is An Obstacle");
    if (const Fight* fight = m_document.assetAs<Fight>()) {
        m_document.apply(name, {withPartsUsed(*fight, *m_model, parts,
                                              column == DrawnColumn ? &PartUse::isDrawn : &PartUse::isSolid, isOn)});
    } else if (const Character* character = m_document.assetAs<Character>()) {
        m_document.apply(name, {withPartsDrawn(*character, *m_model, parts, isOn)});
    }
    refresh();
}

} // namespace twoshot
