#pragma once

#include "core/assets/asset.h"

#include <QWidget>

class QMenu;

namespace twoshot {

class Document;

/// The commands that make, copy, rename and delete assets. Each is one undo step; files change only on a save.
class AssetActions : public QObject {
    Q_OBJECT

public:
    AssetActions(Document& document, QWidget* owner);

    QMenu* newMenu() const { return m_newMenu; }
    QAction* renameAction() const { return m_rename; }
    void addActionsTo(QMenu& menu) const;

    /// Renames an asset and its file. References to it follow.
    void rename(const QString& from, const QString& name);

private:
    void add(const QString& stepName, Asset asset, const QString& name, const QString& folder);
    void remove();

    Document& m_document;
    QMenu* m_newMenu;
    QAction* m_duplicate;
    QAction* m_child;
    QAction* m_compare;
    QAction* m_mirror;
    QAction* m_rename;
    QAction* m_delete;
    QWidget* m_table = nullptr;
};

} // namespace twoshot
