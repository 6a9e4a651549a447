#pragma once

#include <QAbstractTextureImage>
#include <QImage>

namespace twoshot {

/// An image as a texture's content. Its bytes go up as they are, so the shader must read them as BGRA.
class TextureImage : public Qt3DRender::QAbstractTextureImage {
public:
    void setImage(const QImage& image);

protected:
    Qt3DRender::QTextureImageDataGeneratorPtr dataGenerator() const override { return m_generator; }

private:
    Qt3DRender::QTextureImageDataGeneratorPtr m_generator;
};

} // namespace twoshot
