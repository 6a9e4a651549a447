#pragma once

#include "core/evaluator/frame.h"
#include "widgets/document/document.h"
#include "widgets/look/picture.h"

#include <QCoreApplication>

namespace twoshot {

/// The open preset's two rings on a picture: drawn, dragged and nudged alike in the diagram and in the viewport.
class Rings {
    Q_DECLARE_TR_FUNCTIONS(Rings)

public:
    Rings(Document& document, double radius) : m_document(document), m_radius(radius) {}

    /// Whether the open asset has rings.
    bool exist() const;

    /// Draws them, with a red line to any figure that `frame` has not put on its spot.
    void draw(QPainter& painter, const Picture& picture, const Frame& frame, bool showsKeyboardRing) const;

    /// Each tells whether the pointer is on a ring, or holds one.
    bool press(const Picture& picture, const QPointF& point);
    bool move(const Picture& picture, const QPointF& point, Qt::KeyboardModifiers modifiers);
    void release();

    /// The keyboard moves the ring that was last pressed, until it is handed the other.
    void nudge(const Vec2& direction);
    void switchKeyboardRing();

private:
    enum Ring : std::uint8_t { Player, Target };

    Spot spotOf(Ring ring) const;
    std::optional<Ring> ringAt(const Picture& picture, const QPointF& point) const;
    void drawRing(QPainter& painter, const Picture& picture, Ring ring, bool isLit) const;
    void drawMiss(QPainter& painter, const Picture& picture, const Frame& frame) const;
    static QString stepName(Ring ring);

    Document& m_document;
    double m_radius;
    Ring m_current = Target;
    std::optional<Ring> m_hovered;
    /// From the pointer to the middle of the ring that it holds.
    std::optional<QPointF> m_grip;
};

} // namespace twoshot
