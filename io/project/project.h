#pragma once

#include "core/assets/project_settings.h"
#include "io/project/file_names.h"
#include "io/project/files.h"
#include "io/project/folder_listing.h"
#include "io/project/library.h"

#include <QByteArray>
#include <QStringList>

#include <filesystem>

namespace twoshot {

/// Assets as they are on disk. Paths are relative to the project's folder.
/// Edits are made to a copy of the library, and handed back to be saved.
class Project {
public:
    /// Holds nothing yet. With no folder, paths are taken as they are given.
    explicit Project(QString folder = {}) : m_folder(std::move(folder)) {}

    /// Every asset in and below a folder.
    static Project inFolder(const QString& folder);

    /// The project that a file belongs to: that of the nearest twoshot.project.json above it, or else its neighbours.
    static Project around(const QString& file);

    /// The same for a folder, which is a project of its own if there is no such file in or above it.
    static Project holding(const QString& folder);

    static Project starter();

    /// The same project as it is on disk now.
    Project reloaded() const { return at(m_folder, m_isWholeTree); }
    static Project at(const QString& folder, bool isWholeTree);

    const QString& folder() const { return m_folder; }
    bool isBuiltIn() const { return m_folder.startsWith(':'); }
    /// Whether the folders below it belong to the project too.
    bool isWholeTree() const { return m_isWholeTree; }
    bool hasFolder() const;
    /// Its folder has been moved, deleted or emptied, or its drive has gone. Every asset is then unsaved.
    bool isGone() const;
    const Library& assets() const { return m_assets; }

    /// Between the project's paths and the file system's.
    QString fileOf(const QString& path) const;
    QString pathOf(const QString& file) const;

    /// Reads one file and those that it names. One that is wrong is noted, and stops nothing else.
    void load(const QString& path);

    /// Reads every asset in and below a folder, and any project file there. Gives the number of assets.
    int loadFolder(const QString& path);

    /// Every file that has been read or saved, whether or not it is an asset.
    QStringList knownPaths() const;
    /// The files that have been touched, added or removed since. There are none while the whole project is gone.
    QStringList changesOnDisk() const;
    /// A file that can no longer be read is noted, and its last good version is kept.
    void reload(const QString& path);

    /// Whether the path lies behind a folder that could not be looked in.
    bool isUnreachable(const QString& path) const;
    /// The files that could not be read as assets.
    QStringList brokenPaths() const;
    /// Those of one kind whose text holds a file's name, and which may so refer to it.
    QStringList brokenFilesNaming(const QString& file, AssetKind kind) const;

    /// All that is wrong with `edited`, and with the files that did not load.
    Problems problemsOf(const Library& edited) const;

    /// The paths whose files a save of `edited` would write or delete.
    QStringList unsavedPaths(const Library& edited) const;

    /// Whether saving over the file would drop comments.
    bool hasComments(const QString& path) const;

    /// Whether the file is no longer as it was read, or has appeared since.
    bool changedOutside(const QString& path) const;
    /// Whether a file that was read or saved has been deleted or renamed since, while the project is still there.
    bool removedOutside(const QString& path) const;

    /// Of the file as it was read or saved; empty if it was not.
    QByteArray digestAt(const QString& path) const;
    /// Sets the digest that the file is expected to have, for edits that were made to an earlier version of it.
    void expect(const QString& path, const QByteArray& digest) { m_files[path].digest = digest; }

    /// A path in `folder` for an asset called `name` that neither `edited` nor the disk has taken.
    /// It may be `own`, the path that the asset has now.
    QString freePath(const Library& edited, const QString& folder, const QString& name, AssetKind kind,
                     const QString& own = {}) const;

    /// Leaves a project file in the folder if it has none, so that opening any one asset opens them all.
    std::optional<Issue> markRoot() const;

    /// As the project file has them now.
    ProjectSettings settings() const;
    /// False if there is no project file, or it has errors or comments that this would lose, or cannot be written.
    bool saveSettings(const ProjectSettings& settings) const;

    /// As they were read or last saved.
    const AuditRules& auditRules() const { return m_auditRules; }

    /// Makes a project file if there is none, and keeps whatever else is in one that is there.
    std::optional<Issue> saveAuditRules(const AuditRules& rules);

    /// Writes what has changed. A file that cannot be written stays as it was, and stays unsaved.
    /// An asset that is a link stays one when it is among the `renames`.
    Problems save(const Library& edited, const Moves& renames = {});

private:
    struct SavedFile {
        QByteArray digest;
        bool hasComments = false;
    };

    QStringList filesOnDisk() const { return listFolder(fileOf("."), m_isWholeTree).files; }
    void loadAll(QStringList paths);
    /// Returns the paths of the files that it names.
    QStringList loadFile(const QString& path, Spellings& spellings);
    void loadProjectFile(const QString& path);
    std::optional<Issue> checkLink(const Library& edited, const QString& from, const Link& link) const;
    std::optional<Issue> saveAsset(const QString& path, const std::shared_ptr<const Asset>& asset);
    /// Makes a symbolic link at `path` if the asset was one before a rename, or before a deletion that has been undone.
    bool restoreLink(const QString& path, const Asset& asset, const Moves& renames) const;
    /// Whether a path that `edited` no longer has still finds the file of one that it has, in another letter case.
    bool isFileOfAnother(const Library& edited, const QString& path) const;

    QString m_folder;
    bool m_isWholeTree = true;
    Library m_assets;
    AuditRules m_auditRules;
    std::map<QString, SavedFile> m_files;
    std::map<QString, FileStamp> m_stamps;
    /// The issues of files that are not in the library.
    std::map<QString, Issues> m_otherFiles;
    /// The targets of the links that a save has deleted.
    std::map<QString, std::filesystem::path> m_deletedLinks;
};

} // namespace twoshot
