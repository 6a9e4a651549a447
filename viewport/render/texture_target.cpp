#include "viewport/render/texture_target.h"

#include <QRenderTarget>
#include <QRenderTargetOutput>
#include <QSize>
#include <QTexture>

namespace twoshot {

using namespace Qt3DRender;

TextureTarget::TextureTarget(Qt3DCore::QNode* parent, int samples) : QRenderTargetSelector(parent) {
    // Qt 3D copies depth along with colour, which OpenGL refuses unless the format is the window's.
    constexpr std::array points{QRenderTargetOutput::Color0, QRenderTargetOutput::DepthStencil};
    constexpr std::array formats{QAbstractTexture::RGBA8_UNorm, QAbstractTexture::D24S8};
    auto* target = new QRenderTarget(this);
    for (std::size_t i = 0; i < m_textures.size(); ++i) {
        if (samples > 1) {
            m_textures[i] = new QTexture2DMultisample(target);
            m_textures[i]->setSamples(samples);
        } else {
            m_textures[i] = new QTexture2D(target);
        }
        m_textures[i]->setFormat(formats[i]);
        auto* output = new QRenderTargetOutput(target);
        output->setAttachmentPoint(points[i]);
        output->setTexture(m_textures[i]);
        target->addOutput(output);
    }
    setTarget(target);
}

void TextureTarget::resize(const QSize& pixels) {
    for (QAbstractTexture* texture : m_textures) {
        texture->setSize(pixels.width(), pixels.height());
    }
}

} // namespace twoshot
