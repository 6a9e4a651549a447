#pragma once

#include <QRenderTargetSelector>

#include <array>

namespace Qt3DRender {
class QAbstractTexture;
}

namespace twoshot {

/// A frame graph node that sends all beneath it into textures of its own. Disabled, it sends them on as before.
class TextureTarget : public Qt3DRender::QRenderTargetSelector {
public:
    /// More than one sample a pixel smooths edges.
    TextureTarget(Qt3DCore::QNode* parent, int samples);

    void resize(const QSize& pixels);
    Qt3DRender::QAbstractTexture* colours() const { return m_textures[0]; }
    Qt3DRender::QAbstractTexture* depths() const { return m_textures[1]; }

private:
    std::array<Qt3DRender::QAbstractTexture*, 2> m_textures{};
};

} // namespace twoshot
