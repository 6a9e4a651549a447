#pragma once

#include "widgets/document/preview.h"
#include "widgets/look/picture.h"

namespace twoshot {

/// The words over the camera's picture: what is framing it and what gave, or that it is being piloted or posed.
void drawCameraStatus(QPainter& painter, const Picture& picture, const Preview& preview);

} // namespace twoshot
