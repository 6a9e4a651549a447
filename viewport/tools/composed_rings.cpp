#include "viewport/tools/composed_rings.h"

#include "core/base/numbers.h"
#include "core/editing/shot/key_edits.h"
#include "core/editing/shot/key_shapes.h"
#include "core/evaluator/shot/sampling.h"
#include "widgets/look/spot_marks.h"
#include "widgets/look/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <glm/common.hpp>

namespace twoshot {
namespace {

constexpr double radius = 14;
constexpr double slack = 5;

std::string keyPointerOf(const ShotEdit& keyed) {
    return childPointer(keysPointer, keyed.selected.keys.front()) + "/composed";
}

/// An edit of one setting of the key, which also selects that key.
Edit withSetting(const ShotEdit& keyed, const std::string& member, const Json& value) {
    Edit edit = setSetting(keyed.shot, keyPointerOf(keyed) + member, value);
    edit.selection = editOf(keyed).selection;
    return edit;
}

} // namespace

void ComposedRings::draw(QPainter& painter, const Pane& pane) const {
    const std::vector<Ring> all = rings();
    painter.save();
    painter.setOpacity(canEdit() ? 1 : 0.4);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Ring& ring = all[i];
        const QColor colour = ring.isThePlayers ? theme::player : theme::target;
        if (ring.zones.enabled) {
            drawZone(painter, pane.picture, ring.spot * mirror(), ring.zones.deadZone, ring.zones.softZone, colour);
        }
        const bool isLit = (m_grip ? m_grip->handle : m_hovered) == Handle{i};
        drawRing(painter, pane.picture.pointOf(ring.spot * mirror()), {radius, ring.isThePlayers, isLit});
    }
    painter.restore();
    if (const std::optional<ShotKey> shown = canEdit() ? key() : std::nullopt;
        shown && !isFixed(shown->composed.placement)) {
        const QRectF room = pane.picture.rect.marginsRemoved(QMarginsF() + 2 * theme::grid);
        drawTag(painter,
                tr("Distance %1 cm  ·  the wheel sets it").arg(std::lround(shown->composed.placement.distance)),
                theme::quietText, room.bottomLeft(), Qt::AlignLeft | Qt::AlignBottom, room);
    }
}

bool ComposedRings::press(const Pane& pane, const QMouseEvent& event) {
    const std::optional<Handle> handle = handleAt(pane.picture, event.position());
    if (!handle) {
        return false;
    }
    if (!canEdit()) {
        Q_EMIT m_document.refused(tr("There is no key on this frame. Press I to add one, or turn on Auto-Key."));
        return true;
    }
    m_preview.setPlaying(false);
    if (const std::vector<Ring> all = rings(); handle->ring < all.size()) {
        const Ring& ring = all[handle->ring];
        m_grip = Grip{*handle, ring, pane.picture.pointOf(ring.spot * mirror()) - event.position(), withKey()};
        m_document.beginGesture(handle->part == Part::Spot ? tr("Move A Spot") : tr("Resize A Zone"));
    }
    return true;
}

std::optional<Qt::CursorShape> ComposedRings::move(const Pane& pane, const QMouseEvent& event) {
    if (m_grip && m_document.gestureStart()) {
        m_hovered = m_grip->handle;
        drag(*m_grip, pane.picture, event);
    } else {
        m_grip.reset();
        m_hovered = canEdit() ? handleAt(pane.picture, event.position()) : std::nullopt;
    }
    if (!m_hovered) {
        return std::nullopt;
    }
    const Qt::CursorShape ofEdge = m_hovered->axis == 0 ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    return m_hovered->part == Part::Spot ? Qt::SizeAllCursor : ofEdge;
}

void ComposedRings::release() {
    if (std::exchange(m_grip, std::nullopt)) {
        m_document.endGesture();
    }
}

bool ComposedRings::wheel(double notches) {
    const std::optional<ShotKey> shown =
        canEdit() && !m_preview.isPiloting() && !m_preview.isPlaying() ? key() : std::nullopt;
    if (!shown || isFixed(shown->composed.placement)) {
        return false;
    }
    const ShotEdit keyed = withKey();
    const double distance = roundTo(shown->composed.placement.distance * std::pow(0.94, notches), 1);
    m_document.apply(tr("Change Distance"), withSetting(keyed, "/placement/distance", distance),
                     keyPointerOf(keyed) + "/placement/distance");
    return true;
}

std::optional<ShotKey> ComposedRings::key() const {
    const Shot* shot = m_document.assetAs<Shot>();
    const double time = m_preview.time();
    if (!shot || m_preview.hasUnkeyedView() || time < 0 || playsAnotherShotAt(*shot, time) ||
        (m_preview.trial().showsFight && time > durationOf(*shot) + timeEpsilon)) {
        return std::nullopt;
    }
    const std::optional<std::size_t> index = keyOnFrameOf(*shot, time);
    if (!index && Segment(*shot, keyIndexAt(shot->keys, time)).isMixed()) {
        return std::nullopt;
    }
    const ShotKey found = index ? shot->keys[*index] : keyBetween(*shot, time, m_preview.sceneAt(time));
    return isPlaced(found) ? std::nullopt : std::optional(found);
}

bool ComposedRings::isOnKey() const {
    const Shot* shot = m_document.assetAs<Shot>();
    return shot && !m_preview.isPlaying() && keyOnFrameOf(*shot, m_preview.time());
}

std::vector<ComposedRings::Ring> ComposedRings::rings() const {
    const std::optional<ShotKey> shown = m_preview.isPlaying() ? std::nullopt : key();
    const auto isThePlayer = [](const Anchor& anchor) {
        return anchor.kind == AnchorKind::Role && anchor.role == playerRole;
    };
    std::vector<Ring> all;
    if (shown && isAtScreen(shown->composed.placement)) {
        const KeyPlacement& placement = shown->composed.placement;
        all.push_back({"/placement", placement.spot, placement.zones, isThePlayer(placement.anchor)});
    }
    if (shown && looksAt(shown->composed.aim)) {
        const KeyAim& aim = shown->composed.aim;
        all.push_back({"/aim", aim.spot, aim.zones, isThePlayer(aim.anchor)});
    }
    return all;
}

Spot ComposedRings::mirror() const {
    return {m_preview.take().staging().cue.mirrored ? -1 : 1, 1};
}

std::optional<ComposedRings::Handle> ComposedRings::handleAt(const Picture& picture, const QPointF& point) const {
    const std::vector<Ring> all = rings();
    const Vec2 pixels(picture.rect.width(), picture.rect.height());
    std::optional<Handle> nearest;
    double least = slack;
    const auto consider = [&](const Handle& handle, double away) {
        if (away < least) {
            least = away;
            nearest = handle;
        }
    };
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Vec2 offset = glm::abs(picture.spotAt(point) - all[i].spot * mirror()) * pixels;
        consider({i}, length(offset) - radius);
        for (const auto& [part, half] : {std::pair(Part::DeadZone, all[i].zones.deadZone * pixels),
                                         std::pair(Part::SoftZone, all[i].zones.softZone * pixels)}) {
            for (int axis = 0; all[i].zones.enabled && axis < 2; ++axis) {
                // Where the two edges coincide, inside takes the dead zone's and outside the soft one.
                const double bias = part == Part::SoftZone ? std::copysign(0.01, half[axis] - offset[axis]) : 0;
                consider({i, part, axis},
                         std::max(std::abs(offset[axis] - half[axis]), offset[1 - axis] - half[1 - axis]) + bias);
            }
        }
    }
    return nearest;
}

ShotEdit ComposedRings::withKey() const {
    return insertKey(*m_document.assetAs<Shot>(), m_preview.time(), m_preview.scenes());
}

void ComposedRings::drag(const Grip& grip, const Picture& picture, const QMouseEvent& event) {
    const auto& [ring, part, axis] = grip.handle;
    const std::string group = grip.ring.group;
    if (part == Part::Spot) {
        const Spot place = picture.spotAt(event.position() + grip.offset) * mirror();
        const Spot spot = spotForRing(event.modifiers().testFlag(Qt::ControlModifier) ? snappedToGuides(place) : place);
        m_document.updateGesture(withSetting(grip.keyed, group + "/spot", Json::Array{spot.x, spot.y}));
        return;
    }
    const Zones& zones = grip.ring.zones;
    const double reach = roundTo(std::abs((picture.spotAt(event.position()) * mirror() - grip.ring.spot)[axis]), 3);
    const bool isDead = part == Part::DeadZone;
    const double size = isDead ? std::min(reach, zones.softZone[axis]) : std::clamp(reach, zones.deadZone[axis], 0.5);
    m_document.updateGesture(withSetting(
        grip.keyed,
        childPointer(group + (isDead ? "/zones/deadZone" : "/zones/softZone"), static_cast<std::size_t>(axis)), size));
}

} // namespace twoshot
