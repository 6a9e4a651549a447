#pragma once

#include "core/fight/scenery.h"
#include "widgets/look/picture.h"

namespace twoshot {

QColor colourOf(const Figure& figure, Surface surface);

/// The stage drawn in flat colours, with no need of OpenGL. Walls are only outlined.
void drawFlatStage(QPainter& painter, const Picture& picture, const Pose& camera, const Scenery& scenery);

} // namespace twoshot
