#include "widgets/controls/form_layout.h"

#include "widgets/controls/labels.h"

namespace twoshot {

FormLayout::FormLayout(QWidget* parent) : QGridLayout(parent) {
    setColumnStretch(1, 1);
    setAlignment(Qt::AlignTop);
}

void FormLayout::addRow(QWidget* field) {
    const int row = rowCount();
    addWidget(plainLabel(field->accessibleName()), row, 0);
    addWidget(field, row, 1);
}

void FormLayout::addWideRow(QWidget* widget) {
    addWidget(widget, rowCount(), 0, 1, 2);
}

void FormLayout::setRowVisible(QWidget* field, bool isVisible) {
    itemAt(indexOf(field) - 1)->widget()->setVisible(isVisible);
    field->setVisible(isVisible);
}

} // namespace twoshot
