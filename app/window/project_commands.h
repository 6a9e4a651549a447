#pragma once

#include "io/project/problem.h"

#include <QObject>

class QMenu;

namespace twoshot {

class Document;

/// Opening and saving, with the questions that keep work from being lost.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    ProjectCommands(Document& document, QWidget* window);

    void addActionsTo(QMenu& menu);

    /// Opens a file or a folder. If it cannot be read, it says why and leaves the open project as it is.
    void open(const QString& path);
    void openStarter();

    /// Asks about any unsaved work. False when the user would rather stay.
    bool mayLeave();

private:
    bool save();
    bool saveIntoChosenFolder();
    void reload();
    bool mayOverwrite();
    bool reportSave(const Problems& failures);
    static void finishTyping();
    void listRecent(QMenu& menu);
    void rememberFolder() const;

    Document& m_document;
    QWidget* m_window;
};

} // namespace twoshot
