#pragma once

#include "viewport/render/drawing.h"

namespace twoshot {

/// The camera's picture, with smooth edges and no window. Null when OpenGL cannot draw it.
QImage renderStill(const Pose& camera, Scenery scenery, const QSize& size);

} // namespace twoshot
