#include "io/export/export_folder.h"

#include <QBuffer>

namespace twoshot {
namespace {

QString listPath() {
    return "assets/" + exportListName;
}

} // namespace

ExportFolder::ExportFolder(const ExportJob& job, const QString& folder)
    : m_job(job), m_folder(folder), m_old(ExportRecord::in(m_folder)), m_new{TWOSHOT_VERSION, m_old.sources} {}

void ExportFolder::add(const QString& path, const QByteArray& bytes, const std::string& madeFrom) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    add(path, std::move(buffer), madeFrom);
}

void ExportFolder::add(const QString& path, std::unique_ptr<QIODevice> content, const std::string& madeFrom) {
    m_new.files[path] = {madeFrom, exportDigestOf(*content)};
    m_drafts[path] = std::move(content);
}

void ExportFolder::renew(const std::string& name, const QString& asset) {
    retire(name);
    note(name, asset);
}

void ExportFolder::note(const std::string& name, const QString& asset) {
    m_new.sources[name] = {m_job.project.isBuiltIn() ? QString() : m_job.project.folder(), asset};
}

const ExportResult& ExportFolder::prepareAsPlugIn(const QStringList& markerFiles) {
    findStaleFiles();
    addList();
    checkPlace();
    const auto isThere = [this](const QString& path) { return m_folder.exists(path) || m_old.files.contains(path); };
    if (m_result.problems.empty() && m_folder.exists(listPath()) && std::ranges::none_of(markerFiles, isThere)) {
        refuse({}, uiText("Export", "this holds an export for another engine; choose another folder"));
    }
    return checkFiles();
}

const ExportResult& ExportFolder::prepareAsGame() {
    findStaleFiles();
    checkPlace();
    if (m_result.problems.empty() && m_folder.exists(listPath())) {
        refuse({}, uiText("Export", "this holds a plug-in; choose an empty folder for the demo"));
    }
    std::erase_if(m_drafts, [this](const auto& draft) {
        const auto old = m_old.files.find(draft.first);
        return old != m_old.files.end() && old->second.digest == m_new.files[draft.first].digest &&
               m_folder.exists(draft.first);
    });
    return checkFiles();
}

void ExportFolder::findStaleFiles() {
    for (const auto& [path, file] : m_old.files) {
        if (!m_drafts.contains(path) && m_folder.exists(path)) {
            isStale(file) ? m_stale.append(path) : static_cast<void>(m_new.files[path] = file);
        }
    }
    std::erase_if(m_new.sources, [this](const auto& source) {
        return std::ranges::none_of(m_new.files,
                                    [&](const auto& file) { return file.second.madeFrom == source.first; });
    });
}

const ExportResult& ExportFolder::checkFiles() {
    if (hasErrors(m_result.problems)) {
        return m_result;
    }
    // A file that is as it should be is left alone, so that the engine does not build or import it again.
    std::erase_if(m_drafts, [this](const auto& draft) {
        return exportDigestOf(m_folder.filePath(draft.first)) == m_new.files[draft.first].digest;
    });
    if (m_job.keepsChanges) {
        keepChangedFiles();
    }
    OutputGuard guard = guardOf(m_job, true);
    for (const auto& [path, content] : m_drafts) {
        checkFile(path, guard);
    }
    for (const QString& path : std::as_const(m_stale)) {
        checkFile(path, guard);
    }
    if (m_result.forcing.size() < std::ssize(m_result.problems)) {
        m_result.forcing.clear();
    }
    return m_result;
}

void ExportFolder::keepChangedFiles() {
    for (const auto& [path, old] : m_old.files) {
        if ((m_drafts.contains(path) || m_stale.contains(path)) && m_folder.exists(path) &&
            exportDigestOf(m_folder.filePath(path)) != old.digest) {
            // Where the export has nothing new for the file, nothing is missed.
            m_result.kept += m_new.files[path].digest == old.digest ? QStringList() : QStringList{path};
            m_drafts.erase(path);
            m_stale.removeOne(path);
            m_new.files[path] = old;
        }
    }
}

/// A library for another system may have come from an export on that system. It is kept while the version is the same.
bool ExportFolder::isStale(const ExportRecord::File& file) const {
    return file.madeFrom.empty() ? m_old.version != m_new.version : m_superseded.contains(file.madeFrom);
}

/// The plug-ins load what it lists.
void ExportFolder::addList() {
    QStringList names;
    for (const auto& [path, file] : m_new.files) {
        if (path.startsWith("assets/") && !file.madeFrom.empty()) {
            names.append(QString::fromStdString(file.madeFrom));
        }
    }
    m_stale.removeOne(listPath());
    add(listPath(), (names.join('\n') + '\n').toUtf8());
}

void ExportFolder::checkPlace() {
    const QString assets = QFileInfo(m_folder.filePath("assets")).canonicalFilePath() + '/';
    const bool holdsProject = m_folder.exists("assets") && std::ranges::any_of(m_job.library, [&](const auto& entry) {
                                  return QFileInfo(m_job.project.fileOf(entry.first))
                                      .canonicalFilePath()
                                      .startsWith(assets, Qt::CaseInsensitive);
                              });
    if (holdsProject || (m_folder.exists() && m_folder == QDir(m_job.project.folder()))) {
        refuse({}, uiText("Export", "the project itself is here; choose a folder of the plug-in's own"));
    } else if (m_old.error) {
        m_result.problems.push_back({m_folder.filePath(exportRecordName), *m_old.error});
    }
}

void ExportFolder::checkFile(const QString& path, OutputGuard& guard) {
    if (!m_folder.exists(path)) {
        return;
    }
    const auto old = m_old.files.find(path);
    const std::string name = old == m_old.files.end() ? std::string() : old->second.madeFrom;
    if (const std::optional<Problem> refusal = guard.refusalOf(m_folder.filePath(path))) {
        m_result.problems.push_back(*refusal);
    } else if (m_job.isForced) {
        return;
    } else if (old == m_old.files.end() && (m_old.isComplete || !m_new.files[path].madeFrom.empty())) {
        refuse(path, uiText("Export",
                            "this would be replaced, and is not from an export; choose a folder of the plug-in's own"));
    } else if (path.startsWith("assets/") && m_old.isAnotherProjects(name, m_job.project)) {
        m_result.forcing.append(QString::fromStdString(name));
        refuse(path,
               uiText("Export",
                      "the game knows %1 by this name; rename one of the two, or replace it on purpose with --force"),
               {QDir::toNativeSeparators(m_old.sources[name].file()).toStdString()});
    }
}

void ExportFolder::refuse(const QString& path, Text reason, std::vector<std::string> arguments) {
    m_result.problems.push_back({QDir::cleanPath(m_folder.filePath(path)), errorAt("", reason, std::move(arguments))});
}

std::optional<Issue> ExportFolder::clear(const QString& path, bool isReplaced) {
    const QString file = m_folder.filePath(path);
    const auto old = m_old.files.find(path);
    const QByteArray digest = old == m_old.files.end() ? QByteArray() : old->second.digest;
    if (!QFileInfo::exists(file) || (isReplaced && !m_old.isComplete && !m_job.isForced)) {
        return std::nullopt;
    }
    if (digest == exportDigestOf(file)) {
        return isReplaced || QFile::remove(file) ? std::nullopt : discardFile(file);
    }
    m_setAside += m_old.isComplete ? QStringList{path} : QStringList();
    return discardFile(file);
}

/// The record goes first, so that an export that is cut short knows its own files the next time.
const ExportResult& ExportFolder::commit() {
    const auto succeeds = [this](const QString& path, const std::optional<Issue>& error) {
        if (error) {
            m_result.problems.push_back({m_folder.filePath(path), *error});
        }
        return !error;
    };
    if (!QDir().mkpath(m_folder.path())) {
        refuse({}, uiText("Export", "this folder cannot be made"));
        return m_result;
    }
    const QString record = m_folder.filePath(exportRecordName);
    const QByteArray text = m_new.text(m_folder);
    const bool isSame = readFile(record).bytes.replace("\r", "") == text;
    if (!succeeds(exportRecordName, isSame ? std::nullopt : checkWritable(record)) ||
        !std::ranges::all_of(m_stale, [&](const QString& path) { return succeeds(path, clear(path, false)); }) ||
        !succeeds(exportRecordName, isSame ? std::nullopt : writeFile(record, text))) {
        return m_result;
    }
    for (const auto& [path, content] : m_drafts) {
        QDir().mkpath(QFileInfo(m_folder.filePath(path)).path());
        if (!succeeds(path, clear(path, true)) || !succeeds(path, writeFile(m_folder.filePath(path), *content))) {
            return m_result;
        }
    }
    if (!m_stale.isEmpty()) {
        m_result.notes.append(tr("Removed, since this export no longer makes them: %1.").arg(m_stale.join(", ")));
    }
    if (!m_setAside.isEmpty()) {
        m_result.notes.append(tr("These had been changed by hand. Those versions are in the trash, or hidden beside "
                                 "them: %1.")
                                  .arg(m_setAside.join(", ")));
    }
    return m_result;
}

} // namespace twoshot
