#pragma once

#include "io/audit/audit_text.h"

#include <QTreeWidget>

namespace twoshot {

/// An audit's findings, the worst first. Those with one cause fold beneath the first of them.
class FindingList : public QTreeWidget {
    Q_OBJECT

public:
    explicit FindingList(QWidget* parent = nullptr);

    /// The one that was chosen stays so, if its rule still finds something in that fight.
    void list(const Audited& audited);
    /// It is shown while there are none.
    void setEmptyText(const QString& text);
    std::optional<AuditEntry> chosen() const;

    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTreeWidgetItem* itemFor(const AuditPlan& plan, const AuditEntry& entry) const;

    std::vector<AuditEntry> m_entries;
    QString m_emptyText;
};

} // namespace twoshot
