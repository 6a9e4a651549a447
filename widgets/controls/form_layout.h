#pragma once

#include <QGridLayout>

namespace twoshot {

/// Fields with a label each, in rows that can be hidden. Qt 6.4's QFormLayout will not do: with a hidden row and a
/// label that wraps, it writes past the end of its own list of rows.
class FormLayout : public QGridLayout {
public:
    explicit FormLayout(QWidget* parent = nullptr);

    /// The label is the field's accessible name.
    void addRow(QWidget* field);
    /// A row with no label, across both columns.
    void addWideRow(QWidget* widget);
    /// `field` must have been given to `addRow`.
    void setRowVisible(QWidget* field, bool isVisible);
};

} // namespace twoshot
