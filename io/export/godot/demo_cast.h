#pragma once

#include "io/export/export.h"

namespace twoshot {

/// A project's assets with what a demo needs and its fight may lack: a second enemy to switch to, a boss in a volume,
/// and a finisher. The starter project lends a boss preset and a finisher where the project has none.
struct DemoCast {
    Library library;
    /// The finisher's path.
    QString finisher;
    /// The boss that was added, if any, keeps to this radius.
    std::optional<std::size_t> boss = {};
    double bossRange = 0;
};

/// The job's asset must be a fight.
DemoCast demoCastOf(const ExportJob& job);

} // namespace twoshot
