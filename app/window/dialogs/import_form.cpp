#include "app/window/dialogs/import_form.h"

#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/number_field.h"

#include <QComboBox>

namespace twoshot {

NumberField* ImportForm::addNumber(const char* name, const QString& label, Unit unit, const Range& range,
                                   double value) {
    auto* field = new NumberField(unit, range);
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setValue(value);
    addRow(field);
    for (const auto signal : {&NumberField::typed, &NumberField::stepped, &NumberField::dragged}) {
        connect(field, signal, this, [this, field, range](double number) {
            field->setValue(range.clamped(number));
            Q_EMIT edited();
        });
    }
    connect(field, &NumberField::refused, this, [field](const QString& reason) { showRefusal(reason, field); });
    return field;
}

QComboBox* ImportForm::addChoice(const char* name, const QString& label, const QStringList& choices) {
    QComboBox* box = makeComboBox(label);
    box->setObjectName(name);
    box->addItems(choices);
    addRow(box);
    connect(box, &QComboBox::activated, this, &ImportForm::edited);
    return box;
}

void ImportForm::showRows(std::initializer_list<std::pair<QWidget*, bool>> rows) {
    for (const auto& [row, isShown] : rows) {
        setRowVisible(row, isShown);
    }
}

} // namespace twoshot
