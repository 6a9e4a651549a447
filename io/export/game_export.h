#pragma once

#include "io/export/export.h"

#include <set>

namespace twoshot {

/// The assets that the job asks for, and those that they name.
std::set<QString> subjectsOf(const ExportJob& job);

/// With traces, every fight of a whole project; otherwise the job's own, and those that use its asset.
std::set<QString> fightsTracedBy(const ExportJob& job);

/// Writes an engine's plug-in, with the job's assets in it. They must be valid.
ExportResult exportForGame(const ExportJob& job);

} // namespace twoshot
