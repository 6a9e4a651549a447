#pragma once

#include "viewport/render/drawing.h"

namespace twoshot {

/// Draws into a view of the stage the places that the camera has just considered among walls, what each would cost, and
/// the one that it chose.
void drawCandidates(QPainter& painter, const Pane& stage, const Frame& frame);

} // namespace twoshot
