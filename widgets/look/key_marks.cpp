#include "widgets/look/key_marks.h"

#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {

void drawKeyMark(QPainter& painter, const QPointF& centre, const ShotKey& key, const QColor& colour) {
    constexpr double tip = keyMarkRadius + 1.5;
    constexpr double half = keyMarkRadius - 0.5;
    painter.setPen(QPen(theme::well, 1.5));
    painter.setBrush(colour);
    switch (key.interpolation) {
    case Interpolation::Linear:
        painter.drawPolygon(QPolygonF({{0, -tip}, {tip, 0}, {0, tip}, {-tip, 0}}).translated(centre));
        break;
    case Interpolation::Smooth:
        painter.drawEllipse(centre, keyMarkRadius, keyMarkRadius);
        break;
    case Interpolation::Hold:
        painter.drawRect(QRectF(-half, -half, 2 * half, 2 * half).translated(centre));
        break;
    }
    if (!isPlaced(key)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::well);
        painter.drawEllipse(centre, 2.6, 2.6);
    }
}

} // namespace twoshot
