#include "app/window/commands/disk_watcher.h"

#include "app/window/dialogs/prompts.h"
#include "widgets/document/document.h"

#include <QApplication>
#include <QDir>

namespace twoshot {

DiskWatcher::DiskWatcher(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window) {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(300);
    const auto lookSoon = qOverload<>(&QTimer::start);
    connect(&m_quiet, &QTimer::timeout, this, &DiskWatcher::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, lookSoon);
    // A network drive sends no change notifications, so look whenever the window becomes active.
    connect(qApp, &QGuiApplication::applicationStateChanged, &m_quiet, lookSoon);
    connect(&document, &Document::settled, this, &DiskWatcher::watch);
}

/// Watch files for writes in place, and their folders for writes that replace them.
void DiskWatcher::watch() {
    const Project& project = m_document.project();
    QStringList paths;
    if (!project.isBuiltIn() && project.hasFolder()) {
        paths.append(project.folder());
        for (const QString& path : project.knownPaths()) {
            paths.append(project.fileOf(path));
            for (QString folder = QFileInfo(path).path(); folder != "."; folder = QFileInfo(folder).path()) {
                paths.append(project.fileOf(folder));
                if (QDir(folder).isRoot()) {
                    break;
                }
            }
        }
    }
    paths.removeDuplicates();
    if (paths == m_watched) {
        return;
    }
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    if (m_watched = paths; !paths.isEmpty()) {
        m_watcher.addPaths(paths);
    }
}

void DiskWatcher::look() {
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget() || m_document.gestureStart()) {
        m_quiet.start();
        return;
    }
    const Project& project = m_document.project();
    const bool wasGone = std::exchange(m_wasGone, project.isGone());
    if (m_wasGone && !wasGone) {
        Q_EMIT m_document.remarked(tr("%1 is no longer there. Save Into A Folder keeps the project.")
                                       .arg(QDir::toNativeSeparators(project.folder())));
    }
    // A file that was replaced has lost its watch.
    m_watched.clear();
    watch();

    const QStringList paths = project.changesOnDisk();
    if (paths.isEmpty() && wasGone == m_wasGone) {
        return;
    }
    if (paths.contains(m_document.path())) {
        finishTyping();
    }
    QStringList kept = m_document.conflictsAmong(paths);
    // There is nothing to ask about a deleted file.
    QStringList disputed = kept;
    disputed.removeIf([&](const QString& path) { return !QFileInfo::exists(project.fileOf(path)); });
    // A question would take the keyboard from whichever program made the change.
    if (!disputed.isEmpty() && QGuiApplication::applicationState() != Qt::ApplicationActive) {
        return;
    }
    if (!disputed.isEmpty() && mayReplaceEdits(disputed)) {
        kept.removeIf([&](const QString& path) { return disputed.contains(path); });
    }
    if (const QStringList taken = m_document.takeFromDisk(paths, kept); !taken.isEmpty()) {
        Q_EMIT m_document.remarked(tr("Changed outside Twoshot, and reloaded: %1").arg(taken.join(", ")));
    }
}

bool DiskWatcher::mayReplaceEdits(const QStringList& paths) const {
    return choose(m_window, tr("These files have been changed outside Twoshot, and you have unsaved edits to them."),
                  paths,
                  {{QMessageBox::No, tr("Keep Mine")}, {QMessageBox::Yes, tr("Take Theirs")}}) == QMessageBox::Yes;
}

} // namespace twoshot
