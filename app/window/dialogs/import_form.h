#pragma once

#include "core/settings/setting.h"
#include "widgets/controls/form_layout.h"

class QComboBox;

namespace twoshot {

class NumberField;

/// The rows of the import dialog, which says when any of them changes.
class ImportForm : public FormLayout {
    Q_OBJECT

public:
    NumberField* addNumber(const char* name, const QString& label, Unit unit, const Range& range, double value);
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& choices);
    void showRows(std::initializer_list<std::pair<QWidget*, bool>> rows);

Q_SIGNALS:
    void edited();
};

} // namespace twoshot
