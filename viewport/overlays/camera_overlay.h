#pragma once

#include "widgets/document/preview.h"
#include "widgets/look/picture.h"

namespace twoshot {

/// What the lock hands the game to act on: its markers, and the way the character should face.
void drawLockMarks(QPainter& painter, const Picture& picture, const Preview& preview);

/// The frame's readout, in the top left corner of `room`. Kept `brief`, it is its first line and any limits.
void drawReadout(QPainter& painter, const QRectF& room, const Frame& frame, bool brief);

/// A frame round the whole viewport, and words at its top, while Auto-Key is on.
void drawAutoKeyWarning(QPainter& painter, const QRectF& room);

/// Says that the camera is being piloted or posed, if it is.
void drawCameraBanner(QPainter& painter, const Picture& picture, const Preview& preview);

/// Among several pictures, says which preset or which shape of screen this is. The camera's own has no `otherAspect`.
void drawPictureName(QPainter& painter, const Picture& picture, const Preview& preview,
                     std::optional<double> otherAspect);

inline constexpr std::array screenShapes{QSize(16, 9), QSize(16, 10), QSize(21, 9), QSize(239, 100),
                                         QSize(32, 9), QSize(4, 3),   QSize(9, 16)};
QString aspectText(double aspect);

} // namespace twoshot
