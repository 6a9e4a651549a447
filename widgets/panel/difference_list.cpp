#include "widgets/panel/difference_list.h"

#include "core/editing/settings/differences.h"
#include "core/settings/outline.h"
#include "io/project/setting_text.h"
#include "widgets/controls/labels.h"
#include "widgets/document/document.h"

#include <QHeaderView>

namespace twoshot {
DifferenceList::DifferenceList(Document& document, QWidget* parent) : QTreeWidget(parent), m_document(document) {
    setHeaderLabels({tr("Setting"), tr("A"), tr("B")});
    setRootIsDecorated(false);
    header()->setStretchLastSection(false);
    setWordWrap(true);
    setTextElideMode(Qt::ElideLeft);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        m_document.reveal(m_document.path(), item->data(0, Qt::UserRole).toString().toStdString());
    });
}

void DifferenceList::compareWith(const LockOnPreset* other) {
    clear();
    for (const auto& [pointer, setting, first, second] :
         other ? differencesBetween(*m_document.asset(), *other) : std::vector<Difference>{}) {
        const auto entry = std::ranges::find(m_outline, pointer, &OutlineEntry::pattern);
        const QString name = entry == m_outline.end() ? translated(setting->label) : fullLabelOf(*entry);
        auto* item = new QTreeWidgetItem(this, {name, valueTextOf(first, *setting), valueTextOf(second, *setting)});
        item->setData(0, Qt::UserRole, QString::fromStdString(pointer));
        item->setToolTip(0, tooltipOf(name));
    }
}

} // namespace twoshot
