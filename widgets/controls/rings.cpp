#include "widgets/controls/rings.h"

#include "core/editing/preset/posed_pair.h"
#include "widgets/look/spot_marks.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {
namespace {

constexpr std::array spotPointers{"/twoShot/playerSpot", "/twoShot/targetSpot", "/closeUp/playerSpot",
                                  "/closeUp/targetSpot"};

Json jsonOf(const Spot& spot) {
    return Json::Array{spot.x, spot.y};
}

} // namespace

bool Rings::exist() const {
    return m_document.assetAs<LockOnPreset>() && preset().twoShot.enabled;
}

void Rings::draw(QPainter& painter, const Picture& picture, const Frame& frame, bool showsKeyboardRing) const {
    if (!exist()) {
        return;
    }
    const auto centreOf = [&](Ring ring) { return picture.pointOf(spotOf(ring) * mirrorOf(frame)); };
    if (frame.wanted) {
        drawZones(painter, picture, *frame.wanted, preset().follow);
    }
    if (!choosesAngle(preset())) {
        drawPairBar(painter, centreOf(Player), centreOf(Target), m_radius);
    }
    if (preset().closeUp.enabled) {
        // Each fighter's spot travels along this as the two close in.
        painter.setPen(QPen(theme::faded(theme::visor, 0.45), 1, Qt::DotLine));
        painter.drawLine(centreOf(Player), centreOf(ClosePlayer));
        painter.drawLine(centreOf(Target), centreOf(CloseTarget));
    }
    const std::vector<Ring> all = rings();
    std::for_each(all.rbegin(), all.rend(), [&](Ring ring) {
        const bool isPlayers = ring == Player || ring == ClosePlayer;
        const bool isLit = m_hovered == ring || ((showsKeyboardRing || m_grip) && current() == ring);
        drawRing(painter, centreOf(ring),
                 {m_radius, isPlayers, isLit, ring >= ClosePlayer,
                  !isPlayers && m_isOverMarkers && preset().markers.enabled});
    });
    if (frame.phase == LockPhase::Locked) {
        drawMisses(painter, picture, frame, m_radius);
    }
}

bool Rings::press(const Picture& picture, const Frame& frame, const QPointF& point) {
    const std::optional<Ring> ring = ringAt(picture, frame, point);
    if (ring) {
        m_current = *ring;
        m_grip = Grip{picture.pointOf(spotOf(*ring) * mirrorOf(frame)) - point, mirrorOf(frame).x < 0};
        m_document.beginGesture(stepName(*ring));
    }
    return ring.has_value();
}

bool Rings::move(const Picture& picture, const Frame& frame, const QPointF& point, Qt::KeyboardModifiers modifiers) {
    const Asset* start = m_document.gestureStart();
    if (!m_grip || !start) {
        m_hovered = ringAt(picture, frame, point);
        return m_hovered.has_value();
    }
    const Spot place = picture.spotAt(point + m_grip->offset) * mirrorOf(frame);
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
        const char* pointer = spotPointers[current()];
        const Json spot = jsonOf(spotForRing(spotOf(current()) + direction * step));
        m_document.apply(stepName(current()), setSetting(*m_document.asset(), pointer, spot), pointer);
    }
}

void Rings::switchKeyboardRing() {
    if (exist()) {
        m_current = rings()[(current() + 1U) % rings().size()];
    }
}

std::vector<Rings::Ring> Rings::rings() const {
    return preset().closeUp.enabled ? std::vector{Player, Target, ClosePlayer, CloseTarget}
                                    : std::vector{Player, Target};
}

Rings::Ring Rings::current() const {
    return m_current < rings().size() ? m_current : Target;
}

Spot Rings::spotOf(Ring ring) const {
    const LockOnPreset& open = preset();
    return std::array{open.twoShot.playerSpot, open.twoShot.targetSpot, open.closeUp.playerSpot,
                      open.closeUp.targetSpot}[ring];
}

Spot Rings::mirrorOf(const Frame& frame) const {
    const bool isMirrored = m_grip ? m_grip->isMirrored : frame.wanted && frame.wanted->areMirrored;
    return {isMirrored ? -1 : 1, 1};
}

std::optional<Rings::Ring> Rings::ringAt(const Picture& picture, const Frame& frame, const QPointF& point) const {
    constexpr double slack = 5;
    if (!exist()) {
        return std::nullopt;
    }
    const auto distanceTo = [&](Ring ring) {
        return QLineF(point, picture.pointOf(spotOf(ring) * mirrorOf(frame))).length();
    };
    const Ring nearest = std::ranges::min(rings(), {}, distanceTo);
    return distanceTo(nearest) <= m_radius + slack ? std::optional(nearest) : std::nullopt;
}

QString Rings::stepName(Ring ring) {
    return std::array{tr("Move Your Spot"), tr("Move The Target's Spot"), tr("Move Your Close Spot"),
                      tr("Move The Target's Close Spot")}[ring];
}

} // namespace twoshot
