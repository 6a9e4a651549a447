#pragma once

#include "core/editing/shot/curve_edits.h"
#include "core/editing/stage/gizmo.h"
#include "viewport/tools/picture_tool.h"
#include "widgets/document/preview.h"

#include <QCoreApplication>

namespace twoshot {

/// A shot's keys on the stage: clicking selects them, and the last one selected has arrows, rings and tangent handles.
/// A composed key is reframed to show the picture that it is dragged to.
class KeyGizmo final : public PictureTool {
    Q_DECLARE_TR_FUNCTIONS(KeyGizmo)

public:
    KeyGizmo(Document& document, Preview& preview) : m_document(document), m_preview(preview) {}

    void draw(QPainter& painter, const Pane& pane) const override;
    bool press(const Pane& pane, const QMouseEvent& event) override;
    std::optional<Qt::CursorShape> move(const Pane& pane, const QMouseEvent& event) override;
    void release() override;

    /// The arrows and rings, and the tip of a tangent's handle, in the world. An inset is too small to have any.
    std::vector<GizmoPart> parts(const Pane& pane) const;
    std::optional<Vec3> handleTip(const Pane& pane, Side side) const;

private:
    struct OnPart {
        GizmoPart part;
        std::size_t point;
    };
    /// A key's own mark, which is dragged across the view.
    struct OnKey {
        std::size_t key;
    };
    using Hit = std::variant<OnPart, OnKey, Side>;
    struct Drag {
        Hit hit;
        View stage;
        Spot pressed;
        Vec3 origin;
        Rows keys;
        bool hasMoved = false;
    };

    std::optional<std::size_t> activeKey(const Pane& pane) const;
    std::optional<Pose> poseOf(std::size_t key) const;
    std::optional<Hit> hitAt(const Pane& pane, const QPointF& point) const;
    ShotEdit dragged(const Drag& drag, const Spot& to) const;

    Document& m_document;
    Preview& m_preview;
    std::optional<GizmoAxis> m_lit;
    std::optional<Drag> m_drag;
};

} // namespace twoshot
