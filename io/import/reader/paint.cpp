#include "io/import/reader/paint.h"

#include <QDir>
#include <QUrl>
#include <glm/exponential.hpp>

#include <assimp/scene.h>
#include <span>

namespace twoshot {

namespace {

/// glTF gives its colours in linear light, and the older formats as they are shown.
Vec3 shown(const aiColor4D& colour, bool isLinear) {
    const Vec3 given = glm::clamp(Vec3(colour.r, colour.g, colour.b), 0.0, 1.0);
    return isLinear ? glm::pow(given, Vec3(1 / 2.2)) : given;
}

Vec3 texelAt(const QImage& texture, const aiVector3D& place) {
    const auto along = [](float fraction, int size) {
        return std::isfinite(fraction)
                   ? std::min(static_cast<int>((fraction - std::floor(fraction)) * static_cast<float>(size)), size - 1)
                   : 0;
    };
    const QColor texel = texture.pixelColor(along(place.x, texture.width()), along(1 - place.y, texture.height()));
    return {texel.redF(), texel.greenF(), texel.blueF()};
}

} // namespace

std::vector<Rgb> MaterialColours::coloursOf(const aiMesh& mesh) {
    const bool isLinear = QFileInfo(m_file).suffix().startsWith("gl", Qt::CaseInsensitive);
    aiColor4D base(0.6F, 0.6F, 0.6F, 1);
    aiString path;
    if (mesh.mMaterialIndex < m_scene.mNumMaterials) {
        const aiMaterial& material = *m_scene.mMaterials[mesh.mMaterialIndex];
        material.Get(AI_MATKEY_COLOR_DIFFUSE, base);
        material.GetTexture(aiTextureType_DIFFUSE, 0, &path);
    }
    const QImage texture = path.length > 0 ? textureAt(path.C_Str()) : QImage();
    const bool isTextured = !texture.isNull() && mesh.HasTextureCoords(0);
    std::vector<Rgb> colours(mesh.mNumVertices);
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        // Outside glTF a texture takes the colour's place.
        Vec3 colour = isTextured && !isLinear ? Vec3(1) : shown(base, isLinear);
        colour *= isTextured ? texelAt(texture, mesh.mTextureCoords[0][i]) : Vec3(1);
        colour *= mesh.HasVertexColors(0) ? shown(mesh.mColors[0][i], isLinear) : Vec3(1);
        for (const int channel : {0, 1, 2}) {
            colours[i][static_cast<std::size_t>(channel)] =
                static_cast<std::uint8_t>(std::lround(colour[channel] * 255));
        }
    }
    return colours;
}

std::vector<std::string> MaterialColours::missing() const {
    std::vector<std::string> paths;
    for (const auto& [path, image] : m_textures) {
        paths.insert(paths.end(), image.isNull() ? 1 : 0, path);
    }
    return paths;
}

const QImage& MaterialColours::textureAt(const std::string& path) {
    const auto [entry, isNew] = m_textures.try_emplace(path);
    QImage& image = entry->second;
    if (!isNew) {
        return image;
    }
    if (const aiTexture* inside = m_scene.GetEmbeddedTexture(path.c_str())) {
        const auto* bytes = reinterpret_cast<const uchar*>(inside->pcData);
        const auto width = static_cast<int>(inside->mWidth);
        return image = inside->mHeight == 0
                           ? QImage::fromData(bytes, width)
                           : QImage(bytes, width, static_cast<int>(inside->mHeight), QImage::Format_ARGB32);
    }
    image.load(fileOf(path));
    return image;
}

QString MaterialColours::fileOf(const std::string& path) const {
    // A path from another machine may still name a file beside the model.
    const QString given = QString::fromStdString(path).replace('\\', '/');
    for (const QString& name : {given, QUrl::fromPercentEncoding(given.toUtf8()), QFileInfo(given).fileName()}) {
        if (QString file = QFileInfo(m_file).dir().filePath(name); QFileInfo(file).isFile()) {
            return file;
        }
    }
    return {};
}

std::vector<std::string> MaterialColours::textureFiles() const {
    std::vector<std::string> files;
    for (const aiMaterial* material : std::span(m_scene.mMaterials, m_scene.mNumMaterials)) {
        for (const aiMaterialProperty* property : std::span(material->mProperties, material->mNumProperties)) {
            aiString path;
            if (property->mKey == aiString(_AI_MATKEY_TEXTURE_BASE) &&
                material->Get(_AI_MATKEY_TEXTURE_BASE, property->mSemantic, property->mIndex, path) == AI_SUCCESS) {
                files.push_back(fileOf(path.C_Str()).toStdString());
            }
        }
    }
    std::erase(files, "");
    return files;
}

} // namespace twoshot
