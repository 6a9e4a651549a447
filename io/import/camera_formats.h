#pragma once

#include "core/base/issue.h"
#include "core/model/model.h"

#include <QByteArray>

#include <functional>
#include <variant>

namespace twoshot {

// The formats whose cameras are read without Assimp. Each gives a model that has only nodes, cameras and their motion.

using CameraFile = std::variant<Model, Issue>;

/// Reads glTF cameras directly, since Assimp gets the lens wrong and drops zooms, steps and tangents. Meshes are not
/// read, so compressed ones do no harm. `readBeside` returns the bytes of a file that the glTF names.
CameraFile readGltfCameras(const QByteArray& bytes, const std::function<QByteArray(const QString& name)>& readBeside);

/// Lines of `frame tx ty tz rx ry rz`, and optionally a vertical lens, taken as metres, Y up, ZXY order and 16:9.
CameraFile readChan(const QByteArray& bytes, double frameRate);

} // namespace twoshot
