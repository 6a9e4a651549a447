#include "viewport/tools/rig_handles.h"

#include "viewport/tools/gizmo_marks.h"
#include "widgets/document/document.h"
#include "widgets/document/preview.h"
#include "widgets/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace twoshot {

namespace {

constexpr double handleRadius = 5;

bool isHeight(RigPart part) {
    return part == RigPart::Ceiling || part == RigPart::Floor;
}

/// The two pivots often share a place, so one is marked above it and one beneath.
double sideOf(RigPart part) {
    return part == RigPart::LowPivot ? 1 : (part == RigPart::HighPivot ? -1 : 0);
}

} // namespace

void RigHandles::draw(QPainter& painter, const Pane& pane) const {
    const Rig* rig = m_document.assetAs<Rig>();
    if (!rig) {
        return;
    }
    const RigDrawing drawing = drawingOf(*rig, m_preview.rigScene());
    const auto drawEdges = [&, view = viewOf(pane)](const std::vector<Edge>& edges, const QPen& pen) {
        painter.setPen(pen);
        for (const auto& [from, to] : edges) {
            drawWorldLine(painter, pane.picture, view, from, to);
        }
    };
    painter.save();
    painter.setClipRect(pane.picture.rect, Qt::IntersectClip);
    drawEdges(drawing.faint, QPen(theme::faded(theme::text, 0.4), 1, Qt::DashLine));
    drawEdges(drawing.solid, QPen(theme::player, pane.isInset ? 1.2 : 2));
    drawEdges(drawing.probe, QPen(drawing.probeTouches ? theme::caution : theme::exact, 1.2));
    if (!pane.isInset) {
        drawGizmo(painter, pane, arrows(pane), m_lit ? m_lit->arrow : std::nullopt);
        for (const RigHandle& handle : handles()) {
            drawHandle(painter, pane, handle);
        }
    }
    painter.restore();
}

bool RigHandles::press(const Pane& pane, const QMouseEvent& event) {
    const std::optional<Hit> hit = hitAt(pane, event.position());
    if (!hit) {
        return false;
    }
    m_preview.setPlaying(false);
    m_part = hit->handle.part;
    if (m_part == RigPart::RailPoint) {
        m_document.selectRows(railPointsPointer, {hit->handle.index});
    }
    const Rig& rig = *m_document.assetAs<Rig>();
    if (const auto state =
            m_part == RigPart::Camera ? stateOverrulingCamera(rig, m_preview.rigScene().report) : std::nullopt) {
        Q_EMIT m_document.refused(
            tr("State %1, %2, replaces the arm here. Edit it under States, or go to where it does not apply.")
                .arg(QString::number(*state + 1), QString::fromStdString(rig.states[*state].label)));
        return true;
    }
    m_drag = Drag{*hit, viewOf(pane), pane.picture.spotAt(event.position()), m_preview.rigScene()};
    return true;
}

std::optional<Qt::CursorShape> RigHandles::move(const Pane& pane, const QMouseEvent& event) {
    if (m_drag && m_drag->hasMoved && !m_document.gestureStart()) {
        m_drag.reset();
    }
    if (!m_drag) {
        m_lit = hitAt(pane, event.position());
        return m_lit ? std::optional(Qt::PointingHandCursor) : std::nullopt;
    }
    const auto& [handle, arrow] = m_drag->hit;
    if (!m_drag->hasMoved && QLineF(event.position(), pane.picture.pointOf(m_drag->pressed)).length() >= theme::grid) {
        m_drag->hasMoved = true;
        m_document.beginGesture(tr("Move %1").arg(nameOf(handle)));
    }
    if (m_drag->hasMoved) {
        const Spot to = pane.picture.spotAt(event.position());
        const std::optional<GizmoAxis> along = isHeight(handle.part) ? GizmoAxis::MoveZ : arrow;
        const Vec3 travel = along ? travelAlong(*along, handle.position, m_drag->stage, m_drag->pressed, to)
                                  : travelAcross(handle.position, m_drag->stage, m_drag->pressed, to);
        m_document.updateGesture(
            {withHandleMoved(std::get<Rig>(*m_document.gestureStart()), handle, travel, m_drag->scene)});
    }
    return Qt::ClosedHandCursor;
}

void RigHandles::release() {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && drag->hasMoved) {
        m_document.endGesture();
    }
}

bool RigHandles::addRailPointAt(const Pane& pane, const QPointF& point) {
    const Rig* rig = m_document.assetAs<Rig>();
    const std::optional<Hit> hit = hitAt(pane, point);
    if (!rig || rig->view != ViewKind::Rail || pane.isInset || (hit && !hit->arrow)) {
        return false;
    }
    const auto [place, away] = railPlaceSeenAt(rig->rail, viewOf(pane), pane.picture.spotAt(point));
    if (away * pane.picture.rect.width() > grabReach) {
        return false;
    }
    auto [longer, row] = withRailPointAt(*rig, place);
    m_part = RigPart::RailPoint;
    m_document.apply(tr("Add A Point To The Rail"), {std::move(longer), {{std::string(railPointsPointer), {row}}}});
    return true;
}

void RigHandles::removeRailPoint() {
    if (const std::optional<RigHandle> handle = selected(); handle && handle->part == RigPart::RailPoint) {
        m_document.apply(tr("Remove A Point From The Rail"),
                         removeRow(*m_document.asset(), railPointsPointer, handle->index));
    }
}

std::vector<RigHandle> RigHandles::handles() const {
    const Rig* rig = m_document.assetAs<Rig>();
    return rig ? handlesOf(*rig, m_preview.rigScene()) : std::vector<RigHandle>{};
}

std::optional<QPointF> RigHandles::markOf(const Pane& pane, const RigHandle& handle) {
    const std::optional<QPointF> point = pointOf(pane, handle.position);
    return point ? std::optional(*point + QPointF(0, sideOf(handle.part) * (handleRadius + 1))) : std::nullopt;
}

std::vector<GizmoPart> RigHandles::arrows(const Pane& pane) const {
    const std::optional<RigHandle> handle = pane.isInset || m_preview.isPlaying() ? std::nullopt : selected();
    if (!handle) {
        return {};
    }
    std::vector<GizmoPart> parts = gizmoOn(pane, {handle->position});
    std::erase_if(parts, [&](const GizmoPart& part) {
        return isHeight(handle->part) ? part.grip != GizmoAxis::MoveZ : !isArrow(part.grip);
    });
    return parts;
}

QString RigHandles::nameOf(const RigHandle& handle) const {
    const Rig& rig = *m_document.assetAs<Rig>();
    const std::array names{rig.view == ViewKind::FirstPerson ? tr("Eyes") : tr("Camera"),
                           tr("Low Pivot"),
                           tr("High Pivot"),
                           tr("Ceiling"),
                           tr("Floor"),
                           rig.view == ViewKind::Fixed && !rig.fixed.tracks ? tr("Aim") : tr("Target Offset"),
                           tr("Point %1").arg(handle.index + 1)};
    return names[static_cast<std::size_t>(handle.part)];
}

std::optional<RigHandle> RigHandles::selected() const {
    const std::vector<RigHandle> all = handles();
    const bool hasPart = std::ranges::count(all, m_part, &RigHandle::part) > 0;
    const RigPart part = hasPart || all.empty() ? m_part : all.front().part;
    const auto found = std::ranges::find_if(all, [&](const RigHandle& handle) {
        return handle.part == part &&
               (part != RigPart::RailPoint || handle.index == m_document.shownRow(railPointsPointer));
    });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::optional<RigHandles::Hit> RigHandles::hitAt(const Pane& pane, const QPointF& point) const {
    std::optional<Hit> nearest;
    double least = grabReach;
    const auto consider = [&](double away, const Hit& hit) {
        if (away < least && !pane.isInset) {
            least = away;
            nearest = hit;
        }
    };
    if (const std::optional<RigHandle> handle = selected()) {
        for (const GizmoPart& arrow : arrows(pane)) {
            consider(distanceTo(point, pointOf(pane, arrow.points.front()), pointOf(pane, arrow.points.back())),
                     {*handle, arrow.grip});
        }
    }
    for (const RigHandle& handle : handles()) {
        consider(distanceTo(point, markOf(pane, handle), markOf(pane, handle)) - handleRadius - 1, {handle});
    }
    return nearest;
}

void RigHandles::drawHandle(QPainter& painter, const Pane& pane, const RigHandle& handle) const {
    const std::optional<QPointF> mark = markOf(pane, handle);
    if (!mark) {
        return;
    }
    const std::optional<RigHandle> chosen = selected();
    const bool isSelected = chosen && chosen->isSameAs(handle);
    const bool isLit = m_lit && !m_lit->arrow && m_lit->handle.isSameAs(handle);
    const double side = sideOf(handle.part);
    painter.setPen(QPen(theme::well, 1.2));
    painter.setBrush(isLit ? theme::visor : (isSelected ? theme::accent : theme::text));
    if (side != 0) {
        const double reach = handleRadius + 1;
        painter.drawPolygon(
            QPolygonF({{0, -side * reach}, {reach, side * reach}, {-reach, side * reach}}).translated(*mark));
    } else {
        painter.drawEllipse(*mark, handleRadius, handleRadius);
    }
    const Qt::Alignment upright = side == 0 ? Qt::AlignVCenter : (side > 0 ? Qt::AlignTop : Qt::AlignBottom);
    if (isSelected || isLit || handle.part != RigPart::RailPoint) {
        drawTag(painter, nameOf(handle), isSelected || isLit ? theme::text : theme::quietText,
                *mark - QPointF(3 * theme::grid, side * handleRadius), Qt::AlignRight | upright, pane.picture.rect);
    }
}

} // namespace twoshot
