#include "viewport/render/render_window.h"

#include "viewport/render/scene_renderer.h"

#include <QGuiApplication>
#include <QPlatformSurfaceEvent>

#ifdef _WIN32
#include <windows.h>
#endif

namespace twoshot {
namespace {

/// Qt::WindowTransparentForInput is not enough everywhere.
void leaveInputToParent(QWindow& window) {
    // Qt 6.4 ignores it under Wayland, where a mask shapes only the input.
    if (QGuiApplication::platformName().startsWith("wayland")) {
        window.setMask(QRect(-1, -1, 1, 1));
    }
#ifdef _WIN32
    // A click on a window that refuses the focus would not bring Twoshot to the front. A disabled one passes it up.
    EnableWindow(reinterpret_cast<HWND>(window.winId()), FALSE);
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
        leaveInputToParent(*this);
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
