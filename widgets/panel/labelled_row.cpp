#include "widgets/panel/labelled_row.h"

#include "io/project/problem.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/look/icons.h"

#include <QGridLayout>
#include <QStyle>
#include <QToolButton>

namespace twoshot {

LabelledRow::LabelledRow(const Setting& setting, const QString& label, QWidget* parent)
    : QWidget(parent), m_setting(setting),
      m_label(plainLabel(label, setting.placement == Placement::Change ? "strong" : "")),
      m_reset(iconButton("reset", tr("Reset %1").arg(label))) {
    setToolTip(tooltipOf(translated(setting.tip)));
    // Until an editor is laid out with them.
    for (QWidget* part : std::initializer_list<QWidget*>{m_label, m_reset}) {
        part->setParent(this);
        part->hide();
    }
    m_label->setWordWrap(true);
    m_label->setMinimumHeight(theme::rowHeight - 2);

    m_reset->setIcon(icon("reset", theme::accent));
    m_reset->setProperty("role", "tight");
    m_reset->setIconSize({14, 14});
    keepRoomWhenHidden(*m_reset);
    connect(m_reset, &QToolButton::clicked, this, &LabelledRow::resetRequested);
}

void LabelledRow::setEditor(QWidget* editor, bool isWide) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 1, 0, 1);
    grid->setHorizontalSpacing(theme::grid);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_label, 0, 0);
    grid->addWidget(editor, isWide ? 1 : 0, isWide ? 0 : 1, 1, isWide ? 2 : 1,
                    editor->maximumWidth() < QWIDGETSIZE_MAX ? Qt::AlignLeft : Qt::Alignment());
    grid->addWidget(m_reset, isWide ? 1 : 0, 2);
    m_label->show();
    setFocusProxy(editor);
    if (editor->accessibleName().isEmpty()) {
        editor->setAccessibleName(m_label->text());
    }
    editor->setAccessibleDescription(translated(m_setting.tip));
}

void LabelledRow::setFullWidthEditor(QWidget* editor) {
    m_sprawls = true;
    setEditor(editor);
}

QString LabelledRow::label() const {
    return m_label->text();
}

int LabelledRow::preferredLabelWidth() const {
    m_label->ensurePolished();
    return m_label->fontMetrics().horizontalAdvance(m_label->text()) + theme::grid;
}

void LabelledRow::setLabelWidth(int width) {
    m_label->setFixedWidth(m_sprawls ? preferredLabelWidth() + 4 * theme::grid : width);
}

void LabelledRow::setChanged(bool isChanged) {
    m_reset->setVisible(isChanged);
}

void LabelledRow::setStanding(const char* standing, const QString& note) {
    if (std::exchange(m_note, note) != note) {
        setToolTip(tooltipOf((note.isEmpty() ? "" : note + '\n') + translated(m_setting.tip)));
        m_label->setProperty("standing", standing);
        m_label->style()->polish(m_label);
    }
}

bool LabelledRow::matches(const QString& search) const {
    return (m_label->text() + ' ' + translated(m_setting.tip) + ' ' + QString::fromUtf8(m_setting.key))
        .contains(search, Qt::CaseInsensitive);
}

} // namespace twoshot
