#pragma once

#include "core/assets/asset.h"
#include "core/settings/outline.h"

#include <QString>

namespace twoshot {

/// A setting's label, with its group's or its feature's before it.
QString fullLabelOf(const OutlineEntry& entry);
/// The same by its pointer. Empty for one in the row of a list.
QString fullLabelOf(AssetKind kind, std::string_view pointer);

/// A value as a list shows it, with its unit.
QString valueTextOf(const Json& value, const Setting& setting);

} // namespace twoshot
