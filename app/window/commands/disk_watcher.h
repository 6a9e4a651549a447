#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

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
    /// Waits for a program that writes several files to finish.
    QTimer m_quiet;
    QStringList m_watched;
    bool m_wasGone = false;
};

} // namespace twoshot
