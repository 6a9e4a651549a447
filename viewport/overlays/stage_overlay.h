#pragma once

#include "viewport/render/drawing.h"
#include "widgets/document/preview.h"

namespace twoshot {

/// Draws the game's camera into a view of the stage: its frustum, its focus plane, its path and any keys.
void drawStageOverlay(QPainter& painter, const Pane& stage, const Document& document, const Preview& preview);

struct StagedKey : ShownKey {
    Pose pose;
};
/// The open shot's keys that the stage shows: those near the playhead that can be solved.
std::vector<StagedKey> keysOnStage(const Document& document, const Preview& preview);

} // namespace twoshot
