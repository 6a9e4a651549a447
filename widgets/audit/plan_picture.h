#pragma once

#include "core/audit/level_plan.h"

#include <QImage>
#include <QTransform>

class QPainter;

namespace twoshot {

/// A level's plan as a view draws it: from above, with X to the right.
class PlanPicture {
public:
    PlanPicture() = default;
    explicit PlanPicture(const LevelPlan& plan);

    /// From the level's X and Y to the largest picture that fits in `room`.
    QTransform fittedTo(const QRectF& room) const;
    void paint(QPainter& painter, const QRectF& room) const;
    /// Covers all but the floor, over whatever has been drawn on it.
    void paintWalls(QPainter& painter, const QRectF& room) const;

private:
    QImage m_walls;
    QRectF m_whole{0, 0, 1, 1};
    /// The part that has any floor.
    QRectF m_used{0, 0, 1, 1};
};

} // namespace twoshot
