#pragma once

#include "core/editing/key_edits.h"

#include <QWidget>

class QActionGroup;
class QMenu;

namespace twoshot {

class Document;
class Preview;

/// The commands on a shot's keys, with buttons for the usual ones. It shows only while a shot is open.
class KeyActions : public QWidget {
    Q_OBJECT

public:
    KeyActions(Document& document, Preview& preview, QWidget* parent = nullptr);

    void addActionsTo(QMenu& menu) const;

    /// Keys the shot's own pose at a time.
    void insertKeyAt(double time);

private:
    using Change = std::function<KeyEdit(const Shot&, const Rows&)>;

    QAction* addCommand(const char* name, const QString& text, const QList<QKeySequence>& keys, const QString& iconName,
                        const Change& change);
    void refresh();

    Document& m_document;
    QAction* m_insert;
    QAction* m_selectAll;
    QActionGroup* m_interpolations;
    QList<QAction*> m_onSelection;
};

} // namespace twoshot
