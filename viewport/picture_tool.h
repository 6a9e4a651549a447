#pragma once

#include "viewport/render/drawing.h"

class QMouseEvent;
class QPainter;

namespace twoshot {

/// Something that is drawn on one of the viewport's pictures, and dragged there with the left button.
class PictureTool {
public:
    virtual ~PictureTool() = default;

    virtual void draw(QPainter& painter, const Pane& pane) const = 0;
    /// Tells whether the press was on it.
    virtual bool press(const Pane& pane, const QMouseEvent& event) = 0;
    /// Gives the pointer's shape while it is on it, or holds it.
    virtual std::optional<Qt::CursorShape> move(const Pane& pane, const QMouseEvent& event) = 0;
    virtual void release() = 0;
};

} // namespace twoshot
