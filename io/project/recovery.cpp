#include "io/project/recovery.h"

#include "core/assets/asset_text.h"

#include <QCborMap>
#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace twoshot {
namespace {

using namespace Qt::StringLiterals;

constexpr int autosaveVersion = 1;

QDir autosaveFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave";
}

/// This process may have been given the id of the one that died. Qt will not remove a lock that is really held.
bool removeLockOfNamesake(QLockFile& lock) {
    qint64 id = 0;
    return lock.getLockInfo(&id, nullptr, nullptr) && id == QCoreApplication::applicationPid() &&
           lock.removeStaleLockFile();
}

} // namespace

UnsavedWork unsavedWorkOf(const Project& project, const Library& edited, const AuditRules& rules) {
    UnsavedWork work{project.folder(), project.isWholeTree()};
    for (const QString& path : project.unsavedPaths(edited)) {
        work.files[path] = {entryAt(edited, path), project.digestAt(path)};
    }
    work.auditRules = rules == project.auditRules() && !project.isGone() ? std::nullopt : std::optional(rules);
    return work;
}

AutosaveFile::AutosaveFile()
    : AutosaveFile(autosaveFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".autosave")) {}

AutosaveFile::AutosaveFile(QString path) : m_path(std::move(path)), m_lock(m_path + ".lock") {
    // However old a lock is, it holds while its process runs.
    m_lock.setStaleLockTime(0);
}

std::vector<std::unique_ptr<AutosaveFile>> AutosaveFile::abandoned() {
    std::vector<std::unique_ptr<AutosaveFile>> files;
    for (const QFileInfo& entry : autosaveFolder().entryInfoList({"*.autosave"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<AutosaveFile> file(new AutosaveFile(entry.filePath()));
        if (file->m_lock.tryLock(0) || (removeLockOfNamesake(file->m_lock) && file->m_lock.tryLock(0))) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

/// A CBOR map, in which each asset is the text that a save would write.
std::optional<Issue> AutosaveFile::write(const UnsavedWork& work) {
    QCborMap files;
    for (const auto& [path, file] : work.files) {
        const QByteArray text = file.asset ? QByteArray::fromStdString(assetText(*file.asset)) : QByteArray();
        files[path] = QCborMap{{"text"_L1, text}, {"digest"_L1, file.digest}};
    }
    QCborMap whole{{"version"_L1, autosaveVersion},
                   {"folder"_L1, work.folder},
                   {"isWholeTree"_L1, work.isWholeTree},
                   {"openPath"_L1, work.openPath},
                   {"files"_L1, files}};
    if (const std::optional<AuditRules>& rules = work.auditRules) {
        whole["project"_L1] = QByteArray::fromStdString(projectText({rules->thresholds, rules->waivers}));
    }
    autosaveFolder().mkpath(".");
    if (!m_lock.isLocked()) {
        m_lock.tryLock(0);
    }
    return writeFile(m_path, whole.toCborValue().toCbor());
}

std::optional<UnsavedWork> AutosaveFile::read() const {
    QFile stored(m_path);
    const QCborMap whole =
        stored.open(QIODevice::ReadOnly) ? QCborValue::fromCbor(stored.readAll()).toMap() : QCborMap();
    if (whole["version"_L1] != autosaveVersion) {
        return std::nullopt;
    }
    UnsavedWork work{whole["folder"_L1].toString(), whole["isWholeTree"_L1].toBool(), whole["openPath"_L1].toString()};
    const QCborMap files = whole["files"_L1].toMap();
    for (const auto& [path, file] : files) {
        const QByteArray text = file["text"_L1].toByteArray();
        std::optional<Asset> asset = parseAsset(text.toStdString()).asset;
        if (!asset && !text.isEmpty()) {
            return std::nullopt;
        }
        work.files[path.toString()] = {asset ? std::make_shared<Asset>(std::move(*asset)) : nullptr,
                                       file["digest"_L1].toByteArray()};
    }
    if (const auto settings = parseProject(whole["project"_L1].toByteArray().toStdString()).settings) {
        work.auditRules = {settings->thresholds, settings->waivers};
    }
    return work;
}

void AutosaveFile::remove() {
    QFile::remove(m_path);
    m_lock.unlock();
}

QDateTime AutosaveFile::time() const {
    return QFileInfo(m_path).lastModified();
}

} // namespace twoshot
