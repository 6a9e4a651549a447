#include "io/import/reader/assimp/materials.h"

#include <QFileInfo>
#include <glm/exponential.hpp>

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>
#include <set>

namespace twoshot {
namespace {

/// glTF gives its colours in linear light, and the older formats as they are shown.
glm::dvec4 shown(const aiColor4D& colour, bool isLinear) {
    const Vec3 given = glm::clamp(Vec3(colour.r, colour.g, colour.b), 0.0, 1.0);
    return {isLinear ? glm::pow(given, Vec3(1 / 2.2)) : given, 1};
}

std::string texturePathOf(const aiMaterial& material, aiTextureType type) {
    aiString path;
    material.GetTexture(type, 0, &path);
    return path.C_Str();
}

/// Maya's and 3ds Max's physical materials have a base colour where others have a diffuse one.
aiTextureType colourTextureOf(const aiMaterial& material) {
    return material.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR;
}

std::size_t countTextures(const aiScene& scene) {
    std::set<std::pair<std::string, std::string>> pairs;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        pairs.emplace(texturePathOf(*material, colourTextureOf(*material)),
                      texturePathOf(*material, aiTextureType_OPACITY));
    }
    return pairs.size();
}

struct Transparency {
    double opacity = 1;
    /// As `Paint` has it.
    float cutOff = 0;
    TextureAlpha alpha = TextureAlpha::Ignored;
};

constexpr float translucent = -1;
constexpr float usualCutOff = 0.5F;

Transparency gltfTransparencyOf(const aiMaterial& material, double opacity) {
    aiString mode;
    float cutOff = usualCutOff;
    float transmission = 0;
    material.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
    material.Get(AI_MATKEY_GLTF_ALPHACUTOFF, cutOff);
    material.Get(AI_MATKEY_TRANSMISSION_FACTOR, transmission);
    if (mode == aiString("MASK")) {
        return {opacity, std::max(cutOff, 0.0F), TextureAlpha::Used};
    }
    if (mode == aiString("BLEND")) {
        return {opacity, translucent, TextureAlpha::Used};
    }
    // Clear glass keeps a little, so that it can be seen at all.
    constexpr double clearest = 0.75;
    return {1 - clearest * transmission, transmission > 0 ? translucent : 0};
}

Transparency olderTransparencyOf(const aiMaterial& material) {
    if (material.GetTextureCount(aiTextureType_OPACITY) > 0) {
        return {1, usualCutOff, TextureAlpha::Used};
    }
    float opacity = 1;
    material.Get(AI_MATKEY_OPACITY, opacity);
    // Exporters disagree on whether 0 is clear or solid, and nobody models what cannot be seen.
    const bool isTranslucent = opacity > 0.01F && opacity < 0.99F;
    return {isTranslucent ? opacity : 1, isTranslucent ? translucent : usualCutOff, TextureAlpha::UsedIfCutOut};
}

} // namespace

Materials::Materials(const aiScene& scene, const QString& file)
    : m_scene(scene), m_isGltf(QFileInfo(file).suffix().startsWith("gl", Qt::CaseInsensitive)),
      m_textures(scene, file, countTextures(scene)) {}

const aiMaterial& Materials::materialOf(const aiMesh& mesh) const {
    static const aiMaterial plain;
    return mesh.mMaterialIndex < m_scene.mNumMaterials ? *m_scene.mMaterials[mesh.mMaterialIndex] : plain;
}

std::string Materials::nameOf(const aiMesh& mesh) const {
    const std::string name = materialOf(mesh).GetName().C_Str();
    return name.empty() ? std::to_string(mesh.mMaterialIndex) : name;
}

std::vector<Paint> Materials::paintsOf(const aiMesh& mesh) {
    const aiMaterial& material = materialOf(mesh);
    aiColor4D base(0.6F, 0.6F, 0.6F, 1);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, base);
    const Transparency transparency = m_isGltf ? gltfTransparencyOf(material, base.a) : olderTransparencyOf(material);

    const aiTextureType type = colourTextureOf(material);
    const TextureSource source{texturePathOf(material, type), texturePathOf(material, aiTextureType_OPACITY),
                               transparency.alpha};
    int uvSet = 0;
    aiUVTransform tiling;
    if (!m_isGltf) {
        material.Get(AI_MATKEY_UVWSRC(type, 0), uvSet);
        material.Get(AI_MATKEY_UVTRANSFORM(type, 0), tiling);
    }
    const aiVector3D* uvs = mesh.mTextureCoords[mesh.HasTextureCoords(static_cast<unsigned>(uvSet)) ? uvSet : 0];
    const std::optional<std::size_t> texture = uvs ? m_textures.indexOf(source) : std::nullopt;

    // Outside glTF a texture takes the colour's place.
    glm::dvec4 colour = texture && !source.colour.empty() && !m_isGltf ? glm::dvec4(1) : shown(base, m_isGltf);
    colour.a = transparency.opacity;
    std::vector<Paint> paints(mesh.mNumVertices,
                              {.texture = texture ? static_cast<float>(*texture) : -1, .cutOff = transparency.cutOff});
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        if (texture) {
            // Assimp counts from the bottom of an image.
            paints[i].uv = {uvs[i].x * tiling.mScaling.x + tiling.mTranslation.x,
                            1 - (uvs[i].y * tiling.mScaling.y + tiling.mTranslation.y)};
        }
        // In the older formats, the vertex colours under a texture are a shader's masks.
        const bool isTinted = mesh.HasVertexColors(0) && (m_isGltf || !texture);
        const glm::dvec4 own = colour * (isTinted ? shown(mesh.mColors[0][i], m_isGltf) : glm::dvec4(1));
        for (const int channel : {0, 1, 2, 3}) {
            paints[i].colour[static_cast<std::size_t>(channel)] =
                static_cast<std::uint8_t>(std::lround(std::clamp(own[channel], 0.0, 1.0) * 255));
        }
    }
    return paints;
}

void Materials::addTexturesTo(Model& model) const {
    model.textures = m_textures.packed();
    for (const std::string& path : m_textures.missing()) {
        model.notes.push_back({ModelLoss::MissingTexture, path});
    }
    std::set<std::string> paths;
    for (const aiMaterial* material : std::span(m_scene.mMaterials, m_scene.mNumMaterials)) {
        for (const aiMaterialProperty* property : std::span(material->mProperties, material->mNumProperties)) {
            aiString path;
            if (property->mKey == aiString(_AI_MATKEY_TEXTURE_BASE) &&
                material->Get(_AI_MATKEY_TEXTURE_BASE, property->mSemantic, property->mIndex, path) == AI_SUCCESS) {
                paths.insert(path.C_Str());
            }
        }
    }
    for (const std::string& path : paths) {
        if (const QString file = m_textures.fileOf(path); !file.isEmpty()) {
            model.sideFiles.push_back(file.toStdString());
        }
    }
}

} // namespace twoshot
