#pragma once

#include "viewport/render/drawing.h"
#include "widgets/document/preview.h"

namespace twoshot {

/// Draws the game's camera into a view of the stage: its frustum, its focus plane, its path and any keys.
void drawStageOverlay(QPainter& painter, const Pane& stage, const Document& document, const Preview& preview);

/// The key of `shot` whose mark is under `point`.
std::optional<std::size_t> keyMarkAt(const Pane& stage, const Shot& shot, const QPointF& point);

} // namespace twoshot
