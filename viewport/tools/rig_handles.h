#pragma once

#include "core/editing/rig/rig_stage.h"
#include "core/editing/stage/gizmo.h"
#include "viewport/tools/picture_tool.h"

#include <QCoreApplication>

namespace twoshot {

class Document;
class Preview;

/// The open rig's own parts on the stage. A handle is dragged across the view, or along the arrows of the selected one.
class RigHandles final : public PictureTool {
    Q_DECLARE_TR_FUNCTIONS(RigHandles)

public:
    RigHandles(Document& document, Preview& preview) : m_document(document), m_preview(preview) {}

    void draw(QPainter& painter, const Pane& pane) const override;
    bool press(const Pane& pane, const QMouseEvent& event) override;
    std::optional<Qt::CursorShape> move(const Pane& pane, const QMouseEvent& event) override;
    void release() override;

    /// Returns whether the point was on the rail.
    bool addRailPointAt(const Pane& pane, const QPointF& point);
    void removeRailPoint();

    /// There are none unless a rig is open.
    std::vector<RigHandle> handles() const;
    /// Where a handle's mark is drawn.
    static std::optional<QPointF> markOf(const Pane& pane, const RigHandle& handle);
    std::vector<GizmoPart> arrows(const Pane& pane) const;

private:
    struct Hit {
        RigHandle handle;
        std::optional<GizmoAxis> arrow = {};
    };
    struct Drag {
        Hit hit;
        View stage;
        Spot pressed;
        RigScene scene;
        bool hasMoved = false;
    };

    QString nameOf(const RigHandle& handle) const;
    std::optional<RigHandle> selected() const;
    std::optional<Hit> hitAt(const Pane& pane, const QPointF& point) const;
    void drawHandle(QPainter& painter, const Pane& pane, const RigHandle& handle) const;

    Document& m_document;
    Preview& m_preview;
    /// A rail's point is selected in the document, so that the panel shows it.
    RigPart m_part = RigPart::Camera;
    std::optional<Hit> m_lit;
    std::optional<Drag> m_drag;
};

} // namespace twoshot
