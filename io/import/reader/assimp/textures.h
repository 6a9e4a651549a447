#pragma once

#include "core/model/model.h"

#include <QImage>

#include <map>
#include <set>

struct aiScene;

namespace twoshot {

enum class TextureAlpha : std::uint8_t {
    Ignored,
    Used,
    /// The format does not say, and alpha may as well be gloss. It is used if it is nearly all clear or solid.
    UsedIfCutOut
};

/// The paths that a material gives, either of which may be empty.
struct TextureSource {
    std::string colour;
    std::string opacity;
    TextureAlpha alpha = TextureAlpha::Ignored;

    auto operator<=>(const TextureSource&) const = default;
};

/// Finds a model's images, inside it or beside it, and brings them to one size.
class Textures {
public:
    /// The more there are, the smaller each is kept.
    Textures(const aiScene& scene, QString modelFile, std::size_t expectedCount);

    /// Reads it the first time. Gives nothing if there is no image to show.
    std::optional<std::size_t> indexOf(const TextureSource& source);
    ModelTextures packed() const;
    const std::set<std::string>& missing() const { return m_missing; }

    /// The file that a material's path stands for, or nothing.
    QString fileOf(const std::string& path) const;

private:
    QImage read(const std::string& path);

    const aiScene& m_scene;
    QString m_modelFile;
    int m_largestSide;
    std::map<TextureSource, std::optional<std::size_t>> m_indices;
    std::vector<QImage> m_images;
    std::set<std::string> m_missing;
};

} // namespace twoshot
