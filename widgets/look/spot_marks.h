#pragma once

#include "core/evaluator/types/frame.h"
#include "widgets/look/picture.h"

// Rings, and what is drawn round them.
namespace twoshot {

struct RingLook {
    double radius;
    bool isPlayers;
    bool isLit = false;
    /// Smaller and dashed, for a spot of second rank.
    bool isHollow = false;
    /// Something else is drawn there.
    bool leavesMiddle = false;
};

void drawRing(QPainter& painter, const QPointF& centre, const RingLook& look);
/// The sizes are on each side of the spot.
void drawZone(QPainter& painter, const Picture& picture, const Spot& spot, const Vec2& dead, const Vec2& soft,
              const QColor& colour);
void drawZones(QPainter& painter, const Picture& picture, const WantedSpots& spots, const Follow& follow);

/// Joins two rings of which only the point midway is held.
void drawPairBar(QPainter& painter, const QPointF& first, const QPointF& second, double ringRadius);

/// Draws a line from each spot to where its fighter really is: red and labelled if a limit was hit, and faint
/// otherwise.
void drawMisses(QPainter& painter, const Picture& picture, const Frame& frame, double ringRadius);

void drawMarkers(QPainter& painter, const Picture& picture, std::span<const Marker> markers);

} // namespace twoshot
