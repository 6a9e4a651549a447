#pragma once

#include "core/model/model.h"

#include <QString>

#include <functional>

struct aiBone;
struct aiNode;
struct aiScene;

namespace twoshot {

/// Where the meshes of one of Assimp's nodes go in a model.
struct MeshMount {
    const aiNode* source = nullptr;
    std::uint32_t node = 0;
    /// Gives nothing for a bone that the model lacks.
    std::function<std::optional<Joint>(const aiBone&)> jointOf = {};
    /// Where each copy stands in the node.
    std::vector<glm::dmat4> copies = {glm::dmat4(1)};
};

/// Adds the triangles, parts and textures of `file` to a model that has its nodes.
void addMeshes(Model& model, const aiScene& scene, std::span<const MeshMount> mounts, const QString& file);

} // namespace twoshot
