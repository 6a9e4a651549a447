#pragma once

#include "core/model/model.h"

#include <QImage>

#include <map>

struct aiMesh;
struct aiScene;

namespace twoshot {

/// Gives vertices the colours of their materials. A texture is read at each vertex, which keeps a palette exactly and
/// the general colour of anything finer.
class MaterialColours {
public:
    MaterialColours(const aiScene& scene, QString file) : m_scene(scene), m_file(std::move(file)) {}

    std::vector<Rgb> coloursOf(const aiMesh& mesh);
    /// The textures that were asked for and could not be read.
    std::vector<std::string> missing() const;
    /// Every file that a material names, whether or not it gives a colour.
    std::vector<std::string> textureFiles() const;

private:
    const QImage& textureAt(const std::string& path);
    /// Empty if there is none.
    QString fileOf(const std::string& path) const;

    const aiScene& m_scene;
    QString m_file;
    std::map<std::string, QImage> m_textures;
};

} // namespace twoshot
