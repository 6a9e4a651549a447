#include "viewport/render/texture_image.h"

#include <QTextureImageData>
#include <QTextureImageDataGenerator>

namespace twoshot {
namespace {

using namespace Qt3DRender;

class ImageSource final : public QTextureImageDataGenerator {
public:
    explicit ImageSource(QImage image) : m_image(std::move(image)) {}

    QTextureImageDataPtr operator()() override {
        // Calling it RGBA spares a conversion of every pixel on every frame.
        auto data = QTextureImageDataPtr::create();
        data->setImage(QImage(m_image.constBits(), m_image.width(), m_image.height(), QImage::Format_RGBA8888));
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }

    qintptr id() const override { return Qt3DCore::functorTypeId<ImageSource>(); }

private:
    QImage m_image;
};

} // namespace

void TextureImage::setImage(const QImage& image) {
    // Qt 3D crashes on a texture with no content.
    QImage nothing(1, 1, QImage::Format_ARGB32_Premultiplied);
    nothing.fill(Qt::transparent);
    m_generator = QSharedPointer<ImageSource>::create(image.isNull() ? nothing : image);
    notifyDataGeneratorChanged();
}

} // namespace twoshot
