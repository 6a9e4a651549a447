#include "viewport/render/still.h"

#include "viewport/render/opengl_support.h"
#include "viewport/render/scene_renderer.h"

#include <QOffscreenSurface>

namespace twoshot {

QImage renderStill(const Pose& camera, Scenery scenery, const QSize& size) {
    const std::optional<OpenGLSupport> support = prepareOpenGL();
    const int longerSide = std::max(size.width(), size.height());
    if (!support || longerSide > support->largestSide) {
        return {};
    }
    // Drawing large and shrinking smooths the edges on any OpenGL.
    constexpr int roomForSmoothing = 4096;
    const QSize drawn = size * std::clamp(std::min(roomForSmoothing, support->largestSide) / longerSide, 1, 3);

    QOffscreenSurface surface;
    surface.setFormat(support->format);
    surface.create();
    const Pane whole{{QRectF({}, drawn)}, camera};
    const QImage picture = SceneRenderer(surface, drawn).capture({drawn, {whole}, std::move(scenery)});
    return picture.isNull() ? picture
                            : picture.convertToFormat(QImage::Format_RGB32)
                                  .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace twoshot
