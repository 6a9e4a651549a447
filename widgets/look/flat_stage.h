#pragma once

#include "core/fight/preview/scenery.h"
#include "widgets/look/picture.h"

namespace twoshot {

QColor colourOf(const Figure& figure, Surface surface);

/// The stage drawn in flat colours, with no need of OpenGL. Walls and a level's bounds are only outlined, and a
/// character is their bones.
void drawFlatStage(QPainter& painter, const Picture& picture, const Pose& camera, const Scenery& scenery);

} // namespace twoshot
