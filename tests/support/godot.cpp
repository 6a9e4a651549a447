#include "tests/support/godot.h"

#include <QDir>
#include <QRegularExpression>

namespace twoshot::test {

QString godotProgram() {
    return qEnvironmentVariable("TWOSHOT_GODOT");
}

QStringList godotArguments(const QString& project) {
    return {"--headless", "--fixed-fps", "60", "--path", project};
}

QStringList godotCaseArguments(const QString& project, const QString& script, const QStringList& call) {
    QDir(project).mkpath("tests");
    for (const QFileInfo& file : QDir(TWOSHOT_SOURCE_DIR "/tests/engines/godot").entryInfoList({"*.gd"})) {
        QFile::copy(file.filePath(), project + "/tests/" + file.fileName());
    }
    return godotArguments(project) + QStringList{"--quit-after", "200000", "--script", "tests/" + script, "--"} + call;
}

Finished runGodot(const QStringList& arguments, const QString& program) {
    Finished finished = runProgram(program, arguments);
    // On a busy computer, Jolt's threads fall behind frames that run faster than real time. It waits for them.
    finished.messages.remove("WARNING: Jolt Physics job system exceeded");
    finished.messages = finished.messages.split('\n').filter(QRegularExpression("ERROR|WARNING")).join('\n');
    if (arguments.contains("--script") && !finished.output.contains("The case ran to its end.")) {
        finished.exitCode = 1;
    }
    return finished;
}

} // namespace twoshot::test
