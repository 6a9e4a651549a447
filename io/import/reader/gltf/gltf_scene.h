#pragma once

#include "core/model/model.h"
#include "io/import/model_contents.h"
#include "io/import/reader/gltf/gltf_file.h"

namespace twoshot {

struct GltfScene {
    /// Everything but meshes.
    Model model = {};
    /// The model's node for each of the file's.
    std::vector<std::uint32_t> nodes = {};
};

/// Reads the nodes, cameras and clips of a glTF 2. Assimp gets the lens wrong, and drops zooms, steps and tangents.
GltfScene readGltf(GltfFile& file, ModelContents wanted);

/// Where a node's mesh stands in it: once, or at each place that EXT_mesh_gpu_instancing lists.
std::vector<glm::dmat4> copiesOf(GltfFile& file, int node);

} // namespace twoshot
