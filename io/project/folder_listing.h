#pragma once

#include "io/project/problem.h"

#include <QStringList>

namespace twoshot {

inline constexpr QLatin1String projectFileName("twoshot.project.json");

/// The list that an export leaves beside its assets. A folder that has one is no part of any project round it.
inline const QString exportListName = QStringLiteral("library.twoshot");

/// Its paths are relative to the folder that was listed.
struct FolderListing {
    /// Assets and project files, by their names.
    QStringList files;
    /// A warning for each place that might hold more, and could not be looked in.
    Problems passedOver;
};

/// Linked folders are followed. Each folder is listed once, under its own path if it has one in the tree.
FolderListing listFolder(const QString& folder, bool isWholeTree);

} // namespace twoshot
