#include "widgets/diagram/side_diagram.h"

#include "widgets/controls/labels.h"
#include "widgets/diagram/diagram_point.h"
#include "widgets/look/picture.h"
#include "widgets/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace twoshot {
namespace {

/// In pixels: how far along an edge its handle is, and how near the pointer must be to take one.
constexpr double edgeHandleDistance = 64;
constexpr double grabDistance = 10;

QPointF eyeOf(const SideView::Camera& camera, const QTransform& toWidget) {
    return toWidget.map(diagramPoint(camera.place));
}

QPointF alongEdge(const SideView::Camera& camera, const QTransform& toWidget, double side, double pixels) {
    return eyeOf(camera, toWidget) + diagramPoint(camera.direction(side)) * pixels;
}

void drawFigure(QPainter& painter, const QTransform& toWidget, const SideView::Figure& figure, const QColor& colour) {
    const auto at = [&](double ahead, double up) {
        return toWidget.map(diagramPoint(figure.feet + Vec2(ahead, up) * figure.height));
    };
    const double height = at(0, 0).y() - at(0, 1).y();
    painter.setPen(QPen(colour.darker(125), std::max(height * 0.07, 1.5), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(at(0, 0.5), at(-0.08, 0.03));
    painter.drawLine(at(0, 0.5), at(0.08, 0.03));
    painter.setPen(QPen(colour.darker(125), std::max(height * 0.14, 2.0), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(at(0, 0.52), at(0, 0.75));
    painter.drawPoint(at(0, 0.93));
}

void drawCamera(QPainter& painter, const QTransform& toWidget, const SideView::Camera& camera, const QPen& pen,
                const QBrush& brush) {
    painter.save();
    painter.translate(eyeOf(camera, toWidget));
    painter.rotate(-camera.pitch);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawPolygon(QPolygonF({{-9, -5}, {2, -5}, {2, -2}, {7, -5}, {7, 5}, {2, 2}, {2, 5}, {-9, 5}}));
    painter.restore();
}

void drawWedge(QPainter& painter, const QTransform& toWidget, const SideView::Camera& camera, const QColor& colour,
               bool isLit) {
    constexpr double beyondWidget = 4000;
    const QPointF eye = eyeOf(camera, toWidget);
    QRadialGradient light(eye, painter.device()->width());
    light.setStops({{0, theme::faded(colour, 0.22)}, {0.9, theme::faded(colour, 0.02)}});
    painter.setPen(QPen(theme::faded(colour, 0.45), 1));
    painter.setBrush(light);
    painter.drawPolygon(QPolygonF{eye, alongEdge(camera, toWidget, 1, beyondWidget),
                                  alongEdge(camera, toWidget, 0, beyondWidget),
                                  alongEdge(camera, toWidget, -1, beyondWidget)});
    painter.setPen(QPen(theme::well, 1.5));
    painter.setBrush(colour.lighter(isLit ? 130 : 100));
    for (const double side : {1.0, -1.0}) {
        painter.drawEllipse(alongEdge(camera, toWidget, side, edgeHandleDistance), 4.5, 4.5);
    }
}

} // namespace

SideDiagram::SideDiagram(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview) {
    setFixedHeight(36 * theme::grid);
    setMouseTracking(true);
    setAccessibleName(tr("Side view"));
    setToolTip(tooltipOf(tr("Drag the camera to set the arm, or a dot on its wedge to set the lens. Blue is set here, "
                            "and grey is the rig's. The hollow cameras are at full steer up and down.")));
    connect(&preview, &Preview::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::gestureCancelled, this, [this] { m_drag.reset(); });
}

QPointF SideDiagram::cameraPoint() const {
    const SideView shown = view();
    return eyeOf(shown.camera, toWidget(shown));
}

QPointF SideDiagram::edgePoint(double side) const {
    const SideView shown = view();
    return alongEdge(shown.camera, toWidget(shown), side, edgeHandleDistance);
}

void SideDiagram::paintEvent(QPaintEvent* /*event*/) {
    const LockOnPreset* preset = m_document.assetAs<LockOnPreset>();
    if (!preset) {
        return;
    }
    const SideView shown = view();
    const QTransform map = toWidget(shown);
    const QColor armColour = preset->camera.armLength ? theme::accent : theme::quietText;
    const QColor lensColour = preset->camera.fieldOfView ? theme::accent : theme::quietText;
    const std::optional<Handle> lit = m_drag ? m_drag->handle : m_hovered;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::well);
    painter.fillRect(QRectF(0, map.map(QPointF()).y(), width(), height()), theme::faded(theme::floor, 0.55));
    drawWedge(painter, map, shown.camera, lensColour, lit == Handle::Edge);
    drawFigure(painter, map, shown.target, theme::target);
    drawFigure(painter, map, shown.player, theme::player);
    for (const SideView::Camera& steered : shown.steered) {
        drawCamera(painter, map, steered, QPen(theme::disabledText, 1), Qt::NoBrush);
    }
    const QLineF arm(eyeOf(shown.camera, map), map.map(diagramPoint(shown.player.framePoint)));
    painter.setPen(QPen(armColour, 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(arm);
    drawCamera(painter, map, shown.camera, QPen(theme::well, 1), armColour.lighter(lit == Handle::Camera ? 130 : 100));

    const QRectF room = QRectF(rect()).adjusted(2, 2, -2, -2);
    drawTag(painter, tr("Arm Length %1 cm").arg(std::lround(shown.armLength)), armColour,
            {arm.center().x(), room.bottom()}, Qt::AlignBottom, room);
    drawTag(painter, tr("Field Of View %1°").arg(std::lround(shown.fieldOfView)), lensColour,
            alongEdge(shown.camera, map, 1, edgeHandleDistance) + QPointF(6, -6), Qt::AlignLeft | Qt::AlignBottom,
            room);
}

void SideDiagram::mousePressEvent(QMouseEvent* event) {
    const std::optional<Handle> handle = handleAt(event->position());
    if (handle && event->button() == Qt::LeftButton) {
        m_document.beginGesture(handle == Handle::Camera ? tr("Change Arm Length") : tr("Change Field Of View"));
        const SideView shown = view();
        const QTransform map = toWidget(shown);
        m_drag = Drag{*handle, shown, map,
                      handle == Handle::Camera ? eyeOf(shown.camera, map) - event->position() : QPointF()};
    }
}

void SideDiagram::mouseMoveEvent(QMouseEvent* event) {
    const Asset* start = m_document.gestureStart();
    if (!m_drag || !start) {
        m_hovered = handleAt(event->position());
        setCursor(m_hovered ? Qt::SizeAllCursor : Qt::ArrowCursor);
        update();
        return;
    }
    const QPointF point = m_drag->toWidget.inverted().map(event->position() + m_drag->offset);
    const Vec2 place(point.x(), -point.y());
    m_document.updateGesture(
        m_drag->handle == Handle::Camera
            ? setSetting(*start, "/camera/armLength", armLengthFor(m_drag->view, place))
            : setSetting(*start, "/camera/fieldOfView", fieldOfViewFor(m_drag->view, m_preview.viewer(), place)));
}

void SideDiagram::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(m_drag, std::nullopt)) {
        m_document.endGesture();
        update();
    }
}

QTransform SideDiagram::toWidget(const SideView& view) const {
    if (m_drag) {
        return m_drag->toWidget;
    }
    // With room behind the camera to drag it into.
    QPolygonF all{QPointF(), diagramPoint(view.camera.place),
                  diagramPoint(view.camera.place - Vec2(view.armLength * 0.3, 0))};
    for (const SideView::Figure& figure : {view.player, view.target}) {
        all << diagramPoint(figure.feet) << diagramPoint(figure.feet + Vec2(0, figure.height));
    }
    for (const SideView::Camera& steered : view.steered) {
        all << diagramPoint(steered.place);
    }
    return fitting(all, QRectF(rect()).adjusted(12, 16, -20, -24));
}

std::optional<SideDiagram::Handle> SideDiagram::handleAt(const QPointF& point) const {
    const SideView shown = view();
    const QTransform map = toWidget(shown);
    if (QLineF(point, eyeOf(shown.camera, map)).length() <= grabDistance + 2) {
        return Handle::Camera;
    }
    const double toEdge = std::min(QLineF(point, alongEdge(shown.camera, map, 1, edgeHandleDistance)).length(),
                                   QLineF(point, alongEdge(shown.camera, map, -1, edgeHandleDistance)).length());
    return toEdge <= grabDistance ? std::optional(Handle::Edge) : std::nullopt;
}

} // namespace twoshot
