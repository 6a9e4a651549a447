#pragma once

#include "widgets/panel/setting_binding.h"

#include <functional>

namespace twoshot {

struct SettingEditor {
    QWidget* widget;
    /// Shows the value at the binding's pointer. A list's editor is given null, and reads the selection.
    std::function<void(const Json&)> show;
    bool isWide = false;
};

/// The editor that suits the setting's kind of field.
SettingEditor makeEditor(const SettingBinding& binding);

} // namespace twoshot
