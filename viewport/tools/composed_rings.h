#pragma once

#include "viewport/tools/picture_tool.h"
#include "widgets/document/preview.h"

#include <QCoreApplication>

namespace twoshot {

/// The spots and zones of the composed key at the playhead, on the camera's picture.
/// Between keys they are only shown, unless Auto-Key is on, which makes a key for them.
class ComposedRings final : public PictureTool {
    Q_DECLARE_TR_FUNCTIONS(ComposedRings)

public:
    ComposedRings(Document& document, Preview& preview) : m_document(document), m_preview(preview) {}

    void draw(QPainter& painter, const Pane& pane) const override;
    bool press(const Pane& pane, const QMouseEvent& event) override;
    std::optional<Qt::CursorShape> move(const Pane& pane, const QMouseEvent& event) override;
    void release() override;
    /// Sets the key's distance. Returns whether there was one to set.
    bool wheel(double notches);

private:
    struct Ring {
        /// The pointer of its group, from the key.
        const char* group;
        Spot spot;
        Zones zones;
        bool isThePlayers;
    };
    enum class Part : std::uint8_t { Spot, DeadZone, SoftZone };
    struct Handle {
        std::size_t ring;
        Part part = Part::Spot;
        /// For a zone's edge.
        int axis = 0;

        bool operator==(const Handle&) const = default;
    };
    struct Grip {
        Handle handle;
        Ring ring;
        QPointF offset;
        /// The shot with a key at the playhead.
        ShotEdit keyed;
    };

    /// The key at the playhead, or what one there would be. Empty unless it is composed and shown.
    std::optional<ShotKey> key() const;
    bool isOnKey() const;
    bool canEdit() const { return isOnKey() || m_preview.autoKeys(); }
    std::vector<Ring> rings() const;
    Spot mirror() const;
    std::optional<Handle> handleAt(const Picture& picture, const QPointF& point) const;
    ShotEdit withKey() const;
    void drag(const Grip& grip, const Picture& picture, const QMouseEvent& event);

    Document& m_document;
    Preview& m_preview;
    std::optional<Handle> m_hovered;
    std::optional<Grip> m_grip;
};

} // namespace twoshot
