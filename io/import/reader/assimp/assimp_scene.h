#pragma once

#include "core/model/model.h"

#include <QString>

struct aiNode;
struct aiScene;

namespace twoshot {

struct AssimpScene {
    /// Everything but meshes.
    Model model = {};
    /// Assimp's node for each of the model's.
    std::vector<const aiNode*> nodes = {};
};

/// The nodes, cameras and clips of a format that Twoshot does not read itself. `suffix` is in lower case.
AssimpScene readSceneFromAssimp(const aiScene& scene, const QString& suffix);

} // namespace twoshot
