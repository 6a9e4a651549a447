#pragma once

#include "core/base/issue.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace twoshot {

struct FileContent {
    QByteArray bytes = {};
    std::optional<Issue> error = {};

    std::string_view view() const { return {bytes.constData(), static_cast<std::size_t>(bytes.size())}; }
};

FileContent readFile(const QString& path);

/// Replaces the file in one step: after a failure or a crash, the old one is still whole.
std::optional<Issue> writeFile(const QString& path, const QByteArray& bytes);

/// Moves the file to the trash, or hides it where it is on a system that has none.
std::optional<Issue> discardFile(const QString& path);

} // namespace twoshot
