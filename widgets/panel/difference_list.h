#pragma once

#include "core/assets/lock_on_preset.h"
#include "core/settings/setting.h"

#include <QTreeWidget>

namespace twoshot {

class Document;

/// The settings in which a preset differs from the open one. A click goes to the setting.
class DifferenceList : public QTreeWidget {
    Q_OBJECT

public:
    explicit DifferenceList(Document& document, QWidget* parent = nullptr);

    /// Null empties it.
    void compareWith(const LockOnPreset* other);

    /// A preset's setting, with its group or feature before it.
    static QString nameOf(std::string_view pointer, const Setting* setting = nullptr);

private:
    Document& m_document;
};

} // namespace twoshot
