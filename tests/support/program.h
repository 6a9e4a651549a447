#pragma once

#include <QStringList>

namespace twoshot::test {

struct Finished {
    int exitCode;
    QString output;
    QString messages;

    /// The lines of the output, split at commas.
    QList<QStringList> rows() const;
};

/// Runs the built `twoshot`, with no display unless `keepsDisplay`.
Finished runTwoshot(const QStringList& arguments, const QByteArray& input = {}, bool keepsDisplay = false);

/// Runs any program, with no display, for at most so many seconds.
Finished runProgram(const QString& program, const QStringList& arguments, int seconds = 120);

/// Runs tests/runtime/replay.c.
Finished runReplay(const QStringList& arguments, const QByteArray& input);

QString twoshotProgram();
QString starterFile(const QString& name);

} // namespace twoshot::test
