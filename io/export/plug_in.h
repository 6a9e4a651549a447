#pragma once

#include "core/assets/project_settings.h"

#include <QStringList>

#include <map>

namespace twoshot {

/// The contents of files, by their paths within a folder.
using Files = std::map<QString, QByteArray>;

struct PlugIn {
    Files files;
    /// The path of one that no other engine's plug-in has.
    QString markerFile;
    /// The systems, such as Windows, whose libraries it holds and lacks.
    QStringList systems;
    QStringList missingSystems;
};

/// An engine's plug-in without any assets. Its libraries are those that lie beside the program.
PlugIn plugInFor(ExportTarget engine);

} // namespace twoshot
