#pragma once

#include "io/export/exporter.h"

#include <QByteArray>

namespace twoshot {

/// One animated camera, as a self-contained `.gltf`, or a `.glb` if the job's path ends so.
QByteArray encodeGltf(const ExportJob& job);

} // namespace twoshot
