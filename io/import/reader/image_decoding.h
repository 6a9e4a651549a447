#pragma once

#include <QImage>

namespace twoshot {

/// Gives a null image if it cannot be read. `suffix` matters only for the formats that Qt lacks.
QImage decodeImage(QByteArrayView bytes, const QString& suffix);

} // namespace twoshot
