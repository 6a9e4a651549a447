#pragma once

#include "core/fight/replay/staging.h"
#include "io/import/model_reading.h"
#include "io/project/project.h"

namespace twoshot {

// The 3D files that fights name.

/// What is known of a file, by its path in the file system. Null while it has not been read.
using FindModel = std::function<const ReadModel*(const QString& file)>;

/// Reads each file when it is first asked for, and waits for it.
FindModel readingModels();

QString modelFileOf(const Project& project, const QString& fight, const std::string& reference);
/// Those of the fight at `path`.
QStringList modelFilesOf(const Project& project, const QString& path, const Fight& fight);
/// It is absolute while the project has no folder of its own.
std::string modelReferenceTo(const Project& project, const QString& fight, const QString& file);

/// `fight` is the path of the staging's fight.
void addModels(Staging& staging, const Project& project, const QString& fight, const FindModel& find);

/// Files that could not be read, levels with no mesh, missing textures, and clips and bones that are not there.
Problems modelProblemsOf(const Project& project, const Library& library, const FindModel& find);

/// The same assets in another folder, still naming the same 3D files.
Library withModelsSeenFrom(Library library, const Project& from, const Project& to);

} // namespace twoshot
