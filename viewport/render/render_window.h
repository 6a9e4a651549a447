#pragma once

#include "viewport/render/drawing.h"

#include <QTimer>
#include <QWindow>

#include <functional>
#include <memory>

namespace twoshot {

class SceneRenderer;

/// The native window that Qt 3D draws in. It takes no input, which falls through to the widget beneath.
class RenderWindow : public QWindow {
public:
    /// `compose` is called for each frame that is drawn.
    RenderWindow(const QSurfaceFormat& format, std::function<Drawing()> compose);
    ~RenderWindow() override;
    RenderWindow(const RenderWindow&) = delete;
    RenderWindow& operator=(const RenderWindow&) = delete;

    /// Any number of calls in one turn of the event loop draw one frame.
    void redraw() { m_pending.start(); }

protected:
    bool event(QEvent* event) override;

private:
    void draw(bool smoothly);

    std::function<Drawing()> m_compose;
    std::unique_ptr<SceneRenderer> m_renderer;
    QTimer m_pending;
    /// Runs out when the picture has been still for a moment.
    QTimer m_rest;
};

} // namespace twoshot
