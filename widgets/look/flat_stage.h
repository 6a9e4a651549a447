#pragma once

#include "core/fight/mannequin.h"
#include "widgets/look/picture.h"

#include <span>

namespace twoshot {

QColor colourOf(const Figure& figure, Surface surface);

/// The stage drawn in flat colours, with no need of OpenGL.
void drawFlatStage(QPainter& painter, const Picture& picture, const Pose& camera, std::span<const Figure> figures);

} // namespace twoshot
