#pragma once

#include "core/assets/lock_on_preset.h"
#include "core/settings/outline.h"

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

private:
    Document& m_document;
    std::vector<OutlineEntry> m_outline = outlineOf(tableOf(TableTag<LockOnPreset>{}));
};

} // namespace twoshot
