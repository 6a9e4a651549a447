#pragma once

#include "io/export/game_assets.h"
#include "io/project/project.h"

#include <QDir>

namespace twoshot {

inline const QString exportRecordName = QStringLiteral("twoshot-export.json");

/// What earlier exports have put in an engine's folder. It lets a name keep its meaning, and tells an export's own
/// files from anyone else's.
struct ExportRecord {
    struct Source {
        /// The project's folder as a whole path, and the asset's path in it. Either is empty where it is not known.
        QString project = {};
        QString path = {};

        QString file() const { return project.isEmpty() ? QString() : QDir::cleanPath(QDir(project).filePath(path)); }
    };

    struct File {
        /// The game's name for the asset or fight that it was made from. It is empty for a file of the plug-in.
        std::string madeFrom = {};
        /// Empty where it is not known.
        QByteArray digest = {};
    };

    /// Of the Twoshot that wrote the plug-in.
    QString version = {};
    /// By the game's names.
    std::map<std::string, Source> sources = {};
    /// By their paths in the folder.
    std::map<QString, File> files = {};
    /// False for a folder whose export kept no record. Only its assets and their baked copies are then listed.
    bool isComplete = true;
    std::optional<Issue> error = {};

    static ExportRecord in(const QDir& folder);
    QByteArray text(const QDir& folder) const;

    /// Whether the name came from a different project. If that cannot be told, it is taken to have.
    bool isAnotherProjects(const std::string& name, const Project& project) const;
    /// The names that are this project's, or may be.
    KnownNames namesFor(const Project& project, const Library& library) const;
};

/// Of all that is in an open device. Version control may change line endings, so those do not count.
QByteArray exportDigestOf(QIODevice& content);
/// Empty if the file cannot be read.
QByteArray exportDigestOf(const QString& file);

} // namespace twoshot
