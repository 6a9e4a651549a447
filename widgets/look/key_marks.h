#pragma once

#include "core/assets/shot/key.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace twoshot {

constexpr double keyMarkRadius = 6;

/// A key, shaped by how it leaves: a diamond for linear, a disc for smooth and a square for hold.
/// A composed one is hollow.
void drawKeyMark(QPainter& painter, const QPointF& centre, const ShotKey& key, const QColor& colour);

} // namespace twoshot
