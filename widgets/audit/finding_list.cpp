#include "widgets/audit/finding_list.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/look/icons.h"
#include "widgets/look/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace twoshot {
namespace {

constexpr int ruleColumn = 0;
constexpr int fightColumn = 1;
constexpr int timeColumn = 2;
constexpr int causeColumn = 3;
constexpr int entryRole = Qt::UserRole;

} // namespace

FindingList::FindingList(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Findings"));
    setHeaderLabels({tr("Rule"), tr("Fight"), tr("Time"), tr("Cause")});
    reserveKeys(*this, {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Home, Qt::Key_End});
    setIndentation(3 * theme::grid);
    setUniformRowHeights(true);
    setHeaderHidden(true);
    connect(this, &QTreeWidget::expanded, this, [this] { header()->resizeSections(QHeaderView::ResizeToContents); });
}

void FindingList::list(const Audited& audited) {
    const std::optional<AuditEntry> before = chosen();
    const int scrolled = verticalScrollBar()->value();
    const QSignalBlocker quiet(this);
    clear();
    m_entries = audited.report.entries;
    for (const std::vector<const AuditEntry*>& group : groupsOf(audited.report)) {
        QTreeWidgetItem* parent = invisibleRootItem();
        for (const AuditEntry* entry : group) {
            QTreeWidgetItem* item = itemFor(audited.plan, *entry);
            item->setData(ruleColumn, entryRole, static_cast<qulonglong>(entry - audited.report.entries.data()));
            parent->addChild(item);
            if (entry == group.front() && group.size() > 1) {
                item->setText(ruleColumn, tr("%1, and %2 more").arg(item->text(ruleColumn)).arg(group.size() - 1));
                item->setToolTip(ruleColumn, tooltipOf(tr("These have one cause.")));
                parent = item;
            }
            if (before && !currentItem() && before->place == entry->place &&
                before->finding.rule == entry->finding.rule && before->finding.from <= entry->finding.to) {
                setCurrentItem(item);
                scrollToItem(item);
            }
        }
    }
    for (const int column : {ruleColumn, fightColumn, timeColumn}) {
        resizeColumnToContents(column);
    }
    setHeaderHidden(m_entries.empty());
    verticalScrollBar()->setValue(scrolled);
}

QTreeWidgetItem* FindingList::itemFor(const AuditPlan& plan, const AuditEntry& entry) const {
    const Finding& finding = entry.finding;
    const QString place = placeOf(plan, entry.place);
    const QString cause = entry.waived ? tr("Waived: %1").arg(QString::fromStdString(*entry.waived).simplified())
                                       : translated(finding.cause);
    auto* item =
        new QTreeWidgetItem({translated(optionOf(finding.rule).label),
                             entry.alsoIn == 0 ? place : tr("%1 (+%2)").arg(place, QString::number(entry.alsoIn)),
                             timesOf(finding), cause});
    item->setIcon(ruleColumn, entry.waived ? icon("tick", theme::quietText) : iconOf(finding.severity));
    item->setToolTip(fightColumn,
                     entry.alsoIn == 0 ? QString() : tooltipOf(tr("More variations with it: %1").arg(entry.alsoIn)));
    item->setToolTip(causeColumn, tooltipOf(translated(finding.cause)));
    for (int column = 0; column < columnCount() && entry.waived; ++column) {
        item->setForeground(column, theme::quietText);
    }
    return item;
}

void FindingList::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

std::optional<AuditEntry> FindingList::chosen() const {
    return currentItem() ? std::optional(m_entries[currentItem()->data(ruleColumn, entryRole).toULongLong()])
                         : std::nullopt;
}

void FindingList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (m_entries.empty()) {
        QPainter painter(viewport());
        painter.setPen(theme::quietText);
        painter.drawText(viewport()->rect() - (QMargins() + 2 * theme::grid), Qt::AlignCenter | Qt::TextWordWrap,
                         m_emptyText);
    }
}

} // namespace twoshot
