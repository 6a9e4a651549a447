#include "app/cli/commands.h"
#include "io/audit/advice.h"
#include "io/audit/audit_text.h"
#include "io/project/model_problems.h"
#include "io/project/output_guard.h"
#include "io/project/staging.h"

#include <QDir>

namespace twoshot {
namespace {

/// What was asked for, in one project.
struct Subjects {
    Project project;
    QStringList paths = {};
};

/// A folder stands for all the assets in it.
std::vector<Subjects> subjectsOf(const QStringList& files) {
    std::vector<Subjects> all;
    for (const QString& file : files) {
        const bool isAFolder = QFileInfo(file).isDir();
        Project project = isAFolder ? Project::holding(file) : Project::around(file);
        auto same = std::ranges::find(all, project.folder(),
                                      [](const Subjects& subjects) { return subjects.project.folder(); });
        Subjects& subjects = same == all.end() ? all.emplace_back(std::move(project)) : *same;
        const QString path = subjects.project.pathOf(file);
        if (!isAFolder) {
            subjects.project.load(path);
            subjects.paths.push_back(path);
            continue;
        }
        const QString prefix = QDir::cleanPath(path) == "." ? QString() : QDir::cleanPath(path) + '/';
        QStringList inside = subjects.project.brokenPaths();
        for (const auto& entry : subjects.project.assets()) {
            inside.append(entry.first);
        }
        std::ranges::copy_if(inside, std::back_inserter(subjects.paths),
                             [&](const QString& one) { return one.startsWith(prefix) && !one.startsWith("../"); });
    }
    for (Subjects& subjects : all) {
        subjects.paths.removeDuplicates();
    }
    return all;
}

Problems problemsOf(const Subjects& subjects, const FindModel& findModel) {
    const auto& [project, paths] = subjects;
    std::set<QString> used(paths.begin(), paths.end());
    for (const QString& path : paths) {
        used.insert(assetAt<LockOnPreset>(project.assets(), path) ? rigBeside(project.assets(), path) : path);
        std::ranges::copy(ownFightsOf(project.assets(), path), std::inserter(used, used.end()));
    }
    // A rig that does not load is an error, since auditing without it would test a different camera.
    for (const QString& broken : project.brokenPaths()) {
        const auto isBeside = [&](const QString& path) {
            return !assetAt<Fight>(project.assets(), path) && QFileInfo(path).path() == QFileInfo(broken).path();
        };
        if (kindOfPath(broken) == AssetKind::Rig && std::ranges::any_of(paths, isBeside)) {
            used.insert(broken);
        }
    }
    // So is a fight that may play it.
    for (const QString& path : paths) {
        std::ranges::copy(project.brokenFilesNaming(path, AssetKind::Fight), std::inserter(used, used.end()));
    }
    used = withAllTheyName(project.assets(), std::move(used));
    Library played = project.assets();
    std::erase_if(played, [&](const auto& entry) { return !used.contains(entry.first); });

    Problems problems = project.problemsOf(project.assets());
    std::erase_if(problems, [&](const Problem& problem) {
        const bool isFolderPassedOver =
            !problem.isError() && !project.assets().contains(problem.path) && !kindOfPath(problem.path);
        return !used.contains(problem.path) && problem.path != projectFileName && !isFolderPassedOver;
    });
    std::ranges::move(modelProblemsOf(project, played, findModel), std::back_inserter(problems));
    if (!hasErrors(problems) &&
        (paths.empty() || !std::ranges::all_of(paths, [&](const QString& path) { return played.contains(path); }))) {
        problems.push_back({{}, errorAt("", uiText("CommandLine", "there is no asset here to audit"))});
    }
    for (Problem& problem : problems) {
        problem.path = QDir().relativeFilePath(project.fileOf(problem.path));
    }
    return problems;
}

std::vector<AuditFight> fightsOf(const Project& project, const QStringList& paths, const FindModel& findModel) {
    std::vector<AuditFight> fights;
    for (const QString& path : paths) {
        std::ranges::move(auditFightsOf(project, project.assets(), path, findModel), std::back_inserter(fights));
    }
    // A fight that is audited itself need not be played again, the same, for each asset in it.
    std::erase_if(fights, [&](const AuditFight& fight) { return fight.isStageAsItIs && paths.contains(fight.stage); });
    return fights;
}

QStringList inputsOf(const std::vector<Subjects>& all) {
    QStringList files;
    for (const auto& [project, paths] : all) {
        files.append(project.fileOf(projectFileName));
        for (const QString& path : paths) {
            files.append(project.fileOf(path));
            for (const QString& fight : ownFightsOf(project.assets(), path)) {
                files.append(project.fileOf(fight));
            }
            if (const QString rig = rigBeside(project.assets(), path); !rig.isEmpty()) {
                files.append(project.fileOf(rig));
            }
        }
    }
    return files;
}

} // namespace

Exit auditCommand(Arguments& arguments, Application& /*application*/) {
    arguments.addOption({"json"}, {}, QCoreApplication::translate("CommandLine", "Prints JSON in place of text."));
    arguments.addOption({"html"}, "PATH",
                        QCoreApplication::translate("CommandLine", "Also writes a web page, with plots."));
    arguments.addOption({"variations"}, "N",
                        QCoreApplication::translate("CommandLine", "Also plays this many variations of each fight."),
                        "0");
    arguments.addOption({"seed"}, "N", QCoreApplication::translate("CommandLine", "Chooses the variations."), "1");
    arguments.addOption({"jobs"}, "N",
                        QCoreApplication::translate("CommandLine", "How many threads to use; 0 is one for each core."),
                        "0");
    arguments.addForce();
    const QStringList files = arguments.parseFiles();
    const unsigned variations = arguments.count("variations", 1'000'000);
    const unsigned seed = arguments.count("seed", 1'000'000'000);
    const unsigned threads = arguments.count("jobs", 256);

    const std::vector<Subjects> all = subjectsOf(files);
    const FindModel findModel = readingModels();
    Problems problems;
    for (const Subjects& subjects : all) {
        std::ranges::move(problemsOf(subjects, findModel), std::back_inserter(problems));
    }
    if (const std::optional<Problem> refusal =
            OutputGuard(inputsOf(all), arguments.has("force"), findModel).refusalOf(arguments.text("html"))) {
        problems.push_back(*refusal);
    }
    if (report(problems) != Exit::Fine) {
        return Exit::Failed;
    }

    std::vector<Audited> audits;
    for (const auto& [project, paths] : all) {
        const AuditPlan plan{fightsOf(project, paths, findModel), variations, seed};
        const AuditOptions options{project.auditRules(), arguments.has("html") ? KeepMetrics::Kept : KeepMetrics::None,
                                   threads};
        audits.push_back(
            {plan, runAudit(plan, options), options.rules.thresholds, QDir().relativeFilePath(project.folder())});
        advise(audits.back().report, plan, project.assets(), options);
    }
    printData(arguments.has("json") ? auditJson(audits).trimmed().toStdString() : auditText(audits).toStdString());
    const std::optional<Issue> failure =
        arguments.has("html") ? writeFile(arguments.text("html"), auditHtml(audits)) : std::nullopt;
    if (finishData() != Exit::Fine || (failure && report({{arguments.text("html"), *failure}}) != Exit::Fine)) {
        return Exit::Failed;
    }
    return std::ranges::any_of(audits, [](const Audited& audited) { return audited.report.count(Severity::Error) > 0; })
               ? Exit::Failed
               : Exit::Fine;
}

} // namespace twoshot
