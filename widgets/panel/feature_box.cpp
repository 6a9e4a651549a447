#include "widgets/panel/feature_box.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/look/icons.h"
#include "widgets/panel/labelled_row.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace twoshot {
namespace {

QToolButton* foldButton(const QString& accessibleName, bool isOpen) {
    QToolButton* button = iconButton("next", {});
    button->setObjectName("fold");
    button->setAccessibleName(accessibleName);
    button->setProperty("role", "fold");
    button->setIconSize({14, 14});
    button->setCheckable(true);
    button->setChecked(isOpen);
    return button;
}

void pointArrow(QToolButton& button, bool isOpen) {
    if (button.property("isOpen") != isOpen) {
        button.setProperty("isOpen", isOpen);
        button.setIcon(icon(isOpen ? "down" : "next", theme::quietText));
    }
}

} // namespace

FeatureBox::FeatureBox(const QString& name, bool startsOpen, QWidget* parent)
    : QWidget(parent), m_line(new QWidget), m_lineLayout(rowLayout(m_line, theme::grid, {2, 0, 2 * theme::grid, 0})),
      m_fold(foldButton(name, startsOpen)), m_name(plainLabel(name, "strong")), m_summary(new ElidedLabel("quiet")),
      m_body(new QWidget), m_bodyLayout(columnLayout(m_body, 0, {3 * theme::grid, theme::grid, 0, theme::grid})),
      m_more(foldButton(tr("More of %1").arg(name), false)),
      m_revert(iconButton("reset", tr("Revert %1 To The Parent's Values").arg(name))) {
    m_line->setFixedHeight(theme::rowHeight + 2);
    m_summary->setObjectName("summary");
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_lineLayout->addWidget(m_fold);
    m_lineLayout->addWidget(m_name);
    m_lineLayout->addSpacing(theme::grid);
    m_lineLayout->addWidget(m_summary, 1);
    m_lineLayout->addWidget(m_revert);
    m_revert->setObjectName("revertFeature");
    m_revert->setIcon(icon("reset", theme::accent));
    m_revert->setProperty("role", "tight");
    m_revert->setIconSize({14, 14});
    m_revert->hide();

    m_more->setObjectName("more");
    m_more->setText(tr("More"));
    m_more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_bodyLayout->addWidget(m_more, 0, Qt::AlignLeft);

    QBoxLayout* column = columnLayout(this, 0, {0, 1, 0, 1});
    column->addWidget(m_line);
    column->addWidget(m_body);
    connect(m_revert, &QToolButton::clicked, this, &FeatureBox::revertRequested);
    connect(m_fold, &QToolButton::toggled, this, &FeatureBox::arrange);
    connect(m_more, &QToolButton::toggled, this, &FeatureBox::arrange);
}

QString FeatureBox::name() const {
    return m_name->text();
}

void FeatureBox::setRevertible(bool isRevertible) {
    m_revert->setVisible(isRevertible);
}

void FeatureBox::addRow(LabelledRow* row) {
    m_rows.push_back(row);
    switch (row->placement()) {
    case Placement::Switch:
        m_lineLayout->insertWidget(m_lineLayout->indexOf(m_name), row);
        connect(row->findChild<QCheckBox*>(), &QCheckBox::clicked, this,
                [this](bool isOn) { m_fold->setChecked(isOn || m_fold->isChecked()); });
        break;
    case Placement::Change:
        addChangeMenu();
        [[fallthrough]];
    case Placement::Main:
        m_bodyLayout->insertWidget(m_bodyLayout->indexOf(m_addChange ? m_addChange : m_more), row);
        break;
    case Placement::More:
        m_bodyLayout->addWidget(row);
        break;
    case Placement::Hidden:
        break;
    }
}

void FeatureBox::illustrate(QWidget* diagram) {
    m_diagram = diagram;
    m_bodyLayout->insertSpacing(0, theme::grid);
    m_bodyLayout->insertWidget(0, diagram);
}

void FeatureBox::setSummary(const QString& summary) {
    m_summary->setText(isOn() ? summary : tr("Off"));
    arrange();
}

void FeatureBox::setSearch(const QString& search) {
    m_search = search;
    arrange();
}

void FeatureBox::reveal(const LabelledRow& row) {
    m_fold->setChecked(true);
    m_more->setChecked(m_more->isChecked() || row.placement() == Placement::More);
}

void FeatureBox::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(m_line->geometry(), theme::cornerRadius, theme::cornerRadius);
}

void FeatureBox::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && m_search.isEmpty() && m_line->geometry().contains(event->pos())) {
        m_fold->click();
    }
}

void FeatureBox::addChangeMenu() {
    if (m_addChange) {
        return;
    }
    m_addChange = iconButton("add", tr("Add A Change"));
    m_addChange->setObjectName("addChange");
    m_addChange->setText(m_addChange->toolTip());
    m_addChange->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_addChange->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(m_addChange);
    menu->setToolTipsVisible(true);
    m_addChange->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listChanges(*menu); });
    m_bodyLayout->insertWidget(m_bodyLayout->indexOf(m_more), m_addChange, 0, Qt::AlignLeft);
}

void FeatureBox::listChanges(QMenu& menu) const {
    menu.clear();
    for (LabelledRow* row : m_rows) {
        if (row->placement() == Placement::Change) {
            QAction* action = menu.addAction(row->label(), row, &LabelledRow::tickRequested);
            action->setToolTip(row->toolTip());
            action->setEnabled(row->applies() && !row->isTicked());
        }
    }
}

bool FeatureBox::isOn() const {
    return std::ranges::none_of(m_rows, [](const LabelledRow* row) {
        return row->placement() == Placement::Switch && row->applies() && !row->isTicked();
    });
}

/// A search also finds the changes that are not ticked.
bool FeatureBox::isWanted(const LabelledRow& row) const {
    if (!isOn() || !row.applies() || row.placement() == Placement::Switch) {
        return false;
    }
    return m_search.isEmpty() ? row.isTicked()
                              : m_name->text().contains(m_search, Qt::CaseInsensitive) || row.matches(m_search);
}

void FeatureBox::arrange() {
    const bool isSearching = !m_search.isEmpty();
    // A diagram with this property is an editor in its own right, which is needed even when no row applies.
    const bool standsAlone = m_diagram && m_diagram->property("standsAlone").toBool();
    const bool isUsed = standsAlone || std::ranges::any_of(m_rows, &LabelledRow::applies);
    const bool canAddChange = !isSearching && std::ranges::any_of(m_rows, [](const LabelledRow* row) {
        return row->placement() == Placement::Change && row->applies();
    });
    bool hasRows = canAddChange || (standsAlone && !isSearching);
    bool hasMore = false;
    bool switchMatches = false;
    bool followsFoundChange = false;
    for (LabelledRow* row : m_rows) {
        const Placement placement = row->placement();
        if (placement == Placement::Switch) {
            row->setEnabled(row->applies());
            switchMatches = row->matches(m_search);
            continue;
        }
        // The settings of a change follow it, and are found with it.
        const bool wanted = isWanted(*row) || (followsFoundChange && placement != Placement::Change && row->applies());
        followsFoundChange = placement == Placement::Change ? wanted : followsFoundChange;
        row->setVisible(wanted && (placement != Placement::More || isSearching || m_more->isChecked()));
        hasRows = hasRows || wanted;
        hasMore = hasMore || (wanted && placement == Placement::More);
    }
    if (m_addChange) {
        m_addChange->setVisible(canAddChange);
    }
    if (m_diagram) {
        m_diagram->setVisible(!isSearching);
    }
    const bool isOpen = hasRows && (isSearching || m_fold->isChecked());
    m_more->setVisible(hasMore && !isSearching);
    m_body->setVisible(isOpen);
    m_fold->setEnabled(hasRows);
    m_name->setEnabled(isUsed);
    pointArrow(*m_fold, isOpen);
    pointArrow(*m_more, m_more->isChecked());

    // It is also found by the names of the settings that it would show.
    const bool wouldMatch = std::ranges::any_of(
        m_rows, [this](const LabelledRow* row) { return row->label().contains(m_search, Qt::CaseInsensitive); });
    const bool isFound =
        hasRows || switchMatches || wouldMatch || m_name->text().contains(m_search, Qt::CaseInsensitive);
    setHidden(!isFound || (m_hidesWhenUnused && !isUsed && !isSearching));
}

} // namespace twoshot
