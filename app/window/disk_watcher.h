#pragma once

#include "io/project/files.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace twoshot {

class Document;

/// Brings in what others do to the project's files. It asks first where that would replace unsaved edits.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher(Document& document, QWidget* window);

private:
    void watch();
    void look();
    bool mayReplaceEdits(const QStringList& paths) const;

    Document& m_document;
    QWidget* m_window;
    QFileSystemWatcher m_watcher;
    /// A program that writes several files is left to finish.
    QTimer m_quiet;
    QStringList m_watched;
    /// The files over which the user kept their own edits, as they were then.
    std::map<QString, FileStamp> m_declined;
    bool m_wasGone = false;
};

} // namespace twoshot
