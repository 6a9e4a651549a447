#pragma once

#include "core/assets/fight.h"

#include <memory>

namespace twoshot {

/// Writes the turning of those who face their opponent into their paths. It is the same fight if nobody does.
std::shared_ptr<const Fight> withFacings(std::shared_ptr<const Fight> fight);

} // namespace twoshot
