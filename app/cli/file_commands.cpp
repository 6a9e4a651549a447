#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "core/assets/asset_text.h"
#include "io/project/files.h"
#include "io/project/model_paths.h"
#include "io/project/play_check.h"
#include "io/project/project.h"

#include <QDir>
#include <QFileInfo>

namespace twoshot {
namespace {

struct Formatted {
    /// Present unless one of the issues is an error.
    std::optional<std::string> text;
    Issues issues;
    bool hadComments;
};

Formatted formatted(const QString& file, std::string_view bytes) {
    if (QFileInfo(file).fileName() == projectFileName) {
        const ParsedProject parsed = parseProject(bytes);
        return {parsed.settings ? std::optional(projectText(*parsed.settings)) : std::nullopt, parsed.issues,
                parsed.hadComments};
    }
    const ParsedAsset parsed = parseAsset(bytes);
    Spellings spellings;
    const auto asset = parsed.asset ? respelled(*parsed.asset, file, QFileInfo(file).path(), spellings) : nullptr;
    return {asset ? std::optional(assetText(*asset)) : std::nullopt, parsed.issues, parsed.hadComments};
}

Issues formatFile(const QString& file, bool mayDropComments) {
    const FileContent content = readJsonFile(file);
    if (content.error) {
        return {*content.error};
    }
    Formatted parsed = formatted(file, content.view());
    if (!parsed.text) {
        return parsed.issues;
    }
    if (parsed.hadComments && !mayDropComments) {
        return {
            errorAt("", uiText("CommandLine", "formatting would drop its comments; allow that with --drop-comments"))};
    }
    const QByteArray bytes = QByteArray::fromStdString(*parsed.text);
    if (const std::optional<Issue> error = bytes == readFile(file).bytes ? std::nullopt : writeFile(file, bytes)) {
        parsed.issues.push_back(*error);
    }
    return parsed.issues;
}

/// A shot that is checked alone is still played in the fights of its project.
Problems playedProblemsOfShot(const QString& file, const FindModel& findModel) {
    const Project project = Project::around(file);
    Problems problems = playedProblemsOf(project, project.assets(), {project.pathOf(file)}, findModel);
    for (Problem& problem : problems) {
        problem.path = QDir().relativeFilePath(project.fileOf(problem.path));
    }
    return problems;
}

} // namespace

Exit checkCommand(Arguments& arguments, Application& /*application*/) {
    Inputs inputs;
    Project& project = inputs.project();
    Problems problems;
    for (const QString& given : arguments.parseFiles()) {
        const QString path = project.pathOf(given);
        if (!QFileInfo(given).isDir()) {
            project.load(path);
        } else if (project.loadFolder(path) == 0) {
            problems.push_back({path, errorAt("", uiText("CommandLine", "there are no assets in this folder"))});
        }
    }
    std::ranges::move(inputs.problems(), std::back_inserter(problems));

    const Library& library = project.assets();
    const std::vector<QString> fights = pathsOf(library, AssetKind::Fight);
    Problems played = playedProblemsOf(project, library, {fights.begin(), fights.end()}, inputs.findModel());
    std::set<QString> staged;
    for (const QString& fight : fights) {
        staged.merge(shotsPlayedBy(library, fight));
    }
    for (const QString& shot : pathsOf(library, AssetKind::Shot)) {
        if (!staged.contains(shot) && hasComposedKeys(*assetAt<Shot>(library, shot))) {
            std::ranges::move(playedProblemsOfShot(shot, inputs.findModel()), std::back_inserter(played));
        }
    }
    std::set<QString> told;
    std::ranges::copy_if(played, std::back_inserter(problems),
                         [&](const Problem& problem) { return told.insert(problem.line()).second; });
    return report(problems);
}

Exit formatCommand(Arguments& arguments, Application& /*application*/) {
    arguments.addOption(
        {"drop-comments"}, {},
        QCoreApplication::translate("CommandLine", "Formats files that have comments, which are lost."));
    Problems problems;
    for (const QString& file : arguments.parseFiles()) {
        addProblems(problems, file, formatFile(file, arguments.has("drop-comments")));
    }
    return report(problems);
}

} // namespace twoshot
