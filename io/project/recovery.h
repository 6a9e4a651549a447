#pragma once

#include "io/project/project.h"

#include <QDateTime>
#include <QLockFile>

// Unsaved work, kept outside the project in case the editor is killed.
namespace twoshot {

struct UnsavedWork {
    struct File {
        /// Null for one that is to be deleted.
        std::shared_ptr<const Asset> asset;
        /// Of the file that the edits were made to.
        QByteArray digest;
    };

    QString folder;
    bool isWholeTree = true;
    QString openPath = {};
    std::map<QString, File> files = {};
    std::optional<AuditRules> auditRules = {};
};

UnsavedWork unsavedWorkOf(const Project& project, const Library& edited, const AuditRules& rules);

/// One editor's autosave. It is locked for as long as this lives, so that no other editor takes it for abandoned.
class AutosaveFile {
public:
    /// A new one, of which nothing is on disk until it is written.
    AutosaveFile();

    /// Those whose editors are no longer running, newest first.
    static std::vector<std::unique_ptr<AutosaveFile>> abandoned();

    std::optional<Issue> write(const UnsavedWork& work);
    /// Empty if it is damaged, or from a newer Twoshot.
    std::optional<UnsavedWork> read() const;
    void remove();

    const QString& path() const { return m_path; }
    QDateTime time() const;

private:
    explicit AutosaveFile(QString path);

    QString m_path;
    QLockFile m_lock;
};

} // namespace twoshot
