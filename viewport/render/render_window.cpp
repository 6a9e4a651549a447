#include "viewport/render/render_window.h"

#include "viewport/render/scene_renderer.h"

#include <QPlatformSurfaceEvent>

#ifdef _WIN32
#include <windows.h>
#endif

namespace twoshot {
namespace {

/// On Windows, Qt lets input through a window by making it layered, and a layered child may show no OpenGL. A disabled
/// child hands its input to its parent as well.
void keepUnlayered([[maybe_unused]] const QWindow& window) {
#ifdef _WIN32
    const auto handle = reinterpret_cast<HWND>(window.winId());
    SetWindowLongPtrW(handle, GWL_EXSTYLE, GetWindowLongPtrW(handle, GWL_EXSTYLE) & ~LONG_PTR{WS_EX_LAYERED});
    EnableWindow(handle, FALSE);
#endif
}

} // namespace

RenderWindow::RenderWindow(const QSurfaceFormat& format, std::function<Drawing()> compose)
    : m_compose(std::move(compose)) {
    setSurfaceType(OpenGLSurface);
    setFormat(format);
    setFlags(flags() | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    m_pending.setSingleShot(true);
    m_rest.setSingleShot(true);
    m_rest.setInterval(150);
    connect(&m_pending, &QTimer::timeout, this, [this] { draw(false); });
    connect(&m_rest, &QTimer::timeout, this, [this] { draw(true); });
}

RenderWindow::~RenderWindow() = default;

bool RenderWindow::event(QEvent* event) {
    if (event->type() == QEvent::Show) {
        keepUnlayered(*this);
    } else if (event->type() == QEvent::Expose || event->type() == QEvent::Resize) {
        redraw();
    } else if (const auto* surface = dynamic_cast<QPlatformSurfaceEvent*>(event);
               surface && surface->surfaceEventType() == QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed) {
        m_renderer.reset();
    }
    return QWindow::event(event);
}

void RenderWindow::draw(bool smoothly) {
    if (!isExposed() || size().isEmpty()) {
        return;
    }
    if (!m_renderer) {
        m_renderer = std::make_unique<SceneRenderer>(*this);
    }
    m_renderer->draw(m_compose(), size() * devicePixelRatio(), smoothly);
    if (!smoothly && format().samples() <= 1) {
        m_rest.start();
    }
}

} // namespace twoshot
