#include "widgets/problems/problem_list.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/document/document.h"
#include "widgets/look/icons.h"

#include <QHeaderView>
#include <QPainter>

namespace twoshot {
namespace {

constexpr int fileColumn = 0;
constexpr int placeColumn = 1;
constexpr int messageColumn = 2;

/// One fault repeated in every key of a long shot would otherwise stall each edit.
constexpr int maxShown = 500;

} // namespace

ProblemList::ProblemList(Document& document, QWidget* parent) : QTreeWidget(parent), m_document(document) {
    setAccessibleName(tr("Problems"));
    setHeaderLabels({tr("File"), tr("Place"), tr("Problem")});
    reserveKeys(*this, {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Home, Qt::Key_End});
    setRootIsDecorated(false);
    header()->setSectionResizeMode(fileColumn, QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(placeColumn, QHeaderView::ResizeToContents);
    setWordWrap(true);
    connect(this, &QTreeWidget::itemClicked, this, &ProblemList::jumpTo);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemList::jumpTo);
    connect(&document, &Document::settled, this, &ProblemList::refill);
}

void ProblemList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme::quietText);
        painter.drawText(
            viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
            tr("No problems. A fault in a file would be listed here, and a click would go to its setting."));
    }
}

void ProblemList::refill() {
    Problems problems = m_document.problems();
    std::ranges::stable_partition(problems, &Problem::isError);
    clear();
    for (const Problem& problem : problems) {
        if (topLevelItemCount() == maxShown) {
            new QTreeWidgetItem(this, {{}, {}, tr("…and %1 more").arg(problems.size() - maxShown)});
            break;
        }
        auto* item = new QTreeWidgetItem(
            this, {problem.path, QString::fromStdString(problem.issue.pointer), translated(problem.issue.message)});
        item->setIcon(fileColumn, iconOf(problem.issue.severity));
        item->setToolTip(messageColumn, tooltipOf(problem.line()));
    }
    setHeaderHidden(problems.empty());
}

void ProblemList::jumpTo(const QTreeWidgetItem* item) {
    m_document.reveal(item->text(fileColumn), item->text(placeColumn).toStdString());
}

} // namespace twoshot
