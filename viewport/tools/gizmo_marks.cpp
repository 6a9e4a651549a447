#include "viewport/tools/gizmo_marks.h"

#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {

namespace {

void drawArrowHead(QPainter& painter, const QLineF& shaft, const QString& name) {
    const QColor colour = painter.pen().color();
    const QPointF along = (shaft.p2() - shaft.p1()) / std::max(shaft.length(), 1e-3);
    const QPointF aside(-along.y(), along.x());
    painter.setFont(theme::smallFont());
    painter.drawText(QRectF(-8, -8, 16, 16).translated(shaft.p2() + along * 14), Qt::AlignCenter, name);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({shaft.p2() + along * 6, shaft.p2() - along * 6 + aside * 5, shaft.p2() - along * 6 - aside * 5}));
}

} // namespace

View viewOf(const Pane& pane) {
    return {pane.camera, pane.picture.aspect()};
}

std::optional<QPointF> pointOf(const Pane& pane, const Vec3& point) {
    const std::optional<Spot> spot = viewOf(pane).spotOf(point);
    return spot ? std::optional(pane.picture.pointOf(*spot)) : std::nullopt;
}

double distanceTo(const QPointF& point, const std::optional<QPointF>& from, const std::optional<QPointF>& to) {
    if (!from || !to) {
        return HUGE_VAL;
    }
    const QPointF way = *to - *from;
    const double fraction = QPointF::dotProduct(point - *from, way) / std::max(QPointF::dotProduct(way, way), 1e-9);
    return QLineF(point, *from + way * std::clamp(fraction, 0.0, 1.0)).length();
}

std::vector<GizmoPart> gizmoOn(const Pane& pane, const Pose& pose) {
    constexpr double arrowLength = 84;
    return gizmoAt(pose, viewOf(pane), arrowLength / pane.picture.rect.width());
}

void drawGizmo(QPainter& painter, const Pane& pane, const std::vector<GizmoPart>& parts, std::optional<GizmoAxis> lit) {
    const View view = viewOf(pane);
    for (const GizmoPart& part : parts) {
        const auto index = static_cast<std::size_t>(part.grip);
        const bool isLit = lit == part.grip;
        const double opacity = isArrow(part.grip) ? 1 : 0.8;
        painter.setPen(QPen(isLit ? theme::visor : theme::faded(theme::curves[index], opacity),
                            isLit || isArrow(part.grip) ? 2.5 : 1.5));
        for (std::size_t i = 1; i < part.points.size(); ++i) {
            drawWorldLine(painter, pane.picture, view, part.points[i - 1], part.points[i]);
        }
        if (const auto ends =
                isArrow(part.grip) ? view.spotsOfLine(part.points.front(), part.points.back()) : std::nullopt) {
            drawArrowHead(painter, {pane.picture.pointOf(ends->first), pane.picture.pointOf(ends->second)},
                          QString(QLatin1Char("XYZ"[index])));
        }
    }
}

} // namespace twoshot
