#pragma once

#include "core/editing/preset/posed_pair.h"

#include <QRectF>

class QPainter;

namespace twoshot {

/// Shades a run of even cells across `place`: green where the shot is exact, striped amber where something gives, and
/// crossed red where the target leaves the frame.
void drawHolds(QPainter& painter, const QRectF& place, const std::vector<FramingQuality>& holds);

} // namespace twoshot
