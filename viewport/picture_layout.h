#pragma once

#include "widgets/look/picture.h"

namespace twoshot {

/// Pictures of these shapes in `room`, as large as they go: in one row or two, and each row of one height.
std::vector<Picture> layOutPictures(const QRectF& room, const std::vector<double>& aspects);

} // namespace twoshot
