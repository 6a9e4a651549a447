#include "tests/support/program.h"

#include <QProcess>

namespace twoshot::test {
namespace {

Finished run(const QString& program, const QStringList& arguments, const QByteArray& input, bool keepsDisplay,
             int seconds = 120) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!keepsDisplay) {
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(variable);
        }
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(seconds * 1000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

QList<QStringList> Finished::rows() const {
    QList<QStringList> all;
    for (const QString& line : output.split('\n', Qt::SkipEmptyParts)) {
        all.append(line.split(','));
    }
    return all;
}

Finished runTwoshot(const QStringList& arguments, const QByteArray& input, bool keepsDisplay) {
    return run(TWOSHOT_PROGRAM, arguments, input, keepsDisplay);
}

Finished runProgram(const QString& program, const QStringList& arguments, int seconds) {
    return run(program, arguments, {}, false, seconds);
}

Finished runReplay(const QStringList& arguments, const QByteArray& input) {
    return run(TWOSHOT_REPLAY, arguments, input, false);
}

QString twoshotProgram() {
    return TWOSHOT_PROGRAM;
}

QString starterFile(const QString& name) {
    return TWOSHOT_SOURCE_DIR "/resources/starter/" + name;
}

} // namespace twoshot::test
