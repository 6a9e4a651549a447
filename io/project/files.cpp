#include "io/project/files.h"

#include "core/base/json_reader.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace twoshot {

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
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit()) {
        return std::nullopt;
    }
    return errorAt("", uiText("File", "cannot be written: %1"), {file.errorString().toStdString()});
}

std::optional<Issue> discardFile(const QString& path) {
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
