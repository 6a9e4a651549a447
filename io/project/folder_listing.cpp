#include "io/project/folder_listing.h"

#include "io/project/library.h"

#include <QDir>

#include <deque>

namespace twoshot {
namespace {

class FolderWalk {
public:
    FolderWalk(const QString& root, bool isWholeTree) : m_root(root), m_isWholeTree(isWholeTree) {}

    FolderListing run() {
        list(".");
        const QString root = m_root.canonicalPath() + '/';
        for (; !m_links.empty(); m_links.pop_front()) {
            // A link to a folder above would make all that lies beside the project a part of it.
            const QString target = QFileInfo(m_root.filePath(m_links.front())).canonicalFilePath();
            if (!root.startsWith(target.endsWith('/') ? target : target + '/')) {
                list(m_links.front());
            }
        }
        return m_listing;
    }

private:
    void list(const QString& path) {
        const QDir folder(m_root.filePath(path));
        if (!m_seen.insert(folder.canonicalPath()).second) {
            return;
        }
        if (folder.exists() && !folder.isReadable()) {
            passOver(path, uiText("File", "this folder cannot be read, so any assets in it are left out"));
        }
        for (const QFileInfo& entry :
             folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
            take(entry, QDir::cleanPath(path + '/' + entry.fileName()));
        }
    }

    void take(const QFileInfo& entry, const QString& path) {
        // Windows would show what other systems hide, and Qt would take a shortcut of Explorer's for a link.
        if (entry.fileName().startsWith('.') || entry.isShortcut()) {
            return;
        }
        const bool isDangling = entry.isSymLink() && !entry.exists();
        if (entry.isDir()) {
            if (m_isWholeTree && !QDir(entry.filePath()).exists(exportListName)) {
                entry.isSymLink() || entry.isJunction() ? m_links.push_back(path) : list(path);
            }
        } else if (kindOfPath(path) || entry.fileName() == projectFileName) {
            m_listing.files += entry.isFile() || isDangling ? QStringList{path} : QStringList();
        } else if (isDangling && m_isWholeTree) {
            passOver(path, uiText("File", "this link leads nowhere, so any assets behind it are left out"));
        }
    }

    void passOver(const QString& path, Text reason) { m_listing.passedOver.push_back({path, warningAt("", reason)}); }

    QDir m_root;
    bool m_isWholeTree;
    std::set<QString> m_seen;
    /// They wait until every real folder has been listed.
    std::deque<QString> m_links;
    FolderListing m_listing;
};

} // namespace

FolderListing listFolder(const QString& folder, bool isWholeTree) {
    return FolderWalk(folder, isWholeTree).run();
}

} // namespace twoshot
