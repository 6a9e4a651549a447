#pragma once

#include "io/export/export.h"
#include "io/export/export_record.h"

#include <QCoreApplication>

namespace twoshot {

/// Brings an engine's folder up to date. It replaces and removes only what an export made, and sets aside any of that
/// which someone has changed since.
class ExportFolder {
    Q_DECLARE_TR_FUNCTIONS(ExportFolder)

public:
    /// It refers to the job.
    ExportFolder(const ExportJob& job, const QString& folder);

    /// As earlier exports left it.
    const ExportRecord& record() const { return m_old; }

    /// Nothing is written yet. `madeFrom` is the game's name for an asset or fight, and is empty for the plug-in.
    void add(const QString& path, const QByteArray& bytes, const std::string& madeFrom = {});
    /// The same for a file that is too large to hold. The device must be open.
    void add(const QString& path, std::unique_ptr<QIODevice> content, const std::string& madeFrom);
    /// Records which asset a name refers to.
    void note(const std::string& name, const QString& asset);
    /// The same, and marks as stale every earlier file made from that name that is not made again.
    void renew(const std::string& name, const QString& asset);
    /// Marks every file made from that name as stale.
    void retire(const std::string& name) { m_superseded.insert(name); }

    /// Each checks every file, and touches none. `markerFiles` tell this engine's plug-in from another's.
    const ExportResult& prepareAsPlugIn(const QStringList& markerFiles);
    /// A game is for changing, so a file of it is replaced only when the export's own version is new.
    const ExportResult& prepareAsGame();
    /// For a folder that was prepared with no error.
    const ExportResult& commit();

private:
    bool isStale(const ExportRecord::File& file) const;
    void addList();
    void findStaleFiles();
    void keepChangedFiles();
    void checkPlace();
    const ExportResult& checkFiles();
    void checkFile(const QString& path, OutputGuard& guard);
    void refuse(const QString& path, Text reason, std::vector<std::string> arguments = {});
    /// Removes a file. One that has been changed since the export goes to the trash.
    std::optional<Issue> clear(const QString& path, bool isReplaced);

    const ExportJob& m_job;
    QDir m_folder;
    ExportRecord m_old;
    ExportRecord m_new;
    std::map<QString, std::unique_ptr<QIODevice>> m_drafts;
    /// The names whose earlier files are stale.
    std::set<std::string> m_superseded;
    QStringList m_stale;
    QStringList m_setAside;
    ExportResult m_result;
};

} // namespace twoshot
