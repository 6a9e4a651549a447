#pragma once

#include "io/import/reader/assimp/textures.h"

struct aiMaterial;
struct aiMesh;

namespace twoshot {

/// The base colour, its texture and the opacity of a scene's materials. Lighting is Twoshot's own.
class Materials {
public:
    Materials(const aiScene& scene, const QString& file);

    std::string nameOf(const aiMesh& mesh) const;
    /// By vertex.
    std::vector<Paint> paintsOf(const aiMesh& mesh);
    /// Gives the model the textures that were used, a note for each that is missing, and the files of all of them.
    void addTexturesTo(Model& model) const;

private:
    const aiMaterial& materialOf(const aiMesh& mesh) const;

    const aiScene& m_scene;
    bool m_isGltf;
    Textures m_textures;
};

} // namespace twoshot
