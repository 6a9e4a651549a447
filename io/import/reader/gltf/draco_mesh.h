#pragma once

#include "io/import/reader/gltf/gltf_file.h"

#include <optional>

namespace twoshot {

struct DracoMesh {
    GltfNumbers indices;
    /// By their names in glTF.
    std::map<QString, GltfNumbers> attributes;
};

/// Decodes a primitive that has KHR_draco_mesh_compression. Gives nothing if it is damaged.
std::optional<DracoMesh> decodeDraco(GltfFile& file, const QJsonValue& primitive);

} // namespace twoshot
