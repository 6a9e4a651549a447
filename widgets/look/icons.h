#pragma once

#include "core/assets/asset.h"
#include "widgets/look/theme.h"

#include <QIcon>

namespace twoshot {

/// One of resources/icons, in one colour, and crisp at any scale.
QIcon icon(const QString& name, const QColor& colour = theme::text);

QIcon iconOf(AssetKind kind);
QIcon iconOf(Severity severity);

} // namespace twoshot
