#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "io/audit/audit_plan.h"
#include "io/audit/level_mapping.h"
#include "io/audit/map_text.h"

#include <QDir>

namespace twoshot {
namespace {

[[noreturn]] void refuseMap(const QString& file, Text why, std::vector<std::string> arguments = {}) {
    throw Stop(report({{file, errorAt("", why, std::move(arguments))}}));
}

/// The file of the preset's one fight. Where it has several, a guess could pass the wrong level.
QString onlyFightOf(const Project& project, const QString& file) {
    const std::vector<QString> fights = ownFightsOf(project.assets(), project.pathOf(file));
    if (fights.size() != 1) {
        refuseMap(file, uiText("CommandLine", "it is played in %1 fights; say whose level to map with --fight"),
                  {std::to_string(fights.size())});
    }
    return QDir().relativeFilePath(project.fileOf(fights.front()));
}

/// The project's thresholds. A project file that does not load would lower the bar unseen.
Thresholds thresholdsOf(const Project& project) {
    Problems problems = project.problemsOf({});
    std::erase_if(problems, [](const Problem& problem) { return problem.path != projectFileName; });
    if (report(problems) != Exit::Fine) {
        throw Stop(Exit::Failed);
    }
    return project.auditRules().thresholds;
}

} // namespace

Exit mapCommand(Arguments& arguments, Application& /*application*/) {
    arguments.addFight(QCoreApplication::translate("CommandLine", "The fight whose level a preset is tried in."));
    arguments.addOption({"enemy"}, "ID", QCoreApplication::translate("CommandLine", "The actor to fight."));
    arguments.addOption({"json"}, {}, QCoreApplication::translate("CommandLine", "Prints JSON in place of text."));
    arguments.addOption({"duels"}, "N",
                        QCoreApplication::translate("CommandLine", "How many to play; 0 suits the level's size."), "0");
    arguments.addOption({"seed"}, "N", QCoreApplication::translate("CommandLine", "Chooses the duels."), "1");
    arguments.addOption({"jobs"}, "N",
                        QCoreApplication::translate("CommandLine", "How many threads to use; 0 is one for each core."),
                        "0");
    const QString file = arguments.parseOneFile();
    const MapOptions options{arguments.count("seed", 1'000'000'000), arguments.count("duels", 1'000'000),
                             arguments.count("jobs", 256)};

    Inputs inputs;
    const QString path = inputs.read(file, {AssetKind::LockOn, AssetKind::Fight});
    const Library& library = inputs.project().assets();
    const Project around = Project::around(file);
    const bool isFight = assetAt<Fight>(library, path) != nullptr;
    if (isFight && arguments.has("fight")) {
        refuseMap(file, uiText("CommandLine", "this is a fight itself; --fight is for a preset"));
    }
    const QString fight =
        isFight ? path
                : inputs.read(arguments.has("fight") ? arguments.text("fight") : onlyFightOf(around, file),
                              {AssetKind::Fight});
    const std::vector<std::string> enemies = enemiesFor(library, path, fight);
    const std::string enemy =
        arguments.has("enemy") || enemies.empty() ? arguments.text("enemy").toStdString() : enemies.front();
    if (std::ranges::count(enemies, enemy) == 0) {
        refuseMap(fight,
                  enemies.empty() ? uiText("CommandLine", "it has no enemy who can be locked")
                                  : uiText("CommandLine", "it has no enemy called %1; the nearest is %2"),
                  {excerpt(enemy), nearestName(enemy, enemies)});
    }
    const double wanted = thresholdsOf(around).shownShare;

    Staging staging = mapStagingOf(library, path, fight, enemy);
    addModels(staging, inputs.project(), fight, inputs.findModel());
    const LevelMap map = mapLevel(staging, options);
    if (map.whole.judged == 0) {
        refuseMap(fight,
                  uiText("CommandLine", "the two have no room to fight; put the player on a floor of the level"));
    }
    printData(arguments.has("json") ? mapJson(map).trimmed().toStdString() : mapText(map).toStdString());
    if (map.whole.shownShare() < wanted) {
        refuseMap(file, uiText("CommandLine", "%1 of frames show the fight, and the project asks for %2"),
                  {percentText(map.whole.shownShare()).toStdString(), percentText(wanted).toStdString()});
    }
    return finishData();
}

} // namespace twoshot
