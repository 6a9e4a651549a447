#pragma once

#include "core/evaluator/projection/view.h"

#include <QColor>
#include <QPolygonF>
#include <QRectF>
#include <QTransform>

class QImage;
class QPainter;

namespace twoshot {

/// A camera's picture, as a rectangle of a widget.
struct Picture {
    QRectF rect;

    /// The largest picture of `aspect` in the middle of `room`, on whole pixels.
    static Picture fitted(const QRectF& room, double aspect);

    double aspect() const { return rect.width() / rect.height(); }
    QPointF pointOf(const Spot& spot) const;
    Spot spotAt(const QPointF& point) const;
};

/// The largest even scale that puts all of `points` in the middle of `room`.
QTransform fitting(const QPolygonF& points, const QRectF& room);

/// Draws a line of the world with the painter's pen.
void drawWorldLine(QPainter& painter, const Picture& picture, const View& view, const Vec3& from, const Vec3& to);

/// A letterbox's two bars, each that fraction of the picture's height, and a fade to black.
void drawScreenCover(QPainter& painter, const Picture& picture, double letterbox, double fade);
/// As large as it fits.
void drawHud(QPainter& painter, const Picture& picture, const QImage& hud);

void drawThirds(QPainter& painter, const Picture& picture);

/// The 93% and 90% frames.
void drawSafeFrames(QPainter& painter, const Picture& picture);

/// Words on a dark plate, readable over anything. `side` says which of its edges are at `anchor`.
/// It is kept within `bounds`, and the place that it took is returned.
QRectF drawTag(QPainter& painter, const QString& words, const QColor& colour, const QPointF& anchor, Qt::Alignment side,
               const QRectF& bounds);

} // namespace twoshot
