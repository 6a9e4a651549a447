#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "core/settings/checking.h"
#include "io/export/export.h"

#include <QDir>
#include <QFileInfo>

namespace twoshot {
namespace {

void addOptions(Arguments& arguments, const QString& formats) {
    arguments.addOption({"to"}, "FORMAT", QCoreApplication::translate("CommandLine", "One of: %1.").arg(formats));
    arguments.addOutput(QCoreApplication::translate("CommandLine", "The file to write, or for an engine the folder."));
    arguments.addFrameRate();
    arguments.addAspect();
    arguments.addFight(QCoreApplication::translate(
        "CommandLine", "The fight to bake shots in. For an engine, the default is each shot's own."));
    arguments.addForce();
    arguments.addOption({"ascii"}, {},
                        QCoreApplication::translate("CommandLine", "Writes FBX as text, for Unreal or Unity."));
    arguments.addOption({"traces"}, {},
                        QCoreApplication::translate(
                            "CommandLine", "For an engine: adds a trace of each fight that uses what is exported."));
    arguments.addOption({"demo"}, {},
                        QCoreApplication::translate(
                            "CommandLine", "For Godot: makes a game to play of a fight, with the add-on in it."));
}

ExportChoice choiceOf(const Arguments& arguments, const QString& formats) {
    const std::string key = arguments.requiredText("to").toLower().toStdString();
    const auto found = std::ranges::find(exportTargetOptions, key, &Option::key);
    if (found == exportTargetOptions.end()) {
        arguments.refuse(QCoreApplication::translate("CommandLine", "--to must be one of: %1; not \"%2\".")
                             .arg(formats, arguments.text("to")));
    }
    ExportChoice choice{.to = static_cast<ExportTarget>(found - exportTargetOptions.begin()),
                        .fps = arguments.frameRate(),
                        .aspect = arguments.aspect(),
                        .ascii = arguments.has("ascii"),
                        .traces = arguments.has("traces"),
                        .demo = arguments.has("demo")};
    if (!fitsFormat(arguments.output(), choice.to)) {
        arguments.refuse(QCoreApplication::translate("CommandLine", "The output must end in one of: %1")
                             .arg(suffixesOf(choice.to).join(", ")));
    }
    if (choice.ascii && choice.to != ExportTarget::Fbx) {
        arguments.refuse(QCoreApplication::translate("CommandLine", "--ascii goes only with --to fbx."));
    }
    if (choice.traces && !isEngine(choice.to)) {
        arguments.refuse(
            QCoreApplication::translate("CommandLine", "--traces goes only with --to unreal, unity or godot."));
    }
    if (choice.demo && choice.to != ExportTarget::Godot) {
        arguments.refuse(QCoreApplication::translate("CommandLine", "--demo goes only with --to godot."));
    }
    return choice;
}

/// A game's names for assets depend on all the project's others, which a baked file does not need.
Project projectFor(const QString& file, ExportTarget target) {
    if (QFileInfo(file).isDir()) {
        return Project::holding(file);
    }
    return isEngine(target) ? Project::around(file) : Project();
}

} // namespace

Exit exportCommand(Arguments& arguments, Application& /*application*/) {
    const QString formats = QString::fromStdString(optionKeys({.key = "to", .options = exportTargetOptions}));
    addOptions(arguments, formats);
    const QString file = arguments.parseOneFile();
    ExportChoice choice = choiceOf(arguments, formats);

    Project project = projectFor(file, choice.to);
    const auto load = [&](const QString& given) {
        project.load(project.pathOf(given));
        return project.pathOf(given).toStdString();
    };
    choice.asset = QFileInfo(file).isDir() ? "" : load(file);
    const QString fight = arguments.text("fight");
    choice.fight = fileUnlessNone(fight).isEmpty() ? fight.toStdString() : load(fight);
    choice.destination =
        (project.folder().isEmpty() ? arguments.output() : QFileInfo(arguments.output()).absoluteFilePath())
            .toStdString();

    const bool isSubfolder = choice.asset.empty() && QDir(file) != QDir(project.folder());
    const ExportResult result = runExport({project, project.assets(), readingModels(), choice, arguments.has("force"),
                                           isSubfolder ? QDir::cleanPath(project.pathOf(file)) : QString()});
    const Exit exit = report(result.problems);
    std::ranges::for_each(result.notes, printMessage);
    if (const QString own =
            exit == Exit::Fine && !isEngine(choice.to) && fight.isEmpty() ? fightThatShows(file) : QString();
        !own.isEmpty()) {
        printMessage(
            QCoreApplication::translate("CommandLine", "To bake it as the editor shows it, add --fight %1").arg(own));
    }
    return exit;
}

} // namespace twoshot
