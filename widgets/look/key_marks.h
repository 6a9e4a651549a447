#pragma once

#include "core/base/curve.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace twoshot {

constexpr double keyMarkRadius = 6;

/// A key, shaped by how it leaves: a diamond for linear, a disc for smooth and a square for hold.
void drawKeyMark(QPainter& painter, const QPointF& centre, Interpolation interpolation, const QColor& colour);

} // namespace twoshot
