#include "io/import/reader/image_decoding.h"

#include <QImageReader>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PSD
#define STBI_ONLY_TGA
#include <stb_image.h>

namespace twoshot {

QImage decodeImage(QByteArrayView bytes, const QString& suffix) {
    // Qt reads no Photoshop file, and no Targa that is compressed, as most are.
    if (QStringList{"tga", "psd"}.contains(suffix, Qt::CaseInsensitive)) {
        int width = 0;
        int height = 0;
        int channels = 0;
        uchar* texels = stbi_load_from_memory(reinterpret_cast<const uchar*>(bytes.data()),
                                              static_cast<int>(bytes.size()), &width, &height, &channels, 4);
        const QImage image(texels, width, height, QImage::Format_RGBA8888, stbi_image_free, texels);
        return image.convertToFormat(channels % 2 == 0 ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    }
    // The reader's own limit on memory is the one that counts.
    QImageReader::setAllocationLimit(0);
    return QImage::fromData(bytes);
}

} // namespace twoshot
