#include "io/import/reader/assimp/textures.h"

#include "io/import/reader/image_decoding.h"
#include "io/project/file_names.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <assimp/scene.h>
#include <bit>

namespace twoshot {
namespace {

/// What graphics cards have allowed in one array since Direct3D 11.
constexpr std::size_t mostTextures = 2048;

int largestSideFor(std::size_t count) {
    constexpr std::size_t mostTexels = 32 << 20;
    std::size_t side = 1024;
    while (std::min(count, mostTextures) * side * side > mostTexels) {
        side /= 2;
    }
    return static_cast<int>(side);
}

/// A palette's cells are enlarged as blocks, so that they keep their colours.
QImage resized(const QImage& image, const QSize& size) {
    constexpr int largestPalette = 64;
    const bool isBlocky = std::max(image.width(), image.height()) <= std::min(largestPalette, size.width());
    return image.scaled(size, Qt::IgnoreAspectRatio, isBlocky ? Qt::FastTransformation : Qt::SmoothTransformation);
}

bool looksCutOut(const QImage& image) {
    const QImage alpha = image.convertToFormat(QImage::Format_Alpha8);
    std::array<qsizetype, 8> counts{};
    for (int y = 0; y < alpha.height(); ++y) {
        for (const uchar value : std::span(alpha.constScanLine(y), static_cast<std::size_t>(alpha.width()))) {
            ++counts[value / 32];
        }
    }
    const qsizetype all = qsizetype{alpha.width()} * alpha.height();
    return 50 * counts.back() > all && 4 * (counts.front() + counts.back()) > 3 * all;
}

/// An opacity map is its alpha if it has one, and else its brightness.
QImage withOpacity(QImage colour, const QImage& opacity) {
    const QImage mask =
        opacity.convertToFormat(opacity.hasAlphaChannel() ? QImage::Format_Alpha8 : QImage::Format_Grayscale8);
    if (colour.isNull()) {
        colour = QImage(mask.size(), QImage::Format_RGB32);
        colour.fill(Qt::white);
    }
    colour.convertTo(QImage::Format_RGB32);
    colour.setAlphaChannel(mask);
    return colour;
}

} // namespace

Textures::Textures(const aiScene& scene, QString modelFile, std::size_t expectedCount)
    : m_scene(scene), m_modelFile(std::move(modelFile)), m_largestSide(largestSideFor(expectedCount)) {}

std::optional<std::size_t> Textures::indexOf(const TextureSource& source) {
    const auto [entry, isNew] = m_indices.try_emplace(source);
    if (!isNew) {
        return entry->second;
    }
    QImage image = read(source.colour);
    if (const QImage opacity = source.opacity == source.colour ? QImage() : read(source.opacity); !opacity.isNull()) {
        image = withOpacity(image, opacity);
    } else if (source.alpha == TextureAlpha::Ignored ||
               (source.alpha == TextureAlpha::UsedIfCutOut && !looksCutOut(image))) {
        image.convertTo(QImage::Format_RGB32);
    }
    if (!image.isNull() && m_images.size() == mostTextures) {
        m_missing.insert(source.colour);
    } else if (!image.isNull()) {
        entry->second = m_images.size();
        m_images.push_back(resized(image, image.size().boundedTo({m_largestSide, m_largestSide})));
    }
    return entry->second;
}

ModelTextures Textures::packed() const {
    // A palette needs room for its cells to stay flat when they are filtered.
    constexpr int smallestSide = 256;
    int largest = smallestSide;
    for (const QImage& image : m_images) {
        largest = std::max({largest, image.width(), image.height()});
    }
    const int side = std::min(static_cast<int>(std::bit_ceil(static_cast<unsigned>(largest))), m_largestSide);
    ModelTextures textures{m_images.empty() ? 0 : static_cast<std::uint32_t>(side)};
    for (const QImage& image : m_images) {
        const QImage square = resized(image, {side, side}).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        const auto* texels = reinterpret_cast<const std::uint32_t*>(square.constBits());
        textures.texels.insert(textures.texels.end(), texels, texels + qsizetype{side} * side);
    }
    return textures;
}

QImage Textures::read(const std::string& path) {
    if (path.empty()) {
        return {};
    }
    QImage image;
    std::string name = path;
    if (const aiTexture* inside = m_scene.GetEmbeddedTexture(path.c_str())) {
        const auto* bytes = reinterpret_cast<const uchar*>(inside->pcData);
        const auto width = static_cast<int>(inside->mWidth);
        image = inside->mHeight == 0 ? decodeImage({bytes, width}, inside->achFormatHint)
                                     : QImage(bytes, width, static_cast<int>(inside->mHeight), QImage::Format_ARGB32);
        name = inside->mFilename.length > 0 ? inside->mFilename.C_Str() : path;
    } else if (QFile file(fileOf(path)); file.exists() && file.open(QIODevice::ReadOnly)) {
        image = decodeImage(file.readAll(), QFileInfo(file).suffix());
    }
    if (image.isNull()) {
        m_missing.insert(name);
    }
    return image;
}

QString Textures::fileOf(const std::string& path) const {
    const QFileInfo model(m_modelFile);
    const QString given = QString::fromStdString(path).replace('\\', '/');
    const QStringList spellings{given, QUrl::fromPercentEncoding(given.toUtf8())};
    for (const QString& name : spellings) {
        if (QString file = model.dir().filePath(Spellings().onDisk(model.path(), name));
            QDir::isRelativePath(name) && QFileInfo(file).isFile()) {
            return file;
        }
    }
    // A path from another machine may still name a file near the model, in whatever case.
    for (const QString& folder : QStringList{QFileInfo(given).path(), ".", model.completeBaseName() + ".fbm",
                                             "textures", "Textures", "../textures", "../Textures"}) {
        const QDir near(model.dir().filePath(folder));
        const QStringList names = QDir::isRelativePath(folder) ? near.entryList(QDir::Files) : QStringList();
        for (const QString& name : spellings) {
            if (const qsizetype found = names.indexOf(QRegularExpression(
                    QRegularExpression::escape(QFileInfo(name).fileName()), QRegularExpression::CaseInsensitiveOption));
                found >= 0) {
                return near.filePath(names[found]);
            }
        }
    }
    return QDir::isAbsolutePath(given) && QFileInfo(given).isFile() ? given : QString();
}

} // namespace twoshot
