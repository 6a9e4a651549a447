#include "app/cli/commands.h"

#include <QFileInfo>

namespace twoshot {
namespace {

struct Command {
    const char* name;
    const char* usage;
    Text summary;
    Exit (*run)(Arguments&, Application&);
};

constexpr std::array commands{
    Command{"check", "FILE|FOLDER...", uiText("CommandLine", "Validates assets. Warnings alone exit 0."), checkCommand},
    Command{"format", "FILE...", uiText("CommandLine", "Rewrites files as the editor would save them."), formatCommand},
    Command{"solve", "PRESET [--rig FILE] [--aspect 16:9]",
            uiText("CommandLine", "Prints a lock's resting pose for each line px,py,pz,tx,ty,tz of standard input."),
            solveCommand},
    Command{"play", "SHOT|FIGHT [--fps 60] [--aspect W:H] [--lock-on FILE] [--rig FILE] [--fight FILE]",
            uiText("CommandLine", "Prints the camera on every frame, as CSV."), playCommand},
    Command{"export", "FILE|FOLDER --to FORMAT -o PATH [--fps N] [--aspect W:H] [--fight FILE] [--ascii] [--traces]",
            uiText("CommandLine", "Writes assets and a plug-in for an engine, or bakes a camera into a file."),
            exportCommand},
    Command{"audit", "FILE|FOLDER... [--json] [--html PATH] [--variations N] [--seed N] [--jobs N]",
            uiText("CommandLine", "Plays fights, and says where the camera lets the player down."), auditCommand},
    Command{"map", "PRESET|FIGHT [--fight FILE] [--enemy ID] [--json] [--duels N] [--seed N] [--jobs N]",
            uiText("CommandLine", "Plays duels all over a level, and says where the camera does not show them."),
            mapCommand},
    Command{"import", "FILE -o SHOT", uiText("CommandLine", "Makes a shot of the camera in a glTF, FBX or .chan file."),
            importCommand},
    Command{"render", "SHOT|FIGHT -o PATH [--time T] [--size WxH] [--fight FILE]",
            uiText("CommandLine", "Draws the camera's picture as a PNG, or a video. It needs a display."),
            renderCommand},
};

QString overview() {
    QString list;
    for (const Command& command : commands) {
        list += QString("  %1 %2\n").arg(QLatin1String(command.name), -8).arg(translated(command.summary));
    }
    return QCoreApplication::translate("CommandLine", "Usage: twoshot [FILE|FOLDER]      opens the editor\n"
                                                      "       twoshot COMMAND [--help]\n"
                                                      "       twoshot --version\n\n"
                                                      "Commands:\n%1")
        .arg(list.chopped(1));
}

Exit runCommand(const Command& command, Application& application) {
    Arguments arguments(QString("twoshot %1 %2").arg(command.name, command.usage), translated(command.summary),
                        application.arguments().mid(1));
    try {
        return command.run(arguments, application);
    } catch (const Stop& stop) {
        return stop.exit;
    }
}

} // namespace

Exit dispatch(Application& application) {
    const QStringList& given = application.arguments();
    const QString first = given.value(0);
    const auto command = std::ranges::find(commands, first, &Command::name);
    if (command != commands.end()) {
        return runCommand(*command, application);
    }
    if (first == "--version") {
        printData("twoshot " + QCoreApplication::applicationVersion().toStdString());
        return finishData();
    }
    if (given.contains("--help") || given.contains("-h")) {
        printData(overview().toStdString());
        return finishData();
    }

    const bool isPath =
        QFileInfo::exists(first) || (!first.startsWith('-') && (first.contains('.') || first.contains('/')));
    if (given.isEmpty() || (isPath && given.size() == 1)) {
        return runEditor(first, application);
    }
    printMessage(QCoreApplication::translate("CommandLine", "twoshot: \"%1\" is not understood.\n%2")
                     .arg(isPath ? given[1] : first, overview()));
    return Exit::WrongUsage;
}

} // namespace twoshot
