#pragma once

#include "core/base/issue.h"

#include <QByteArray>
#include <QString>

#include <optional>

class QIODevice;

namespace twoshot {

struct FileContent {
    QByteArray bytes = {};
    std::optional<Issue> error = {};

    std::string_view view() const { return {bytes.constData(), static_cast<std::size_t>(bytes.size())}; }
};

FileContent readFile(const QString& path);
/// The same as UTF-8, for a text file that may have been saved as UTF-16.
FileContent readJsonFile(const QString& path);

/// Tells cheaply whether a file may have changed. One that is not there has the default.
struct FileStamp {
    qint64 modified = -1;
    qint64 size = -1;

    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const QString& path);

/// An error if the file is marked read-only, as version control does to lock it.
std::optional<Issue> checkWritable(const QString& path);

/// Replaces the file in one step: after a failure or a crash, the old one is still whole. A read-only one is left.
std::optional<Issue> writeFile(const QString& path, const QByteArray& bytes);
/// The same with all that is in an open device, a piece at a time.
std::optional<Issue> writeFile(const QString& path, QIODevice& content);

/// Writes all of `bytes`, since a short write reports its reason only on the next attempt. The device must be
/// unbuffered.
bool writeAll(QIODevice& device, std::string_view bytes);
Issue cannotBeWritten(const QString& reason);

/// Moves the file to the trash, or hides it where it is on a system that has none.
std::optional<Issue> discardFile(const QString& path);

} // namespace twoshot
