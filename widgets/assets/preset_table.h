#pragma once

#include "core/settings/outline.h"

#include <QDialog>

class QListWidget;
class QTreeWidget;

namespace twoshot {

class Document;

/// Chosen settings of every preset, side by side.
class PresetTable : public QDialog {
    Q_OBJECT

public:
    PresetTable(Document& document, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listSettings();
    void tickSettings();
    void rememberColumns();
    void search(const QString& words);
    void refresh();

    Document& m_document;
    std::vector<OutlineEntry> m_outline;
    /// A row for each of the outline's.
    QListWidget* m_settings;
    QTreeWidget* m_table;
};

} // namespace twoshot
