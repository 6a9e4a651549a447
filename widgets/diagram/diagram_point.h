#pragma once

#include "core/base/space.h"

#include <QPointF>

namespace twoshot {

/// A diagram's y runs up, and a widget's down.
inline QPointF diagramPoint(const Vec2& place) {
    return {place.x, -place.y};
}

} // namespace twoshot
