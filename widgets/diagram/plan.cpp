#include "widgets/diagram/plan.h"

#include "core/editing/preset/lock_diagrams.h"
#include "widgets/controls/labels.h"
#include "widgets/diagram/diagram_point.h"
#include "widgets/look/picture.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {
namespace {

QPolygonF placesOf(const PlanView& plan) {
    QPolygonF all{QPointF(), diagramPoint(plan.target), diagramPoint(plan.camera)};
    std::ranges::transform(plan.comeRoundArc, std::back_inserter(all), diagramPoint);
    std::ranges::transform(plan.group, std::back_inserter(all), diagramPoint);
    return all;
}

void drawDot(QPainter& painter, const QPointF& centre, const QColor& colour) {
    painter.setPen(QPen(theme::well, 1.5));
    painter.setBrush(colour);
    painter.drawEllipse(centre, 4.5, 4.5);
}

} // namespace

Plan::Plan(Preview& preview, QWidget* parent) : QWidget(parent), m_preview(preview) {
    setAccessibleName(tr("Plan view"));
    setToolTip(tooltipOf(tr("From above: the line from you to the target, the camera with its lens, "
                            "and the arc that Come Round allows it.")));
}

void Plan::paintEvent(QPaintEvent* /*event*/) {
    const PosedPair pair = m_preview.posedPair();
    const PlanView plan = planOf(pair);
    const QTransform toWidget = fitting(placesOf(plan), QRectF(rect()).adjusted(8, 10, -8, -24));
    const QPointF player = toWidget.map(QPointF());
    const QPointF target = toWidget.map(diagramPoint(plan.target));
    const QPointF camera = toWidget.map(diagramPoint(plan.camera));
    const bool isHeldBack = pair.frame.deviations.amount(Cause::ComeRound) > 0 && pair.preview.steerRight == 0;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::well);

    const double reach = height();
    QRadialGradient lens(camera, reach);
    lens.setStops({{0, theme::faded(theme::accent, 0.35)}, {0.8, theme::faded(theme::accent, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(lens);
    painter.drawPolygon(QPolygonF{camera, camera + diagramPoint(plan.lensEdges[0]) * reach * 8,
                                  camera + diagramPoint(plan.lensEdges[1]) * reach * 8});

    if (!plan.comeRoundArc.empty()) {
        QPolygonF sector{player};
        for (const Vec2& place : plan.comeRoundArc) {
            sector << toWidget.map(diagramPoint(place));
        }
        painter.setBrush(theme::faded(theme::text, 0.05));
        painter.setPen(QPen(isHeldBack ? theme::failure : theme::outline.lighter(130), 1));
        painter.drawPolygon(sector);
    }
    painter.setPen(QPen(theme::quietText, 1, Qt::DashLine));
    painter.drawLine(player, target);
    for (const Vec2& member : plan.group) {
        drawDot(painter, toWidget.map(diagramPoint(member)), theme::target.darker(170));
    }
    drawDot(painter, target, theme::target);
    drawDot(painter, player, theme::player);
    drawDot(painter, camera, theme::text);

    const QString angle = QString::number(std::lround(std::abs(plan.comeRound)));
    painter.setFont(theme::smallFont());
    painter.setPen(isHeldBack ? theme::failure : theme::quietText);
    painter.drawText(rect().adjusted(0, 0, 0, -theme::grid), Qt::AlignHCenter | Qt::AlignBottom,
                     (isHeldBack ? tr("Held at %1°") : tr("%1° round")).arg(angle));
}

} // namespace twoshot
