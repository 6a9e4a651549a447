#include "io/project/output_guard.h"

#include "core/assets/asset_text.h"
#include "io/project/file_names.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace twoshot {
namespace {

bool isForeign(const QFileInfo& output) {
    // These formats do not say who made them.
    static const QStringList anonymous{"chan", "edl", "mp4", "png", "usd", "usda"};
    static const QRegularExpression signature(R"((generator|Creator|<title>).{0,24}Twoshot)",
                                              QRegularExpression::DotMatchesEverythingOption);
    constexpr qint64 head = 4096;
    QFile file(output.filePath());
    return output.size() > 0 && !anonymous.contains(output.suffix(), Qt::CaseInsensitive) &&
           file.open(QIODevice::ReadOnly) && !QString::fromLatin1(file.read(head)).contains(signature);
}

bool isNamedAsAsset(const QString& path) {
    return kindOfPath(path) || QFileInfo(path).fileName() == projectFileName;
}

} // namespace

OutputGuard::OutputGuard(QStringList inputs, bool isForced, FindModel findModel)
    : m_unreadInputs(std::move(inputs)), m_isForced(isForced), m_findModel(std::move(findModel)) {}

void OutputGuard::addProject(const Project& project, const Library& edited) {
    m_projects.push_back({project, edited});
}

std::optional<Problem> OutputGuard::refusalOf(const QString& output) {
    const QFileInfo file(output);
    const std::optional<Issue> reason = file.isFile() ? reasonToKeep(file) : std::nullopt;
    return reason ? std::optional(Problem{output, *reason}) : std::nullopt;
}

std::optional<Issue> OutputGuard::reasonToKeep(const QFileInfo& output) {
    readInputs();
    const QString real = realPathOf(output.filePath());
    if (m_inputs.contains(real)) {
        return errorAt("", uiText("File", "this is one of the inputs, so it was left alone; choose another output"));
    }
    addProjectAround(output.filePath());
    addProjectAround(real);
    if (const QString user = userOf(output); !user.isEmpty()) {
        return errorAt("", uiText("File", "%1 uses this file, so it was left alone; choose another output"),
                       {QFileInfo(user).fileName().toStdString()});
    }
    const ParsedAsset parsed = parseAsset(readJsonFile(real).view());
    if (parsed.isFromNewerVersion) {
        return parsed.issues.front();
    }
    if (!m_isForced && (parsed.asset || isNamedAsAsset(real) || isNamedAsAsset(output.filePath()))) {
        return errorAt("", uiText("File", "this is an asset, so it was left alone; choose another output, or replace "
                                          "it on purpose with --force"));
    }
    if (!m_isForced && !m_allowsForeignFiles && isForeign(output)) {
        return errorAt("", uiText("File", "Twoshot did not make this file, so it was left alone; choose another "
                                          "output, or replace it on purpose with --force"));
    }
    return checkWritable(real);
}

void OutputGuard::readInputs() {
    Project named;
    for (const QString& input : std::exchange(m_unreadInputs, {})) {
        m_inputs.insert(realPathOf(input));
        addProjectAround(input);
        if (QFileInfo(input).isDir()) {
            named.loadFolder(named.pathOf(input));
        } else {
            named.load(named.pathOf(input));
        }
    }
    for (const QString& path : named.knownPaths()) {
        m_inputs.insert(realPathOf(path));
    }
}

void OutputGuard::addProjectAround(const QString& path) {
    const QFileInfo info(path);
    if (m_seenFolders.insert(info.isDir() ? info.absoluteFilePath() : info.absolutePath()).second) {
        const Project project = info.isDir() ? Project::holding(path) : Project::around(path);
        addProject(project, project.assets());
    }
}

QString OutputGuard::userOf(const QFileInfo& output) const {
    for (const auto& [project, library] : m_projects) {
        for (const auto& [path, asset] : library) {
            for (const auto& [pointer, reference] : modelReferencesOf(*asset)) {
                if (uses(modelFileOf(project, path, reference), output)) {
                    return path;
                }
            }
        }
        // A typing slip in a fight must not cost it its level.
        if (const QStringList broken = project.brokenFilesNaming(output.filePath(), AssetKind::Fight) +
                                       project.brokenFilesNaming(output.filePath(), AssetKind::Character);
            !broken.isEmpty() && !isNamedAsAsset(output.filePath())) {
            return broken.front();
        }
    }
    return {};
}

bool OutputGuard::uses(const QString& model, const QFileInfo& output) const {
    // Only for these is it worth reading every model, to learn which files they name.
    const ReadModel* read = mayBelongToModel(output.filePath()) ? m_findModel(model) : nullptr;
    const auto isOutput = [&](const std::string& file) { return QFileInfo(QString::fromStdString(file)) == output; };
    return QFileInfo(model) == output ||
           (read && read->model && std::ranges::any_of(read->model->model.sideFiles, isOutput));
}

} // namespace twoshot
