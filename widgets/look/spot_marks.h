#pragma once

#include "core/evaluator/frame.h"
#include "widgets/look/picture.h"

// What is drawn round a lock's spots, besides the rings themselves.
namespace twoshot {

void drawZones(QPainter& painter, const Picture& picture, const WantedSpots& spots, const Follow& follow);

/// Joins two rings of which only the point midway is held.
void drawPairBar(QPainter& painter, const QPointF& first, const QPointF& second, double ringRadius);

/// A line from each spot to where its figure landed: red and labelled if a limit gave, faint for mere motion.
void drawMisses(QPainter& painter, const Picture& picture, const Frame& frame, double ringRadius);

void drawMarkers(QPainter& painter, const Picture& picture, std::span<const Marker> markers);

} // namespace twoshot
