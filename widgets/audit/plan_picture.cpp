#include "widgets/audit/plan_picture.h"

#include "widgets/look/picture.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {

PlanPicture::PlanPicture(const LevelPlan& plan)
    : m_walls(static_cast<int>(plan.columns), static_cast<int>(plan.rows), QImage::Format_ARGB32),
      m_whole(plan.origin.x, plan.origin.y, plan.size().x, plan.size().y) {
    constexpr std::array colours{QColor(0, 0, 0, 0), theme::gridLine, theme::well};
    for (std::size_t i = 0; i < plan.cells.size(); ++i) {
        m_walls.setPixelColor(static_cast<int>(i % plan.columns), static_cast<int>(i / plan.columns),
                              colours[static_cast<std::size_t>(plan.cells[i])]);
    }
    QPolygonF floors;
    std::ranges::transform(plan.floors, std::back_inserter(floors),
                           [](const Vec3& feet) { return QPointF(feet.x, feet.y); });
    m_used = floors.boundingRect() + (QMarginsF() + 3 * plan.cellSize);
}

QTransform PlanPicture::fittedTo(const QRectF& room) const {
    return fitting(m_used, room - (QMarginsF() + theme::grid));
}

void PlanPicture::paint(QPainter& painter, const QRectF& room) const {
    painter.fillRect(room, theme::well);
    if (!m_walls.isNull()) {
        painter.fillRect(fittedTo(room).mapRect(m_whole).adjusted(1, 1, -1, -1) & room, theme::raised);
        paintWalls(painter, room);
    }
}

void PlanPicture::paintWalls(QPainter& painter, const QRectF& room) const {
    painter.save();
    painter.setClipRect(room);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(fittedTo(room).mapRect(m_whole), m_walls);
    painter.restore();
}

} // namespace twoshot
