#pragma once

#include "core/assets/asset.h"

namespace twoshot {

/// The same with left and right exchanged.
Asset mirrored(Asset asset);

} // namespace twoshot
