#include "io/project/files.h"

#include "core/base/json_reader.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace twoshot {
namespace {

/// By its own flag, which version control sets to lock it. An administrator could write it, and anyone replace it.
std::optional<Issue> checkWritable(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))) {
        return errorAt("", uiText("File", "it is read-only; check it out of version control, or make it writable"));
    }
    return std::nullopt;
}

} // namespace

FileStamp stampOf(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? FileStamp{info.lastModified().toMSecsSinceEpoch(), info.size()} : FileStamp{};
}

FileContent readFile(const QString& path) {
    constexpr auto limit = static_cast<qint64>(largestFileBytes);
    constexpr qint64 chunk = 1 << 16;
    if (QFileInfo(path).isDir()) {
        return {.error = errorAt("", uiText("File", "this is a folder, where a file is needed"))};
    }
    QFile file(path);
    const auto failure = [&] {
        return FileContent{.error =
                               errorAt("", uiText("File", "cannot be read: %1"), {file.errorString().toStdString()})};
    };
    if (!file.open(QIODevice::ReadOnly)) {
        return failure();
    }
    // In pieces, since a pipe does not tell its size.
    FileContent content;
    while (file.size() <= limit && content.bytes.size() <= limit) {
        const QByteArray piece = file.read(chunk);
        if (piece.isEmpty()) {
            return file.error() == QFile::NoError ? content : failure();
        }
        content.bytes += piece;
    }
    return {.error = fileTooLarge()};
}

std::optional<Issue> writeFile(const QString& path, const QByteArray& bytes) {
    if (std::optional<Issue> error = checkWritable(path)) {
        return error;
    }
    // Qt's commit does not notice when its own flush meets a full disk.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit()) {
        return std::nullopt;
    }
    return errorAt("", uiText("File", "cannot be written: %1"), {file.errorString().toStdString()});
}

std::optional<Issue> discardFile(const QString& path) {
    if (std::optional<Issue> error = checkWritable(path)) {
        return error;
    }
    QFile file(path);
    if (!file.exists() || QFile::moveToTrash(path)) {
        return std::nullopt;
    }
    const QFileInfo info(path);
    QString hidden = info.dir().filePath('.' + info.fileName() + ".deleted");
    while (QFileInfo::exists(hidden)) {
        hidden += '~';
    }
    if (file.rename(hidden)) {
        return std::nullopt;
    }
    return errorAt("", uiText("File", "cannot be deleted: %1"), {file.errorString().toStdString()});
}

} // namespace twoshot
