#pragma once

#include "core/editing/preset/lock_diagrams.h"
#include "widgets/document/preview.h"

#include <QWidget>

namespace twoshot {

/// The open preset's camera from the side. Dragging the camera sets the arm, and an edge of its wedge the lens.
class SideDiagram : public QWidget {
    Q_OBJECT

public:
    SideDiagram(Document& document, Preview& preview, QWidget* parent = nullptr);

    QPointF cameraPoint() const;
    /// The handle on the wedge's top edge for 1, and on its bottom edge for -1.
    QPointF edgePoint(double side) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Handle : std::uint8_t { Camera, Edge };

    /// The view is fixed when a drag starts, or the picture would rescale under the pointer.
    struct Drag {
        Handle handle;
        SideView view;
        QTransform toWidget;
        QPointF offset;
    };

    SideView view() const { return sideViewOf(m_preview.posedPair()); }
    QTransform toWidget(const SideView& view) const;
    std::optional<Handle> handleAt(const QPointF& point) const;

    Document& m_document;
    Preview& m_preview;
    std::optional<Drag> m_drag;
    std::optional<Handle> m_hovered;
};

} // namespace twoshot
