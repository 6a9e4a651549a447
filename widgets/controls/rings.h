#pragma once

#include "core/evaluator/types/frame.h"
#include "widgets/document/document.h"
#include "widgets/look/picture.h"

#include <QCoreApplication>

namespace twoshot {

/// The open preset's two rings on a picture. The diagram and the viewport both use it to draw, drag and nudge them.
/// They are mirrored when the camera is on the other side of the line.
class Rings {
    Q_DECLARE_TR_FUNCTIONS(Rings)

public:
    /// Where the frame's markers are drawn too, the target's ring leaves its middle to them.
    Rings(Document& document, double radius, bool isOverMarkers)
        : m_document(document), m_radius(radius), m_isOverMarkers(isOverMarkers) {}

    /// Whether the open asset has rings.
    bool exist() const;

    /// Draws them, with a line to any figure that `frame` has not put on its spot.
    void draw(QPainter& painter, const Picture& picture, const Frame& frame, bool showsKeyboardRing) const;

    /// Each returns whether the pointer is over a ring or dragging one.
    bool press(const Picture& picture, const Frame& frame, const QPointF& point);
    bool move(const Picture& picture, const Frame& frame, const QPointF& point, Qt::KeyboardModifiers modifiers);
    void release();

    /// The keyboard moves the ring that was last pressed, until it is handed the next.
    void nudge(const Vec2& direction);
    void switchKeyboardRing();

private:
    enum Ring : std::uint8_t { Player, Target, ClosePlayer, CloseTarget };

    struct Grip {
        /// From the pointer to the middle of the ring.
        QPointF offset;
        /// As it was when the drag began, so that the drag continues if the camera changes side.
        bool isMirrored;
    };

    const LockOnPreset& preset() const { return *m_document.assetAs<LockOnPreset>(); }
    std::vector<Ring> rings() const;
    Ring current() const;
    Spot spotOf(Ring ring) const;
    Spot mirrorOf(const Frame& frame) const;
    std::optional<Ring> ringAt(const Picture& picture, const Frame& frame, const QPointF& point) const;

    static QString stepName(Ring ring);

    Document& m_document;
    double m_radius;
    bool m_isOverMarkers;
    Ring m_current = Target;
    std::optional<Ring> m_hovered;
    std::optional<Grip> m_grip;
};

} // namespace twoshot
