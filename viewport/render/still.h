#pragma once

#include "core/base/issue.h"
#include "viewport/render/drawing.h"

#include <memory>

class QOffscreenSurface;

namespace twoshot {

class SceneRenderer;

/// Takes the camera's picture with no window, any number of times.
class StillCamera {
public:
    /// Edges are smoothed by drawing up to `smoothing` times as large and shrinking, which works on any OpenGL.
    explicit StillCamera(const QSize& size, int smoothing = 3);
    ~StillCamera();
    StillCamera(const StillCamera&) = delete;
    StillCamera& operator=(const StillCamera&) = delete;

    /// Whether OpenGL is here, and can make a picture this large.
    bool canDraw() const { return m_renderer != nullptr; }
    static Issue whyItCannotDraw();
    /// Null when it cannot be drawn. A `lens` with an aperture gives depth of field.
    QImage picture(const Pose& camera, Scenery scenery, const CameraPose& lens = {});

private:
    QSize m_size;
    QSize m_drawn;
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<SceneRenderer> m_renderer;
};

} // namespace twoshot
