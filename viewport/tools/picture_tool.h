#pragma once

#include "viewport/render/drawing.h"

class QMouseEvent;
class QPainter;

namespace twoshot {

/// A mouse tool that is drawn on one of the viewport's panes, and dragged with the left button. To edit, it calls
/// Document::beginGesture on a press, updateGesture on each move and endGesture on release, which makes one undo step.
class PictureTool {
public:
    virtual ~PictureTool() = default;

    virtual void draw(QPainter& painter, const Pane& pane) const = 0;
    /// Returns whether the press hit the tool.
    virtual bool press(const Pane& pane, const QMouseEvent& event) = 0;
    /// Returns the cursor to show while the pointer is over the tool or dragging it.
    virtual std::optional<Qt::CursorShape> move(const Pane& pane, const QMouseEvent& event) = 0;
    virtual void release() = 0;
};

} // namespace twoshot
