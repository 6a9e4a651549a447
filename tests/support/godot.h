#pragma once

#include "tests/support/program.h"

#include <QTest>

namespace twoshot::test {

/// The Godot 4 that TWOSHOT_GODOT names, or empty.
QString godotProgram();

/// With no window, and with frames of a 60th of a second as fast as they come.
QStringList godotArguments(const QString& project);
/// Copies the scripts of tests/engines/godot into the project. `call` is a function of `script`, and its arguments.
QStringList godotCaseArguments(const QString& project, const QString& script, const QStringList& call);

/// Its messages are the errors and warnings alone, a line each. A case that stops short fails.
Finished runGodot(const QStringList& arguments, const QString& program = godotProgram());

#define SKIP_WITHOUT_GODOT()                                                                                           \
    if (godotProgram().isEmpty()) {                                                                                    \
        QSKIP("TWOSHOT_GODOT names no Godot 4. ./dev test fetches one where it can.");                                 \
    }

#define VERIFY_QUIET(run)                                                                                              \
    do {                                                                                                               \
        const Finished quiet = (run);                                                                                  \
        QVERIFY2(quiet.exitCode == 0 && quiet.messages.isEmpty(), qPrintable(quiet.messages + quiet.output));          \
    } while (false)

} // namespace twoshot::test
