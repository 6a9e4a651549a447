#include "widgets/look/spot_marks.h"

#include "io/project/problem.h"
#include "widgets/look/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace twoshot {
namespace {

/// A marker's outline, 2 across and centred on 0.
QPainterPath shapeOf(MarkerStyle style) {
    QPainterPath path;
    switch (style) {
    case MarkerStyle::Diamond:
        path.addPolygon(QPolygonF({{0, -1}, {1, 0}, {0, 1}, {-1, 0}}));
        path.closeSubpath();
        break;
    case MarkerStyle::Dot:
    case MarkerStyle::Ring:
        path.addEllipse(QPointF(), 1, 1);
        break;
    case MarkerStyle::Brackets:
        for (const QPointF& corner : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)}) {
            path.addPolygon(QPolygonF({{corner.x() * 0.45, corner.y()}, corner, {corner.x(), corner.y() * 0.45}}));
        }
        break;
    }
    return path;
}

/// Returns the line's length, which is infinite for a figure behind the camera.
double drawMiss(QPainter& painter, const Picture& picture, const Spot& wanted, const std::optional<Spot>& seen,
                bool hitLimit) {
    if (!seen) {
        return INFINITY;
    }
    const QLineF line(picture.pointOf(wanted), picture.pointOf(*seen));
    if (line.length() < (hitLimit ? 1 : 3)) {
        return 0;
    }
    const QColor colour = hitLimit ? theme::failure : theme::faded(theme::text, 0.75);
    const double width = hitLimit ? 2 : 1;
    painter.setBrush(colour);
    for (const QPen& pen :
         {QPen(theme::faded(theme::well, hitLimit ? 0.7 : 0.35), width + 2.5, Qt::SolidLine, Qt::RoundCap),
          QPen(colour, width, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        painter.drawLine(line);
        painter.drawEllipse(line.p2(), width, width);
    }
    return line.length();
}

} // namespace

void drawRing(QPainter& painter, const QPointF& centre, const RingLook& look) {
    const auto [fullRadius, isPlayers, isLit, isHollow, leavesMiddle] = look;
    const QColor colour =
        (isPlayers ? theme::player : theme::target).lighter((isLit ? 118 : 106) + (isHollow ? 30 : 0));
    const double radius = isHollow ? fullRadius * 0.8 : fullRadius;
    painter.setBrush(isHollow ? QBrush() : theme::faded(theme::well, isLit ? 0.45 : 0.2));
    painter.setPen(QPen(theme::faded(theme::well, isHollow ? 0.95 : 0.75), 5));
    painter.drawEllipse(centre, radius, radius);
    painter.setBrush(Qt::NoBrush);
    QPen pen(colour, isLit ? 3 : 2);
    if (isHollow) {
        pen.setCapStyle(Qt::FlatCap);
        pen.setDashPattern(isPlayers ? QList<qreal>{1.5, 0.75} : QList<qreal>{4, 1});
    }
    painter.setPen(pen);
    painter.drawEllipse(centre, radius, radius);
    if (isHollow || leavesMiddle) {
        return;
    }

    // A dot for the player and a cross for the target, for those who cannot tell the colours apart.
    const double arm = fullRadius * 0.38;
    painter.setPen(QPen(theme::visor, isPlayers ? arm : 1.5, Qt::SolidLine, Qt::RoundCap));
    if (isPlayers) {
        painter.drawPoint(centre);
    } else {
        painter.drawLine(centre - QPointF(arm, 0), centre + QPointF(arm, 0));
        painter.drawLine(centre - QPointF(0, arm), centre + QPointF(0, arm));
    }
}

void drawZone(QPainter& painter, const Picture& picture, const Spot& spot, const Vec2& dead, const Vec2& soft,
              const QColor& colour) {
    const auto zone = [&](const Vec2& half) {
        return QRectF(picture.pointOf(spot - half), picture.pointOf(spot + half)).normalized();
    };
    painter.setPen(QPen(theme::faded(colour, 0.5), 1, Qt::DashLine));
    painter.setBrush(theme::faded(colour, 0.05));
    painter.drawRect(zone(soft) & picture.rect);
    painter.setPen(QPen(theme::faded(colour, 0.7), 1));
    painter.setBrush(theme::faded(colour, 0.12));
    painter.drawRect(zone(dead) & picture.rect);
}

void drawZones(QPainter& painter, const Picture& picture, const WantedSpots& spots, const Follow& follow) {
    if (follow.enabled && follow.usesZones) {
        drawZone(painter, picture, spots.player, follow.deadZone, follow.softZone, theme::player);
        drawZone(painter, picture, spots.target, follow.deadZone, follow.softZone, theme::target);
    }
}

void drawPairBar(QPainter& painter, const QPointF& first, const QPointF& second, double ringRadius) {
    const QLineF bar(first, second);
    const double inset = std::min(ringRadius / std::max(bar.length(), 1.0), 0.5);
    for (const QPen& pen : {QPen(theme::faded(theme::well, 0.6), 4), QPen(theme::visor, 1.5)}) {
        painter.setPen(pen);
        painter.setBrush(theme::visor);
        painter.drawLine(bar.pointAt(inset), bar.pointAt(1 - inset));
        painter.drawEllipse(bar.center(), 2.0, 2.0);
    }
}

void drawMisses(QPainter& painter, const Picture& picture, const Frame& frame, double ringRadius) {
    if (!frame.wanted || !frame.deviations.any()) {
        return;
    }
    const WantedSpots& wanted = *frame.wanted;
    // While the stick is held the error is mostly the player's own doing, so it is not shown as a limit.
    const bool hitLimit = frame.deviations.anyLimit() && frame.deviations.amount(Cause::Stick) < 1;
    painter.save();
    painter.setClipRect(picture.rect, Qt::IntersectClip);
    Spot labelled = (wanted.player + wanted.target) / 2.0;
    double miss = 0;
    if (wanted.holdsMidpointOnly) {
        miss = drawMiss(painter, picture, labelled, frame.middleSpot, hitLimit);
    } else {
        const double players = drawMiss(painter, picture, wanted.player, frame.playerSpot, hitLimit);
        const double targets = drawMiss(painter, picture, wanted.target, frame.targetSpot, hitLimit);
        labelled = targets > 0 ? wanted.target : wanted.player;
        miss = targets > 0 ? targets : players;
    }
    painter.restore();
    if (!hitLimit || miss == 0) {
        return;
    }

    // Clear of the figure's head while it is still near its ring, on whichever side has room.
    const QPointF ring = picture.pointOf(labelled);
    const double headRoom = picture.rect.height() * 0.16;
    const double clearance = ringRadius + std::max(headRoom - miss / 2, 1.0 * theme::grid);
    const bool fitsAbove = ring.y() - clearance - theme::rowHeight > picture.rect.top();
    drawTag(painter, translated(labelOf(frame.deviations.mainCause())), theme::failure,
            ring + QPointF(0, fitsAbove ? -clearance : clearance), fitsAbove ? Qt::AlignBottom : Qt::AlignTop,
            picture.rect.adjusted(2, 2, -2, -2));
}

void drawMarkers(QPainter& painter, const Picture& picture, std::span<const Marker> markers) {
    painter.save();
    painter.setClipRect(picture.rect, Qt::IntersectClip);
    for (const Marker& marker : markers) {
        if (!marker.spot) {
            continue;
        }
        const QPointF centre = picture.pointOf(*marker.spot);
        const double radius = marker.size * picture.rect.height() / 2;
        const QPainterPath shape = QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(shapeOf(marker.style));
        const QColor colour = marker.isTarget ? theme::visor : theme::quietText.lighter(115);
        const double width = std::clamp(radius / 4, 1.2, 3.0);
        painter.setOpacity(marker.opacity);
        painter.strokePath(shape, QPen(theme::faded(theme::well, 0.6), width + 2));
        painter.strokePath(shape, QPen(colour, width));
        painter.fillPath(shape, marker.style == MarkerStyle::Dot ? QBrush(colour) : QBrush());
    }
    painter.restore();
}

} // namespace twoshot
