#pragma once

#include "viewport/render/drawing.h"

#include <memory>

class QObject;

namespace twoshot {

/// Draws the stage with Qt 3D. It renders only when asked, so it costs nothing at rest.
/// The shaders work in Twoshot's own space, from the same View that the rest of the editor projects with.
class SceneRenderer {
public:
    /// Draws into a window; or, given a size, into a texture of that size, with `surface` an offscreen one.
    /// prepareOpenGL must have succeeded, and the surface must outlive the renderer.
    explicit SceneRenderer(QObject& surface, const QSize& textureSize = {});
    ~SceneRenderer();
    SceneRenderer(const SceneRenderer&) = delete;
    SceneRenderer& operator=(const SceneRenderer&) = delete;

    /// `pixels` is the window's size. With `smooths`, it takes the time to smooth the edges.
    void draw(const Drawing& drawing, const QSize& pixels, bool smooths);

    /// Draws, and reads the pixels back. Null when that fails.
    QImage capture(const Drawing& drawing);

private:
    class Scene;
    std::unique_ptr<Scene> m_scene;
};

} // namespace twoshot
