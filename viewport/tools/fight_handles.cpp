#include "viewport/tools/fight_handles.h"

#include "core/fight/replay/paths.h"
#include "core/settings/access.h"
#include "viewport/tools/gizmo_marks.h"
#include "widgets/document/document.h"
#include "widgets/document/preview.h"
#include "widgets/look/theme.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace twoshot {

namespace {

constexpr double markRadius = 4;

QColor colourOf(const FightActor& actor) {
    return actor.id == playerId ? theme::player : theme::target;
}

/// A drag of the mark itself keeps the height, unless the floor is seen edge on.
Vec3 travelOverFloor(const Vec3& origin, const View& stage, const Spot& from, const Spot& to) {
    constexpr double grazing = 0.05;
    const auto onFloor = [&](const Spot& spot) -> std::optional<Vec3> {
        const Vec3 ray = normalize(stage.pointAt(spot, 1) - stage.eye());
        const double drop = origin.z - stage.eye().z;
        return ray.z * std::copysign(1.0, drop) > grazing ? std::optional(ray * (drop / ray.z)) : std::nullopt;
    };
    const std::optional<Vec3> first = onFloor(from);
    const std::optional<Vec3> last = onFloor(to);
    return (first && last ? *last - *first : travelAcross(origin, stage, from, to)) * Vec3(1, 1, 0);
}

} // namespace

void FightHandles::draw(QPainter& painter, const Pane& pane) const {
    if (!fight() || pane.isInset) {
        return;
    }
    drawPath(painter, pane);
    drawGizmo(painter, pane, parts(pane), m_lit && m_lit->part ? std::optional(m_lit->part->grip) : std::nullopt);
    const std::optional<FightHandle> chosen = selected();
    const auto mark = [&](const Vec3& place, const QColor& colour, bool isRound) {
        if (const std::optional<QPointF> point = pointOf(pane, place)) {
            painter.setPen(QPen(theme::well, 1.2));
            painter.setBrush(colour);
            painter.drawRoundedRect(QRectF(-markRadius, -markRadius, 2 * markRadius, 2 * markRadius).translated(*point),
                                    isRound ? markRadius : 0, isRound ? markRadius : 0);
        }
    };
    for (const FightHandle& handle : handles()) {
        mark(handle.position, handle.part == FightPart::PathPoint ? colourOf(fight()->actors[handle.row]) : theme::text,
             true);
    }
    if (chosen) {
        mark(chosen->position, theme::accent, true);
        int axis = 0;
        for (const Vec3& face : sizeHandlesOf(*fight(), *chosen)) {
            mark(face, theme::curves[static_cast<std::size_t>(axis++)], false);
        }
    }
    for (const std::optional<FightHandle>& named : {chosen, m_lit ? std::optional(m_lit->handle) : std::nullopt}) {
        const bool isStillThere = named && rowCountAt(*fight(), named->list()) > named->rowInList();
        if (const std::optional<QPointF> point = isStillThere ? pointOf(pane, named->position) : std::nullopt) {
            drawTag(painter, nameOf(*named), theme::text, *point + QPointF(-3, 3) * theme::grid,
                    Qt::AlignRight | Qt::AlignTop, pane.picture.rect);
        }
    }
}

bool FightHandles::press(const Pane& pane, const QMouseEvent& event) {
    const std::optional<Hit> hit = hitAt(pane, event.position());
    m_part = hit ? std::optional(hit->handle.part) : std::nullopt;
    if (hit) {
        m_preview.setPlaying(false);
        m_document.selectRows(selectionOf(hit->handle));
        m_drag = Drag{*hit, viewOf(pane), pane.picture.spotAt(event.position())};
    }
    return hit.has_value();
}

std::optional<Qt::CursorShape> FightHandles::move(const Pane& pane, const QMouseEvent& event) {
    if (m_drag && m_drag->hasMoved && !m_document.gestureStart()) {
        m_drag.reset();
    }
    m_lit = m_drag ? std::nullopt : hitAt(pane, event.position());
    if (!m_drag) {
        return m_lit ? std::optional(Qt::PointingHandCursor) : std::nullopt;
    }
    if (!m_drag->hasMoved && QLineF(event.position(), pane.picture.pointOf(m_drag->pressed)).length() >= theme::grid) {
        const Hit& hit = m_drag->hit;
        const QString verb = hit.part && !isArrow(hit.part->grip) ? tr("Turn %1") : tr("Move %1");
        m_drag->hasMoved = true;
        m_document.beginGesture((hit.face ? tr("Resize %1") : verb).arg(nameOf(hit.handle)));
    }
    if (m_drag->hasMoved) {
        m_document.updateGesture({dragged(*m_drag, pane.picture.spotAt(event.position()))});
    }
    return Qt::ClosedHandCursor;
}

void FightHandles::release() {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->hasMoved) {
        m_document.endGesture();
    }
    if (drag) {
        showSelected();
    }
}

void FightHandles::showSelected() const {
    if (const std::optional<FightHandle> handle = selected()) {
        m_document.showSettingsOf(childPointer(handle->list(), handle->rowInList()));
    }
}

void FightHandles::add(FightPart part, const Pane& pane, const Spot& spot) {
    if (!fight()) {
        return;
    }
    const std::array names{tr("Add An Actor"), tr("Add A Point To The Path"), tr("Add A Wall"), tr("Add A Volume")};
    const Take& take = m_preview.take();
    const Vec3 place = placeSeenAt(viewOf(pane), spot, take.level());
    m_part = part;
    m_document.apply(names[static_cast<std::size_t>(part)],
                     addToStage(*fight(), part, place, actor(), take.fightTime(m_preview.time())));
    showSelected();
}

void FightHandles::removeSelected() {
    if (const std::optional<FightHandle> handle = selected();
        handle && m_document.apply(tr("Delete %1").arg(nameOf(*handle)),
                                   removeRow(*m_document.asset(), handle->list(), handle->rowInList()))) {
        m_part.reset();
    }
}

std::vector<GizmoPart> FightHandles::parts(const Pane& pane) const {
    const std::optional<FightHandle> handle = m_preview.isPlaying() ? std::nullopt : selected();
    std::vector<GizmoPart> all =
        handle ? gizmoOn(pane, {handle->position, {.yaw = handle->yaw}}) : std::vector<GizmoPart>{};
    std::erase_if(all,
                  [](const GizmoPart& part) { return part.grip == GizmoAxis::Pitch || part.grip == GizmoAxis::Roll; });
    return all;
}

const Fight* FightHandles::fight() const {
    return m_preview.isLive() || m_preview.visit() ? nullptr : m_document.assetAs<Fight>();
}

std::size_t FightHandles::actor() const {
    return m_document.shownRow("/actors").value_or(0);
}

std::vector<FightHandle> FightHandles::handles() const {
    const Take& take = m_preview.take();
    std::vector<FightHandle> all =
        fight() ? handlesOf(*fight(), take.fightTime(m_preview.time()), actor()) : std::vector<FightHandle>{};
    for (FightHandle& handle : all) {
        // Root motion may have carried them off their path.
        if (handle.part == FightPart::Actor && handle.row < take.fight().actors.size()) {
            const FightActor& staged = take.fight().actors[handle.row];
            handle.position =
                groundPoseAt(staged, take.fightTime(m_preview.time())).position + Vec3(0, 0, staged.height / 2);
        }
    }
    return all;
}

std::optional<FightHandle> FightHandles::selected() const {
    const std::vector<FightHandle> all = handles();
    const auto found = std::ranges::find_if(all, [this](const FightHandle& handle) {
        return handle.part == m_part && m_document.shownRow(handle.list()) == handle.rowInList();
    });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

QString FightHandles::nameOf(const FightHandle& handle) const {
    switch (handle.part) {
    case FightPart::Actor:
        return QString::fromStdString(fight()->actors[handle.row].id);
    case FightPart::PathPoint:
        return tr("Point At %1 s").arg(QLocale().toString(fight()->actors[handle.row].path[handle.point].time));
    case FightPart::Wall:
        return tr("Wall %1").arg(handle.row + 1);
    case FightPart::Volume:
        break;
    }
    const std::string& name = fight()->volumes[handle.row].name;
    return name.empty() ? tr("Volume %1").arg(handle.row + 1) : QString::fromStdString(name);
}

std::optional<FightHandles::Hit> FightHandles::hitAt(const Pane& pane, const QPointF& point) const {
    std::optional<Hit> nearest;
    double least = pane.isInset ? -HUGE_VAL : grabReach;
    const auto consider = [&](const Vec3& from, const Vec3& to, double bonus, const Hit& hit) {
        if (const double away = distanceTo(point, pointOf(pane, from), pointOf(pane, to)) - bonus; away < least) {
            least = away;
            nearest = hit;
        }
    };
    if (const std::optional<FightHandle> chosen = selected()) {
        for (const GizmoPart& part : parts(pane)) {
            for (std::size_t i = 1; i < part.points.size(); ++i) {
                consider(part.points[i - 1], part.points[i], isArrow(part.grip) ? 3 : 0, {*chosen, part, i});
            }
        }
        int axis = 0;
        for (const Vec3& face : sizeHandlesOf(*fight(), *chosen)) {
            consider(face, face, markRadius + 1, {.handle = *chosen, .face = axis++});
        }
    }
    for (const FightHandle& handle : handles()) {
        consider(handle.position, handle.position, markRadius, {handle});
    }
    // Failing those, an actor is taken anywhere on their body.
    for (const FightHandle& handle : nearest ? std::vector<FightHandle>{} : handles()) {
        if (handle.part == FightPart::Actor) {
            const Vec3 half(0, 0, fight()->actors[handle.row].height / 2);
            consider(handle.position - half, handle.position + half, 2 * markRadius, {handle});
        }
    }
    return nearest;
}

Fight FightHandles::dragged(const Drag& drag, const Spot& to) const {
    const auto& start = std::get<Fight>(*m_document.gestureStart());
    const auto& [handle, part, point, face] = drag.hit;
    if (face) {
        const Vec3 place = sizeHandlesOf(start, handle)[static_cast<std::size_t>(*face)];
        return withFaceMoved(start, handle, *face,
                             *face == 2 ? travelAlong(GizmoAxis::MoveZ, place, drag.stage, drag.pressed, to)
                                        : travelOverFloor(place, drag.stage, drag.pressed, to));
    }
    if (part && !isArrow(part->grip)) {
        return withHandleMoved(start, handle, Vec3(0), turnAlong(*part, point, drag.stage, drag.pressed, to).yaw);
    }
    return withHandleMoved(start, handle,
                           part ? travelAlong(part->grip, handle.position, drag.stage, drag.pressed, to)
                                : travelOverFloor(handle.position, drag.stage, drag.pressed, to),
                           0);
}

void FightHandles::drawPath(QPainter& painter, const Pane& pane) const {
    constexpr int samples = 400;
    const FightActor& walker = fight()->actors[actor()];
    const double end = walker.path.empty() ? 0 : walker.path.back().time;
    const View view = viewOf(pane);
    painter.setPen(QPen(theme::faded(colourOf(walker), 0.7), 1.5));
    for (int i = 0; i < samples; ++i) {
        drawWorldLine(painter, pane.picture, view, groundPoseAt(walker, end * i / samples).position,
                      groundPoseAt(walker, end * (i + 1) / samples).position);
    }
}

} // namespace twoshot
