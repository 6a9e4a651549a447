#pragma once

#include "core/assets/project_settings.h"

#include <QStringList>

#include <map>

namespace twoshot {

/// The contents of files, by their paths within a folder.
using Files = std::map<QString, QByteArray>;

struct PlugIn {
    Files files;
    /// Every release's plug-in for this engine has one of these files, and no other engine's has any.
    QStringList markerFiles;
    /// The systems, such as Windows, whose libraries it lacks.
    QStringList missingSystems;
    /// Its Linux libraries are the program's own, which need as new a C library as this computer has.
    bool needsThisLinux = false;
};

/// An engine's plug-in without any assets. Its libraries are those that lie beside the program.
PlugIn plugInFor(ExportTarget engine);

Files filesIn(const QString& folder);

} // namespace twoshot
