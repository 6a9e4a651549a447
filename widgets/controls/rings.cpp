#include "widgets/controls/rings.h"

#include "core/editing/shot_preview.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {
namespace {

constexpr std::array<const char*, 2> spotPointers{"/twoShot/playerSpot", "/twoShot/targetSpot"};

Json jsonOf(const Spot& spot) {
    return Json::Array{spot.x, spot.y};
}

} // namespace

bool Rings::exist() const {
    const auto* preset = m_document.assetAs<LockOnPreset>();
    return preset && preset->twoShot.enabled;
}

void Rings::draw(QPainter& painter, const Picture& picture, const Frame& frame, bool showsKeyboardRing) const {
    if (!exist()) {
        return;
    }
    for (const Ring ring : {Player, Target}) {
        drawRing(painter, picture, ring, m_hovered == ring || ((showsKeyboardRing || m_grip) && m_current == ring));
    }
    if (frame.phase == LockPhase::Locked && frame.gave.any()) {
        drawMiss(painter, picture, frame);
    }
}

bool Rings::press(const Picture& picture, const QPointF& point) {
    const std::optional<Ring> ring = ringAt(picture, point);
    if (ring) {
        m_current = *ring;
        m_grip = picture.pointOf(spotOf(*ring)) - point;
        m_document.beginGesture(stepName(*ring));
    }
    return ring.has_value();
}

bool Rings::move(const Picture& picture, const QPointF& point, Qt::KeyboardModifiers modifiers) {
    const Asset* start = m_document.gestureStart();
    if (!m_grip || !start) {
        m_hovered = ringAt(picture, point);
        return m_hovered.has_value();
    }
    const Spot place = picture.spotAt(point + *m_grip);
    const Spot spot = spotForRing(modifiers.testFlag(Qt::ControlModifier) ? snappedToGuides(place) : place);
    m_document.updateGesture(setSetting(*start, spotPointers[m_current], jsonOf(spot)));
    return true;
}

void Rings::release() {
    if (std::exchange(m_grip, std::nullopt)) {
        m_document.endGesture();
    }
}

void Rings::nudge(const Vec2& direction) {
    constexpr double step = 0.005;
    if (exist()) {
        const Json spot = jsonOf(spotForRing(spotOf(m_current) + direction * step));
        m_document.apply(stepName(m_current), setSetting(*m_document.asset(), spotPointers[m_current], spot),
                         spotPointers[m_current]);
    }
}

void Rings::switchKeyboardRing() {
    m_current = m_current == Player ? Target : Player;
}

Spot Rings::spotOf(Ring ring) const {
    const TwoShot& spots = m_document.assetAs<LockOnPreset>()->twoShot;
    return ring == Player ? spots.playerSpot : spots.targetSpot;
}

std::optional<Rings::Ring> Rings::ringAt(const Picture& picture, const QPointF& point) const {
    constexpr double slack = 5;
    if (!exist()) {
        return std::nullopt;
    }
    const auto distanceTo = [&](Ring ring) { return QLineF(point, picture.pointOf(spotOf(ring))).length(); };
    const Ring nearest = distanceTo(Player) < distanceTo(Target) ? Player : Target;
    return distanceTo(nearest) <= m_radius + slack ? std::optional(nearest) : std::nullopt;
}

void Rings::drawRing(QPainter& painter, const Picture& picture, Ring ring, bool isLit) const {
    const QPointF centre = picture.pointOf(spotOf(ring));
    const QColor colour = (ring == Player ? theme::player : theme::target).lighter(isLit ? 118 : 106);
    painter.setBrush(theme::faded(theme::well, isLit ? 0.45 : 0.2));
    painter.setPen(QPen(theme::faded(theme::well, 0.75), 5));
    painter.drawEllipse(centre, m_radius, m_radius);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, isLit ? 3 : 2));
    painter.drawEllipse(centre, m_radius, m_radius);

    // A dot for the player and a cross for the target, for those who cannot tell the colours apart.
    const double arm = m_radius * 0.38;
    painter.setPen(QPen(theme::visor, ring == Player ? arm : 1.5, Qt::SolidLine, Qt::RoundCap));
    if (ring == Player) {
        painter.drawPoint(centre);
    } else {
        painter.drawLine(centre - QPointF(arm, 0), centre + QPointF(arm, 0));
        painter.drawLine(centre - QPointF(0, arm), centre + QPointF(0, arm));
    }
}

void Rings::drawMiss(QPainter& painter, const Picture& picture, const Frame& frame) const {
    const QPointF ring = picture.pointOf(spotOf(Target));
    const QPointF landed = frame.targetSpot ? picture.pointOf(*frame.targetSpot) : ring;
    if (frame.targetSpot && QLineF(ring, landed).length() < 1) {
        return;
    }
    painter.save();
    painter.setClipRect(picture.rect, Qt::IntersectClip);
    for (const auto& [colour, width] :
         {std::pair(theme::faded(theme::well, 0.7), 4.5), std::pair(theme::failure, 2.0)}) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(theme::failure);
        painter.drawLine(ring, landed);
        painter.drawEllipse(landed, 2.0, 2.0);
    }
    painter.restore();

    // Clear of the figure's head while it is still near its ring, on whichever side has room.
    const double headRoom = picture.rect.height() * 0.16;
    const double clearance = m_radius + std::max(headRoom - QLineF(ring, landed).length() / 2, 1.0 * theme::grid);
    const bool fitsAbove = ring.y() - clearance - theme::rowHeight > picture.rect.top();
    drawTag(painter, translated(labelOf(frame.gave.foremost())), theme::failure,
            ring + QPointF(0, fitsAbove ? -clearance : clearance), fitsAbove ? Qt::AlignBottom : Qt::AlignTop,
            picture.rect.adjusted(2, 2, -2, -2));
}

QString Rings::stepName(Ring ring) {
    return ring == Player ? tr("Move Your Spot") : tr("Move The Target's Spot");
}

} // namespace twoshot
