#include "viewport/tools/key_gizmo.h"

#include "core/editing/shot/key_edits.h"
#include "viewport/overlays/stage_overlay.h"
#include "viewport/tools/gizmo_marks.h"
#include "widgets/look/key_marks.h"
#include "widgets/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace twoshot {
namespace {

constexpr std::array sides{Side::Arrive, Side::Leave};

} // namespace

void KeyGizmo::draw(QPainter& painter, const Pane& pane) const {
    const View view = viewOf(pane);
    drawGizmo(painter, pane, parts(pane), m_lit);
    const std::optional<std::size_t> key = activeKey(pane);
    const std::optional<Pose> pose = key ? poseOf(*key) : std::nullopt;
    for (const Side side : sides) {
        const std::optional<Vec3> tip = handleTip(pane, side);
        if (const std::optional<QPointF> point = tip && pose ? pointOf(pane, *tip) : std::nullopt) {
            painter.setPen(QPen(theme::visor, 1));
            drawWorldLine(painter, pane.picture, view, pose->position, *tip);
            painter.setPen(QPen(theme::well, 1));
            painter.setBrush(theme::visor);
            painter.drawRect(QRectF(-4, -4, 8, 8).translated(*point));
        }
    }
}

bool KeyGizmo::press(const Pane& pane, const QMouseEvent& event) {
    const std::optional<Hit> hit = hitAt(pane, event.position());
    if (!hit) {
        return false;
    }
    Rows keys = m_document.picks().keys;
    if (const auto* mark = std::get_if<OnKey>(&*hit)) {
        const bool adds = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
        const bool wasSelected = std::erase(keys, mark->key) > 0;
        keys = wasSelected || adds ? keys : Rows{};
        keys.insert(keys.end(), wasSelected && adds ? 0 : 1, mark->key);
        m_document.select({keys});
        if (adds) {
            return true;
        }
    }
    const Side* side = std::get_if<Side>(&*hit);
    const Vec3 origin =
        (side ? handleTip(pane, *side) : std::nullopt).value_or(poseOf(keys.back()).value_or(Pose{}).position);
    if (activeKey(pane)) {
        m_drag = Drag{*hit, viewOf(pane), pane.picture.spotAt(event.position()), origin, keys};
    }
    return true;
}

std::optional<Qt::CursorShape> KeyGizmo::move(const Pane& pane, const QMouseEvent& event) {
    if (m_drag && m_drag->hasMoved && !m_document.gestureStart()) {
        m_drag.reset();
    }
    if (!m_drag) {
        const std::optional<Hit> hit = hitAt(pane, event.position());
        const auto* onPart = hit ? std::get_if<OnPart>(&*hit) : nullptr;
        m_lit = onPart ? std::optional(onPart->part.grip) : std::nullopt;
        return hit ? std::optional(Qt::PointingHandCursor) : std::nullopt;
    }
    if (!m_drag->hasMoved && QLineF(event.position(), pane.picture.pointOf(m_drag->pressed)).length() >= theme::grid) {
        const auto* onPart = std::get_if<OnPart>(&m_drag->hit);
        const QString ofPose = onPart && !isArrow(onPart->part.grip) ? tr("Turn Keys") : tr("Move Keys On The Stage");
        m_drag->hasMoved = true;
        m_document.beginGesture(std::holds_alternative<Side>(m_drag->hit) ? tr("Turn A Tangent") : ofPose);
    }
    if (m_drag->hasMoved) {
        m_document.updateGesture(editOf(dragged(*m_drag, pane.picture.spotAt(event.position()))));
    }
    return Qt::ClosedHandCursor;
}

void KeyGizmo::release() {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && drag->hasMoved) {
        m_document.endGesture();
    }
}

std::vector<GizmoPart> KeyGizmo::parts(const Pane& pane) const {
    const std::optional<std::size_t> key = activeKey(pane);
    const std::optional<Pose> pose = key ? poseOf(*key) : std::nullopt;
    return pose ? gizmoOn(pane, *pose) : std::vector<GizmoPart>{};
}

std::optional<Vec3> KeyGizmo::handleTip(const Pane& pane, Side side) const {
    const std::optional<std::size_t> key = activeKey(pane);
    const Shot* shot = m_document.assetAs<Shot>();
    const std::optional<Vec3> tip =
        key && shot->keys[*key].useTangents ? pathHandleOf(*shot, *key, side) : std::nullopt;
    return tip ? std::optional(spaceFor(shot->keys[*key], m_preview.sceneAt(shot->keys[*key].time)).toWorld(*tip))
               : std::nullopt;
}

std::optional<std::size_t> KeyGizmo::activeKey(const Pane& pane) const {
    const Rows keys = m_document.picks().keys;
    return keys.empty() || pane.isInset || m_preview.isPlaying() ? std::nullopt : std::optional(keys.back());
}

std::optional<Pose> KeyGizmo::poseOf(std::size_t key) const {
    const ShotKey& shown = m_document.assetAs<Shot>()->keys[key];
    const ShotSolution solved = solveKey(shown, m_preview.sceneAt(shown.time));
    return solved.fault == ShotFault::None ? std::optional(solved.camera.pose) : std::nullopt;
}

std::optional<KeyGizmo::Hit> KeyGizmo::hitAt(const Pane& pane, const QPointF& point) const {
    std::optional<Hit> nearest;
    double least = grabReach;
    const auto consider = [&](double away, const auto& makeHit) {
        if (away < least) {
            least = away;
            nearest = makeHit();
        }
    };
    for (const GizmoPart& part : parts(pane)) {
        for (std::size_t i = 1; i < part.points.size(); ++i) {
            // An arrow is taken by its head too, and before a ring that crosses it.
            const double away = distanceTo(point, pointOf(pane, part.points[i - 1]), pointOf(pane, part.points[i]));
            consider(away - (isArrow(part.grip) ? 3 : 0), [&] { return OnPart{part, i}; });
        }
    }
    for (const StagedKey& key : keysOnStage(m_document, m_preview)) {
        const std::optional<QPointF> mark = pointOf(pane, key.pose.position);
        consider(distanceTo(point, mark, mark) - keyMarkRadius, [&] { return OnKey{key.index}; });
    }
    for (const Side side : sides) {
        const std::optional<Vec3> tip = handleTip(pane, side);
        const std::optional<QPointF> handle = tip ? pointOf(pane, *tip) : std::nullopt;
        consider(distanceTo(point, handle, handle) - keyMarkRadius - 1, [side] { return side; });
    }
    return nearest;
}

ShotEdit KeyGizmo::dragged(const Drag& drag, const Spot& to) const {
    const Shot& shot = std::get<Shot>(*m_document.gestureStart());
    Vec3 travel = travelAcross(drag.origin, drag.stage, drag.pressed, to);
    Rotation turn;
    if (const Side* side = std::get_if<Side>(&drag.hit)) {
        const ShotKey& key = shot.keys[drag.keys.back()];
        return setPathHandle(shot, drag.keys.back(), *side,
                             spaceFor(key, m_preview.sceneAt(key.time)).toLocal(drag.origin + travel));
    }
    if (const auto* held = std::get_if<OnPart>(&drag.hit)) {
        const bool moves = isArrow(held->part.grip);
        travel = moves ? travelAlong(held->part.grip, drag.origin, drag.stage, drag.pressed, to) : Vec3(0);
        turn = moves ? turn : turnAlong(held->part, held->point, drag.stage, drag.pressed, to);
    }
    return moveKeysOnStage(shot, drag.keys, travel, turn, m_preview.scenes());
}

} // namespace twoshot
