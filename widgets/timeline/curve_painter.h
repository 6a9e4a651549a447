#pragma once

#include "core/editing/shot/curve_edits.h"
#include "core/evaluator/shot/sampling.h"
#include "core/fight/preview/shot_take.h"
#include "widgets/timeline/time_axis.h"
#include "widgets/timeline/value_axis.h"

#include <QCoreApplication>

class QPainter;

namespace twoshot {

/// Where a shot's keys and tangent handles are among its curves.
struct CurveLayout {
    const Shot& shot;
    const TimeAxis& time;
    const ValueAxis& values;

    /// The key must have the channel.
    QPointF pointOf(std::size_t key, Channel channel) const;
    /// Empty where there is no Smooth segment for a handle to shape.
    std::optional<QPointF> handleOf(std::size_t key, Channel channel, Side side) const;
};

class CurvePainter {
    Q_DECLARE_TR_FUNCTIONS(CurvePainter)

public:
    CurvePainter(QPainter& painter, const CurveLayout& layout, const QRectF& room)
        : m_painter(painter), m_layout(layout), m_room(room) {}

    void grid() const;
    /// The camera's speed through the world, on a scale of its own.
    void speed(Take& take, double playhead) const;
    void curve(Channel channel, bool isLit) const;
    void keys(Channel channel, const std::vector<ShownKey>& shown, bool isLit) const;
    void handles(Channel channel, std::size_t key) const;

private:
    QPainter& m_painter;
    const CurveLayout& m_layout;
    QRectF m_room;
};

} // namespace twoshot
