#pragma once

#include "tests/support/program.h"

#include <QTemporaryDir>

namespace twoshot::test {

/// A project in a temporary folder, with room beside it for an export and anything else.
class Studio {
public:
    enum class Start : std::uint8_t { Empty, Starter };

    explicit Studio(Start start = Start::Empty);

    QString project(const QString& path = {}) const { return beside("project/" + path); }
    QString game(const QString& path = {}) const { return beside("game/" + path); }
    QString beside(const QString& path = {}) const { return m_folder.filePath(path); }

    /// An asset of a kind such as "rig", with settings in single quotes.
    void write(const QString& path, const char* kind, const QByteArray& settings) const;
    /// Replaces text that must be in a file of the project.
    void edit(const QString& path, const QByteArray& from, const QByteArray& to) const;

    /// Exports the project, or one file of it, into the game's folder.
    Finished exportTo(const QString& engine, const QString& path = {}, const QStringList& more = {}) const;

private:
    QTemporaryDir m_folder;
};

/// Sorted, and relative to the folder.
QStringList filesUnder(const QString& folder);

} // namespace twoshot::test

/// The command must exit with that code, and its messages hold those words.
#define VERIFY_SAYS(command, code, words)                                                                              \
    do {                                                                                                               \
        const Finished done = (command);                                                                               \
        QVERIFY2(done.exitCode == (code) && (done.messages + done.output).contains(words),                             \
                 qPrintable(QString::number(done.exitCode) + ": " + done.messages + done.output.left(2000)));          \
    } while (false)
