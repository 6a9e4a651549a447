#pragma once

#include "widgets/panel/labelled_row.h"
#include "widgets/panel/setting_editors.h"

namespace twoshot {

/// The one row of the panel that edits a setting. Its object name is the setting's pattern.
class SettingRow : public LabelledRow {
    Q_OBJECT

public:
    explicit SettingRow(SettingBinding binding, QWidget* parent = nullptr);

    const SettingBinding& binding() const { return m_binding; }

    /// Shows the open asset's value.
    void refresh();

private:
    void showStanding(const Json& value);

    SettingBinding m_binding;
    SettingEditor m_editor;
};

} // namespace twoshot
