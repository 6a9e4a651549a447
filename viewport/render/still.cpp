#include "viewport/render/still.h"

#include "viewport/render/opengl_support.h"
#include "viewport/render/scene_renderer.h"

#include <QOffscreenSurface>

namespace twoshot {

StillCamera::StillCamera(const QSize& size, int smoothing) : m_size(size) {
    constexpr int roomForSmoothing = 4096;
    const std::optional<OpenGLSupport> support = prepareOpenGL();
    const int longerSide = std::max(size.width(), size.height());
    if (!support || longerSide > support->largestSide) {
        return;
    }
    m_drawn = size * std::clamp(std::min(roomForSmoothing, support->largestSide) / longerSide, 1, smoothing);
    m_surface = std::make_unique<QOffscreenSurface>();
    m_surface->setFormat(support->format);
    m_surface->create();
    m_renderer = std::make_unique<SceneRenderer>(*m_surface, m_drawn);
}

StillCamera::~StillCamera() = default;

Issue StillCamera::whyItCannotDraw() {
    return errorAt("",
                   uiText("Video", "cannot be drawn: OpenGL 3.3 is missing here, or cannot make a picture this large"));
}

QImage StillCamera::picture(const Pose& camera, Scenery scenery, const CameraPose& lens) {
    const Pane whole{.picture = {QRectF({}, m_drawn)}, .camera = camera, .lens = lens};
    const QImage drawn = canDraw() ? m_renderer->capture({m_drawn, {whole}, std::move(scenery)}) : QImage();
    return drawn.isNull() ? drawn
                          : drawn.convertToFormat(QImage::Format_RGB32)
                                .scaled(m_size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace twoshot
