#include "io/project/files.h"

#include "core/base/json_reader.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace twoshot {

// It checks the permission bits, since an administrator could write the file anyway, and anyone could replace it.
std::optional<Issue> checkWritable(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))) {
        return errorAt("", uiText("File", "it is read-only; check it out of version control, or make it writable"));
    }
    return std::nullopt;
}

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

FileContent readJsonFile(const QString& path) {
    FileContent content = readFile(path);
    const auto encoding = QStringConverter::encodingForData(content.bytes, u'{').value_or(QStringConverter::Utf8);
    if (encoding != QStringConverter::Utf8) {
        QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
        content.bytes = QString(decoder(content.bytes)).toUtf8();
    }
    return content;
}

bool writeAll(QIODevice& device, std::string_view bytes) {
    while (!bytes.empty()) {
        const qint64 written = device.write(bytes.data(), std::ssize(bytes));
        if (written <= 0) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

Issue cannotBeWritten(const QString& reason) {
    return errorAt("", uiText("File", "cannot be written: %1"), {reason.toStdString()});
}

std::optional<Issue> writeFile(const QString& path, const QByteArray& bytes) {
    QBuffer content;
    content.setData(bytes);
    content.open(QIODevice::ReadOnly);
    return writeFile(path, content);
}

std::optional<Issue> writeFile(const QString& path, QIODevice& content) {
    constexpr qint64 piece = 1 << 20;
    if (std::optional<Issue> error = checkWritable(path)) {
        return error;
    }
    QSaveFile file(path);
    bool isWhole = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && content.reset();
    while (isWhole && !content.atEnd()) {
        const std::string bytes = content.read(piece).toStdString();
        isWhole = !bytes.empty() && writeAll(file, bytes);
    }
    if (isWhole && file.commit()) {
        return std::nullopt;
    }
    // Windows says only that access is denied when another program has the file open.
    return file.error() == QFile::RenameError
               ? errorAt(
                     "",
                     uiText("File",
                            "it cannot be replaced, and is as it was; if another program has it open, close that (%1)"),
                     {file.errorString().toStdString()})
               : cannotBeWritten(file.errorString());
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
