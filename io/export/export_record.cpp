#include "io/export/export_record.h"

#include "core/assets/file_header.h"
#include "core/base/json_writer.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace twoshot {
namespace {

constexpr std::array<std::string_view, 1> recordFormat{"twoshot.export"};

QString textAt(const Json& object, std::string_view key) {
    const Json* member = object.member(key);
    return member && member->text() ? QString::fromStdString(*member->text()) : QString();
}

std::span<const Json> rowsAt(const Json& object, std::string_view key) {
    const Json* member = object.member(key);
    return member && member->array() ? std::span(*member->array()) : std::span<const Json>();
}

/// The record decides what is deleted, so it must not lead out of its folder.
bool staysInside(const QString& path) {
    return !path.isEmpty() && QDir::isRelativePath(path) && !path.contains('\\') && !path.split('/').contains("..");
}

/// For an export with no record: rebuilds one from its list of assets, whose baked copies have the same stems.
ExportRecord recordFromList(const QDir& folder) {
    ExportRecord record{.isComplete = false};
    std::map<QString, std::string> shots;
    for (const QByteArray& line : readFile(folder.filePath("assets/" + exportListName)).bytes.split('\n')) {
        const QString name = QString::fromUtf8(line).trimmed();
        if (kindOfPath(name) && staysInside(name)) {
            record.sources[name.toStdString()] = {};
            record.files["assets/" + name] = {name.toStdString()};
        }
        if (kindOfPath(name) == AssetKind::Shot) {
            shots[name.chopped(std::ssize(namesOf(AssetKind::Shot).fileSuffix))] = name.toStdString();
        }
    }
    for (QDirIterator baked(folder.filePath("shots"), {"*.py", "*.fbx", "*.tscn"}, QDir::Files,
                            QDirIterator::Subdirectories);
         baked.hasNext();) {
        const QString path = folder.relativeFilePath(baked.next());
        if (const QString stem = QFileInfo(path).completeBaseName(); shots.contains(stem) || stem.endsWith(".fight")) {
            const std::string name = shots.contains(stem) ? shots[stem] : stem.toStdString() + ".json";
            record.sources[name] = {};
            record.files[path] = {name};
        }
    }
    for (const QString& trace : QDir(folder.filePath("traces")).entryList({"*.trace.json"}, QDir::Files)) {
        const std::string name = trace.section('.', 0, -3).toStdString() + ".fight.json";
        record.sources[name] = {};
        record.files["traces/" + trace] = {name};
    }
    return record;
}

} // namespace

ExportRecord ExportRecord::in(const QDir& folder) {
    if (!folder.exists(exportRecordName)) {
        return folder.exists("assets/" + exportListName) ? recordFromList(folder) : ExportRecord{};
    }
    const FileContent content = readJsonFile(folder.filePath(exportRecordName));
    ParsedJson file = content.error ? ParsedJson{{}, content.error} : parseJson(content.view());
    if (Issues issues; !takeHeader(file, recordFormat, issues)) {
        return {.error = issues.front()};
    }
    ExportRecord record{textAt(file.value, "twoshot")};
    for (const Json& row : rowsAt(file.value, "names")) {
        const QString project = textAt(row, "project");
        record.sources[textAt(row, "name").toStdString()] = {
            project.isEmpty() ? project : QDir::cleanPath(folder.absoluteFilePath(project)), textAt(row, "path")};
    }
    for (const Json& row : rowsAt(file.value, "files")) {
        if (const QString path = textAt(row, "path"); staysInside(path)) {
            record.files[path] = {textAt(row, "madeFrom").toStdString(), textAt(row, "digest").toLatin1()};
        }
    }
    return record;
}

QByteArray ExportRecord::text(const QDir& folder) const {
    Json::Array names;
    for (const auto& [name, source] : sources) {
        const QString project =
            source.project.isEmpty() ? QString() : QDir(folder.absolutePath()).relativeFilePath(source.project);
        names.emplace_back(
            Json::Object{{"name", name}, {"project", project.toStdString()}, {"path", source.path.toStdString()}});
    }
    Json::Array rows;
    for (const auto& [path, file] : files) {
        rows.emplace_back(Json::Object{
            {"path", path.toStdString()}, {"madeFrom", file.madeFrom}, {"digest", file.digest.toStdString()}});
    }
    return QByteArray::fromStdString(toFileText(
        withHeader(recordFormat.front(),
                   {{"twoshot", version.toStdString()}, {"names", std::move(names)}, {"files", std::move(rows)}})));
}

bool ExportRecord::isAnotherProjects(const std::string& name, const Project& project) const {
    const auto found = sources.find(name);
    if (found == sources.end() || found->second.project.isEmpty() || found->second.project == project.folder()) {
        return false;
    }
    const Source& source = found->second;
    if (const QFileInfo file(source.file()); file.isFile()) {
        return std::ranges::none_of(project.knownPaths(), [&](const QString& path) {
            return QFileInfo(path).fileName() == file.fileName() && QFileInfo(project.fileOf(path)) == file;
        });
    }
    if (QFileInfo::exists(source.project)) {
        return !project.isWholeTree() || !source.file().startsWith(project.folder() + '/');
    }
    // Its project has moved, or lies elsewhere on this machine. This is that project if it has most of those assets.
    std::ptrdiff_t balance = 0;
    for (const auto& [otherName, other] : sources) {
        if (other.project == source.project) {
            balance += project.assets().contains(other.path) ? 1 : -1;
        }
    }
    return balance <= 0;
}

KnownNames ExportRecord::namesFor(const Project& project, const Library& library) const {
    KnownNames known;
    for (const auto& [name, source] : sources) {
        if (isAnotherProjects(name, project)) {
            continue;
        }
        // The project may have been opened from another of its folders, or have moved as a whole.
        const QString here = source.project.isEmpty() ? QString() : project.pathOf(source.file());
        known[name] = library.contains(here) ? here : source.path;
    }
    return known;
}

QByteArray exportDigestOf(QIODevice& content) {
    constexpr qint64 piece = 1 << 20;
    constexpr qsizetype kept = 16;
    QCryptographicHash hash(QCryptographicHash::Sha1);
    content.reset();
    for (QByteArray bytes = content.read(piece); !bytes.isEmpty(); bytes = content.read(piece)) {
        hash.addData(bytes.replace("\r", ""));
    }
    return hash.result().toHex().left(kept);
}

QByteArray exportDigestOf(const QString& file) {
    QFile content(file);
    return content.open(QIODevice::ReadOnly) ? exportDigestOf(content) : QByteArray();
}

} // namespace twoshot
