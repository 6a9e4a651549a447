#pragma once

#include "core/base/issue.h"
#include "core/model/model.h"

#include <QByteArray>

#include <functional>
#include <variant>

namespace twoshot {

// The formats whose cameras are read without Assimp. Each gives a model that has only nodes, cameras and their motion.

using CameraFile = std::variant<Model, Issue>;

/// Assimp gets a glTF's lens wrong, and drops its zoom, steps and tangents. This needs no mesh, so compressed ones do
/// no harm. `readBeside` gives the bytes of a file that it names.
CameraFile readGltfCameras(const QByteArray& bytes, const std::function<QByteArray(const QString& name)>& readBeside);

/// Lines of `frame tx ty tz rx ry rz`, and optionally a vertical lens, taken as metres, Y up, ZXY order and 16:9.
CameraFile readChan(const QByteArray& bytes, double frameRate);

} // namespace twoshot
