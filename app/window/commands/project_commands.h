#pragma once

#include "widgets/document/autosaver.h"

class QMenu;

namespace twoshot {

/// Opening and saving, with the questions that keep work from being lost.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    ProjectCommands(Document& document, Autosaver& autosaver, QWidget* window);

    void addActionsTo(QMenu& menu);

    /// Opens a file or a folder. If it cannot be read, it says why and leaves the open project as it is.
    void open(const QString& path);
    void openStarter();
    /// What would open the project again as it is now. Empty for the starter project.
    QString pathToReopen() const;
    /// Notes that path for the next launch, and opens what was last noted if it is still there.
    void remember() const;
    void reopenLast();
    /// Offers any work that a killed editor left, whichever project it is of.
    void recover();

    /// Asks about any unsaved work. False when the user would rather stay.
    bool mayLeave();

Q_SIGNALS:
    void saved();

private:
    bool save();
    bool saveStarter();
    bool saveIntoChosenFolder(const Library& assets);
    void startProject(const Library& assets);
    void reload();
    bool mayOverwrite();
    bool reportSave(const Problems& failures);
    void listRecent(QMenu& menu);
    void rememberFolder() const;

    Document& m_document;
    Autosaver& m_autosaver;
    QWidget* m_window;
};

} // namespace twoshot
