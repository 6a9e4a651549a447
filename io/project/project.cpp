#include "io/project/project.h"

#include "core/assets/asset_text.h"
#include "io/project/family.h"
#include "io/project/model_paths.h"
#include "io/project/staging.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace twoshot {
namespace {

std::optional<QString> markedRootOf(QDir folder) {
    while (!folder.exists(projectFileName) && folder.cdUp()) {
    }
    return folder.exists(projectFileName) ? std::optional(folder.absolutePath()) : std::nullopt;
}

AuditRules auditRulesOf(const ProjectSettings& settings) {
    return {settings.thresholds, settings.waivers};
}

/// As the link itself gives it. Empty for a file that is not a link.
std::filesystem::path linkTargetOf(const QString& file) {
    std::error_code error;
    return std::filesystem::read_symlink(file.toStdU16String(), error);
}

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

ParsedAsset parseAssetFile(const QString& path, const FileContent& content) {
    if (content.error) {
        return {.issues = {*content.error}};
    }
    ParsedAsset parsed = parseAsset(content.view());
    const std::optional<AssetKind> promised = kindOfPath(path);
    if (parsed.asset && promised && namesOf(*promised).format != namesOf(kindOf(*parsed.asset)).format) {
        return {.issues = {errorAt(
                    "/format", uiText("File", "\"%1\" does not go with the file's name; it must be \"%2\""),
                    {std::string(namesOf(kindOf(*parsed.asset)).format), std::string(namesOf(*promised).format)})}};
    }
    return parsed;
}

/// False too for a file that has been renamed to another letter case, which some systems would still find.
bool existsAsSpelled(const QString& file, Spellings& spellings) {
    const QFileInfo info(file);
    return info.exists() && spellings.onDisk(info.path(), info.fileName()) == info.fileName();
}

/// A file name that is safe on every system, whatever was typed.
QString stemFor(const QString& name) {
    constexpr qsizetype longest = 50;
    static const QRegularExpression notWord(R"([^\p{L}\p{M}\p{N}]+)");
    const QString stem = name.toLower().split(notWord, Qt::SkipEmptyParts).join('-').left(longest);
    return stem.isEmpty() ? "untitled" : safeStem(stem);
}

} // namespace

Project Project::inFolder(const QString& folder) {
    return at(folder, true);
}

Project Project::at(const QString& folder, bool isWholeTree) {
    Project project(spelledPathOf(QDir(folder).absolutePath()));
    project.m_isWholeTree = isWholeTree;
    project.loadFolder(".");
    return project;
}

Project Project::around(const QString& file) {
    const QDir own = QFileInfo(file).absoluteDir();
    const std::optional<QString> root = markedRootOf(own);
    Project project = at(root.value_or(own.absolutePath()), root.has_value());
    project.load(project.pathOf(file));
    return project;
}

Project Project::holding(const QString& folder) {
    return inFolder(markedRootOf(QDir(folder).absolutePath()).value_or(folder));
}

Project Project::starter() {
    return inFolder(":/starter");
}

bool Project::hasFolder() const {
    return QFileInfo(m_folder).isDir();
}

bool Project::isGone() const {
    const auto isThere = [this](const auto& entry) { return QFileInfo::exists(fileOf(entry.first)); };
    const auto isAsset = [](const QString& path) { return kindOfPath(path).has_value(); };
    if (m_folder.isEmpty() || m_assets.empty()) {
        return !m_folder.isEmpty() && !hasFolder();
    }
    return std::ranges::none_of(m_assets, isThere) && std::ranges::none_of(filesOnDisk(), isAsset);
}

QString Project::fileOf(const QString& path) const {
    return m_folder.isEmpty() ? path : QDir::cleanPath(QDir(m_folder).filePath(path));
}

QString Project::pathOf(const QString& file) const {
    return m_folder.isEmpty() ? QDir::cleanPath(file) : QDir(m_folder).relativeFilePath(spelledPathOf(file));
}

void Project::load(const QString& path) {
    loadAll({path});
}

void Project::loadAll(QStringList paths) {
    const Library settled = m_assets;
    Spellings spellings;
    while (!paths.isEmpty()) {
        if (const QString path = paths.takeFirst(); !m_assets.contains(path) && !m_otherFiles.contains(path)) {
            paths += loadFile(path, spellings);
        }
    }
    m_assets = withInheritance(m_assets, settled);
}

QStringList Project::loadFile(const QString& path, Spellings& spellings) {
    m_stamps[path] = stampOf(fileOf(path));
    if (QFileInfo(path).fileName() == projectFileName) {
        loadProjectFile(path);
        return {};
    }
    const FileContent content = readJsonFile(fileOf(path));
    ParsedAsset parsed = parseAssetFile(path, content);
    if (!parsed.asset) {
        m_otherFiles[path] = std::move(parsed.issues);
        return {};
    }
    const auto asset = respelled(std::move(*parsed.asset), path, QFileInfo(fileOf(path)).path(), spellings);
    m_assets[path] = asset;
    m_files[path] = {digestOf(content.bytes), parsed.hadComments};
    QStringList named;
    for (const Link& link : linksOf(path, *asset)) {
        if (QFileInfo(fileOf(link.target)).isFile()) {
            named.append(link.target);
        }
    }
    return named;
}

void Project::loadProjectFile(const QString& path) {
    const FileContent content = readJsonFile(fileOf(path));
    const ParsedProject parsed =
        content.error ? ParsedProject{.issues = {*content.error}} : parseProject(content.view());
    m_otherFiles[path] = parsed.issues;
    if (path == projectFileName && parsed.settings) {
        m_auditRules = auditRulesOf(*parsed.settings);
        m_files[path] = {digestOf(content.bytes), parsed.hadComments};
    }
}

int Project::loadFolder(const QString& path) {
    const FolderListing listing = listFolder(fileOf(path), m_isWholeTree);
    QStringList paths;
    for (const QString& file : listing.files) {
        paths.append(QDir::cleanPath(path + '/' + file));
    }
    loadAll(paths);
    for (const Problem& problem : listing.passedOver) {
        m_otherFiles[QDir::cleanPath(path + '/' + problem.path)] = {problem.issue};
    }
    return static_cast<int>(
        std::ranges::count_if(listing.files, [](const QString& file) { return kindOfPath(file).has_value(); }));
}

QStringList Project::knownPaths() const {
    QStringList paths;
    for (const auto& [path, stamp] : m_stamps) {
        paths.append(path);
    }
    return paths;
}

QStringList Project::changesOnDisk() const {
    if (isBuiltIn() || isGone()) {
        return {};
    }
    const QStringList listed = filesOnDisk();
    const std::set<QString> isListed(listed.begin(), listed.end());
    QStringList paths = listed + knownPaths();
    paths.removeDuplicates();
    Spellings spellings;
    paths.removeIf([&](const QString& path) {
        const auto known = m_stamps.find(path);
        const bool isThere = isListed.contains(path) || existsAsSpelled(fileOf(path), spellings);
        return known != m_stamps.end() && known->second == (isThere ? stampOf(fileOf(path)) : FileStamp{});
    });
    // A file that has been renamed to another case is still found by those that name it, once they are read again.
    for (const QString& old : QStringList(paths)) {
        if (!isListed.contains(old) && listed.contains(old, Qt::CaseInsensitive)) {
            for (const auto& [path, asset] : m_assets) {
                paths += std::ranges::count(linksOf(path, *asset), old, &Link::target) > 0 ? QStringList{path}
                                                                                           : QStringList();
            }
        }
    }
    paths.removeDuplicates();
    return paths;
}

void Project::reload(const QString& path) {
    const Library settled = m_assets;
    auto asset = m_assets.extract(path);
    auto file = m_files.extract(path);
    m_stamps.erase(path);
    m_otherFiles.erase(path);
    if (Spellings spellings; existsAsSpelled(fileOf(path), spellings)) {
        const QStringList named = loadFile(path, spellings);
        // Restores the last good version, unless a new one was read.
        m_assets.insert(std::move(asset));
        m_files.insert(std::move(file));
        loadAll(named);
    } else if (path == projectFileName) {
        m_auditRules = {};
    }
    m_assets = withInheritance(m_assets, settled);
}

bool Project::isUnreachable(const QString& path) const {
    return std::ranges::any_of(m_otherFiles, [&](const auto& other) { return path.startsWith(other.first + '/'); });
}

QStringList Project::brokenPaths() const {
    QStringList paths;
    for (const auto& [path, issues] : m_otherFiles) {
        if (firstError(issues)) {
            paths.append(path);
        }
    }
    return paths;
}

QStringList Project::brokenFilesNaming(const QString& file, AssetKind kind) const {
    QStringList paths = brokenPaths();
    paths.removeIf([&](const QString& path) {
        return kindOfPath(path) != kind ||
               !readJsonFile(fileOf(path)).bytes.contains(QFileInfo(file).fileName().toUtf8());
    });
    return paths;
}

std::optional<Issue> Project::checkLink(const Library& edited, const QString& from, const Link& link) const {
    const std::string target = excerpt(link.target.toStdString());
    if (const auto found = edited.find(link.target); found != edited.end()) {
        if (kindOf(*found->second) == link.kind) {
            return std::nullopt;
        }
        // Parents aside, only a link of the wrong kind can close a circle.
        if (withAllTheyName(edited, {link.target}).contains(from)) {
            return errorAt(link.pointer, uiText("File", "%1 leads back to this file, in a circle; give a *%2 file"),
                           {target, std::string(namesOf(link.kind).fileSuffix)});
        }
        if (namesOf(kindOf(*found->second)).format == namesOf(link.kind).format) {
            return errorAt(link.pointer,
                           link.kind == AssetKind::Shot
                               ? uiText("File", "%1 is an Auto Cinematic View, which only a paired action's autoView "
                                                "plays; give a shot with keys")
                               : uiText("File", "%1 is a shot with keys; give an Auto Cinematic View"),
                           {target});
        }
        return errorAt(link.pointer, uiText("File", "%1 is the wrong kind of asset; give a *%2 file"),
                       {target, std::string(namesOf(link.kind).fileSuffix)});
    }
    return errorAt(link.pointer,
                   m_otherFiles.contains(link.target)
                       ? uiText("File", "%1 has errors of its own")
                       : uiText("File", "there is no file %1; give a path relative to this file"),
                   {target});
}

Problems Project::problemsOf(const Library& edited) const {
    Problems problems;
    for (const auto& [path, issues] : m_otherFiles) {
        addProblems(problems, path, issues);
    }
    for (const auto& [path, asset] : edited) {
        addProblems(problems, path, checkAsset(*asset));
        if (std::optional<Issue> error = std::holds_alternative<Shot>(*asset) ? ringErrorOfShot(edited, path)
                                                                              : inheritanceErrorOf(edited, path)) {
            problems.push_back({path, std::move(*error)});
        }
        for (const Link& link : linksOf(path, *asset)) {
            if (std::optional<Issue> error = checkLink(edited, path, link)) {
                problems.push_back({path, std::move(*error)});
            }
        }
    }
    return problems;
}

QStringList Project::unsavedPaths(const Library& edited) const {
    return isGone() ? differingPaths(edited, {}) : differingPaths(edited, m_assets);
}

bool Project::hasComments(const QString& path) const {
    return m_files.contains(path) && m_files.at(path).hasComments;
}

bool Project::changedOutside(const QString& path) const {
    if (!QFileInfo::exists(fileOf(path))) {
        return false;
    }
    if (path == projectFileName) {
        // An export writes its destination there, which a save keeps.
        return auditRulesOf(settings()) != m_auditRules;
    }
    const FileContent content = readJsonFile(fileOf(path));
    // Another program may be holding it.
    if (content.error && m_stamps.contains(path)) {
        return m_stamps.at(path) != stampOf(fileOf(path)) || !m_files.contains(path);
    }
    return digestAt(path) != digestOf(content.bytes);
}

bool Project::removedOutside(const QString& path) const {
    return !digestAt(path).isEmpty() && !QFileInfo::exists(fileOf(path)) && !isGone();
}

QByteArray Project::digestAt(const QString& path) const {
    return m_files.contains(path) ? m_files.at(path).digest : QByteArray();
}

QString Project::freePath(const Library& edited, const QString& folder, const QString& name, AssetKind kind,
                          const QString& own) const {
    const QString suffix = QString::fromUtf8(namesOf(kind).fileSuffix);
    Spellings spellings;
    for (int number = 1;; ++number) {
        const QString stem = number == 1 ? stemFor(name) : stemFor(name) + '-' + QString::number(number);
        QString path = QDir::cleanPath(QDir(folder).filePath(spellings.onDisk(fileOf(folder), stem + suffix)));
        const bool isStranger = !m_assets.contains(path) && QFileInfo::exists(fileOf(path));
        if (path == own || (!edited.contains(path) && !isStranger)) {
            return path;
        }
    }
}

std::optional<Issue> Project::saveAsset(const QString& path, const std::shared_ptr<const Asset>& asset) {
    if (changedOutside(path)) {
        const ParsedAsset onDisk = parseAsset(readJsonFile(fileOf(path)).view());
        if (onDisk.isFromNewerVersion) {
            return onDisk.issues.front();
        }
    }
    const QByteArray bytes = QByteArray::fromStdString(assetText(*asset));
    if (static_cast<std::size_t>(bytes.size()) > largestFileBytes) {
        return fileTooLarge();
    }
    QDir().mkpath(QFileInfo(fileOf(path)).absolutePath());
    std::optional<Issue> error = writeFile(fileOf(path), bytes);
    if (!error) {
        m_assets[path] = asset;
        m_files[path] = {digestOf(bytes)};
        m_stamps[path] = stampOf(fileOf(path));
        m_otherFiles.erase(path);
    }
    return error;
}

bool Project::restoreLink(const QString& path, const Asset& asset, const Moves& renames) const {
    std::filesystem::path target;
    if (const auto rename = std::ranges::find(renames, path, &Moves::value_type::second); rename != renames.end()) {
        target = linkTargetOf(fileOf(rename->first));
    } else if (const auto deleted = m_deletedLinks.find(path); deleted != m_deletedLinks.end()) {
        // A different asset of that name must not be saved over the link's target.
        const QString file =
            QFileInfo(fileOf(path)).dir().filePath(QString::fromStdU16String(deleted->second.u16string()));
        const std::optional<Asset> there = parseAsset(readJsonFile(file).view()).asset;
        target = there && stateTheSame(*there, asset) ? deleted->second : target;
    }
    std::error_code error;
    if (!target.empty()) {
        std::filesystem::create_symlink(target, fileOf(path).toStdU16String(), error);
    }
    return !target.empty() && !error;
}

bool Project::isFileOfAnother(const Library& edited, const QString& path) const {
    return std::ranges::any_of(edited, [&](const auto& entry) {
        return entry.first.compare(path, Qt::CaseInsensitive) == 0 &&
               spelledPathOf(fileOf(entry.first)) == spelledPathOf(fileOf(path));
    });
}

std::optional<Issue> Project::markRoot() const {
    const QString file = fileOf(projectFileName);
    return QFileInfo::exists(file) ? std::nullopt : writeFile(file, QByteArray::fromStdString(projectText({})));
}

ProjectSettings Project::settings() const {
    return parseProject(readJsonFile(fileOf(projectFileName)).view()).settings.value_or(ProjectSettings{});
}

bool Project::saveSettings(const ProjectSettings& settings) const {
    const ParsedProject there = parseProject(readJsonFile(fileOf(projectFileName)).view());
    return there.settings == settings ||
           (there.settings && !there.hadComments &&
            !writeFile(fileOf(projectFileName), QByteArray::fromStdString(projectText(settings))));
}

std::optional<Issue> Project::saveAuditRules(const AuditRules& rules) {
    if (rules == m_auditRules) {
        return std::nullopt;
    }
    const QString file = fileOf(projectFileName);
    const FileContent content =
        QFileInfo::exists(file) ? readJsonFile(file) : FileContent{QByteArray::fromStdString(projectText({}))};
    ParsedProject there = parseProject(content.view());
    if (content.error || !there.settings) {
        return content.error ? *content.error : *firstError(there.issues);
    }
    there.settings->thresholds = rules.thresholds;
    there.settings->waivers = rules.waivers;
    std::optional<Issue> error = writeFile(file, QByteArray::fromStdString(projectText(*there.settings)));
    if (!error) {
        m_auditRules = rules;
        m_files.erase(projectFileName);
    }
    return error;
}

Problems Project::save(const Library& edited, const Moves& renames) {
    const bool wasEmptied = hasFolder() && isGone();
    if (wasEmptied) {
        m_assets.clear();
        m_stamps.clear();
        reload(projectFileName);
    }
    Problems failures;
    for (const QString& path : unsavedPaths(edited)) {
        std::optional<Issue> error;
        if (const auto asset = edited.find(path); asset != edited.end()) {
            const bool isNewLink = restoreLink(path, *asset->second, renames);
            error = saveAsset(path, asset->second);
            if (error && isNewLink) {
                QFile::remove(fileOf(path));
            }
        } else if (failures.empty()) {
            // Deletions come last, and only if all was written: this may be the old file of a renamed asset.
            m_deletedLinks[path] = linkTargetOf(fileOf(path));
            error = isFileOfAnother(edited, path) ? std::nullopt : discardFile(fileOf(path));
            if (!error) {
                m_assets.erase(path);
                m_files.erase(path);
                m_stamps.erase(path);
                m_otherFiles.erase(path);
            }
        }
        if (error) {
            failures.push_back({fileOf(path), std::move(*error)});
        }
    }
    m_assets = withInheritance(m_assets, edited);
    if (std::optional<Issue> error = wasEmptied && m_isWholeTree ? markRoot() : std::nullopt) {
        failures.push_back({fileOf(projectFileName), std::move(*error)});
    }
    return failures;
}

} // namespace twoshot
