#pragma once

#include "core/fight/replay/staging.h"
#include "io/import/model_reading.h"
#include "io/project/model_paths.h"

namespace twoshot {

// The 3D files that fights and characters name, once they are read.

/// What is known of a file, by its path in the file system. Null while it has not been read.
using FindModel = std::function<const ReadModel*(const QString& file)>;

/// Reads each file when it is first asked for, and waits for it.
FindModel readingModels();

/// `fight` is the path of the staging's fight.
void addModels(Staging& staging, const Project& project, const QString& fight, const FindModel& find);

/// Those that the asset at `path` names and that have been read, by its references to them.
StageModels modelsOf(const Project& project, const QString& path, const Asset& asset, const FindModel& find);

} // namespace twoshot
