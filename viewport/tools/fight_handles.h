#pragma once

#include "core/editing/fight/fight_stage.h"
#include "core/editing/stage/gizmo.h"
#include "viewport/tools/picture_tool.h"

#include <QCoreApplication>

namespace twoshot {

class Document;
class Preview;

/// The open fight's actors, paths, walls and volumes on the stage. The selected one has arrows, a ring and any faces.
class FightHandles final : public PictureTool {
    Q_DECLARE_TR_FUNCTIONS(FightHandles)

public:
    FightHandles(Document& document, Preview& preview) : m_document(document), m_preview(preview) {}

    void draw(QPainter& painter, const Pane& pane) const override;
    bool press(const Pane& pane, const QMouseEvent& event) override;
    std::optional<Qt::CursorShape> move(const Pane& pane, const QMouseEvent& event) override;
    void release() override;

    /// Adds one on the floor that a spot of the pane shows. A path's point is the selected actor's, at the playhead.
    void add(FightPart part, const Pane& pane, const Spot& spot);
    void removeSelected();
    bool isOnHandle(const Pane& pane, const QPointF& point) const { return hitAt(pane, point).has_value(); }
    std::vector<GizmoPart> parts(const Pane& pane) const;

private:
    struct Hit {
        FightHandle handle;
        std::optional<GizmoPart> part = {};
        /// The index of the ring's point that was grabbed.
        std::size_t point = 0;
        std::optional<int> face = {};
    };
    struct Drag {
        Hit hit;
        View stage;
        Spot pressed;
        bool hasMoved = false;
    };

    const Fight* fight() const;
    std::size_t actor() const;
    std::vector<FightHandle> handles() const;
    std::optional<FightHandle> selected() const;
    void showSelected() const;
    QString nameOf(const FightHandle& handle) const;
    std::optional<Hit> hitAt(const Pane& pane, const QPointF& point) const;
    Fight dragged(const Drag& drag, const Spot& to) const;
    void drawPath(QPainter& painter, const Pane& pane) const;

    Document& m_document;
    Preview& m_preview;
    /// Which of the document's selected rows has the gizmo.
    std::optional<FightPart> m_part;
    std::optional<Hit> m_lit;
    std::optional<Drag> m_drag;
};

} // namespace twoshot
